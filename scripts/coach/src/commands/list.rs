//! `coach list`: the ladder, and where the learner stands on it.

use crate::args::{Args, Command};
use crate::course::{self, Progress};
use crate::statement::Statement;
use crate::status::{reported, Status};
use crate::terminal::{self, note, say};
use crate::upgrade;
use crate::workspace::Workspace;
use judge_tests::base::show::width;
use judge_tests::base::Result;

/// The width of the column of titles. Most titles fit.
const TITLE_WIDTH: usize = 17;
const UNCHECKED: &str = "* some of its cases have no answer, so its output there was not checked\n";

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
    upgrade::starters(&workspace);
    let builder = workspace.builder()?;
    let mut status = Status::Success;
    let mut footnote = "";
    for problem in course::ladder(&workspace)? {
        let step = problem.step();
        let statement = Statement::read(&problem);
        let progress = course::progress(&problem, &builder);
        builder.check_interrupt()?;

        let state = match progress {
            Ok(Progress::NotStarted) => "not started",
            Ok(Progress::Tried) | Err(_) => "tried",
            Ok(Progress::SolvedUnchecked) => "solved*",
            Ok(Progress::Solved) => "solved",
        };
        let place = if let Ok(Some(step)) = step { format!("{step}.") } else { String::new() };
        let title = statement.as_ref().map_or("", Statement::title);
        let idea = statement.as_ref().map_or("", Statement::idea);
        let gap = " ".repeat(TITLE_WIDTH.saturating_sub(width(title)));
        let row = format!("{place:>3} {:<5}  {state:<11}  {title}{gap}  {idea}", problem.id.0);
        say(&format!("{}\n", terminal::shortened(row.trim_end(), terminal::size().columns)));
        note(&problem.notes());
        if matches!(progress, Ok(Progress::SolvedUnchecked)) {
            footnote = UNCHECKED;
        }

        // One broken problem is named, and does not hide the others.
        if let Some(error) = step.err().or(statement.err()).or(progress.err()) {
            status = reported(Err(error));
        }
    }
    say(footnote);
    Ok(status)
}
