//! `coach list`: the ladder, and where the learner stands on it.

use crate::args::{Args, Command};
use crate::course::{self, Progress};
use crate::statement::Statement;
use crate::status::{reported, Status};
use crate::terminal::say;
use crate::workspace::Workspace;
use judge_tests::{show::width, Result};

const TITLE_WIDTH: usize = 27;

pub const COMMAND: Command = Command {
    name: "list",
    operands: "",
    about: "Show the ladder, and which problems you have solved.",
    flags: &[],
    run,
};

fn run(args: Args) -> Result<Status> {
    args.no_more_operands()?;
    let workspace = Workspace::find()?;
    let builder = workspace.builder()?;
    let mut status = Status::Success;
    for problem in course::ladder(&workspace)? {
        let step = problem.step();
        let statement = Statement::read(&problem);
        let progress = course::progress(&problem, &builder);
        builder.check_interrupt()?;

        let state = match progress {
            Ok(Progress::NotStarted) => "not started",
            Ok(Progress::Tried) | Err(_) => "tried",
            Ok(Progress::Solved) => "solved",
        };
        let place = if let Ok(Some(step)) = step { format!("{step}.") } else { String::new() };
        let title = statement.as_ref().map_or("", Statement::title);
        let idea = statement.as_ref().map_or("", Statement::idea);
        let gap = " ".repeat(TITLE_WIDTH.saturating_sub(width(title)));
        let row = format!("{place:>3} {:<5}  {state:<11}  {title}{gap}  {idea}", problem.id.0);
        say(&format!("{}\n", row.trim_end()));

        // One broken problem is named, and does not hide the others.
        if let Some(error) = step.err().or(statement.err()).or(progress.err()) {
            status = reported(Err(error));
        }
    }
    Ok(status)
}
