//! `coach list`: the ladder, and where the learner stands on it.

use crate::args::{Args, Command};
use crate::course::{self, Progress};
use crate::statement::Statement;
use crate::workspace::Workspace;
use crate::{reported, say, Status};
use judge_tests::{show::width, Result};

pub const COMMAND: Command = Command {
    name: "list",
    operands: "",
    about: "Show the ladder, and which problems your latest attempts solve.",
    flags: &[],
    run,
};

fn run(args: Args) -> Result<Status> {
    args.no_more_operands()?;
    let workspace = Workspace::find()?;
    let (builder, mut status) = (workspace.builder()?, Status::Success);
    for problem in course::ladder(&workspace)? {
        let (step, statement) = (problem.step(), Statement::read(&problem));
        let progress = course::progress(&problem, &builder);
        let state = match progress {
            Ok(Progress::NotStarted) => "not started",
            Ok(Progress::Tried) | Err(_) => "tried",
            Ok(Progress::Solved) => "solved",
        };
        let place = step.clone().ok().flatten().map(|step| format!("{step}.")).unwrap_or_default();
        let (title, idea) = statement.as_ref().map_or(("", ""), |s| (s.title(), s.idea()));
        let gap = " ".repeat(27_usize.saturating_sub(width(title)));
        let row = format!("{place:>3} {:<5}  {state:<11}  {title}{gap}  {idea}", problem.id.0);
        say(&format!("{}\n", row.trim_end()));
        status = status.max(reported(step.and(statement).and(progress).map(|_| Status::Success)));
    }
    Ok(status)
}
