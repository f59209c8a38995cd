//! `coach judge`: the verdict on a solution, a Rust file or a command.

use crate::args::{Args, Command};
use crate::options::{self, take_submission, MEMORY, TAIL, TIME};
use crate::progress_line::case_by_case;
use crate::workspace::Workspace;
use crate::{advice, reported, say, Status};
use judge_tests::{report, Problem, Result, Verdict};

pub const COMMAND: Command = Command {
    name: "judge",
    operands: "[ID] [FILE]",
    about: "Give the verdict on the solution, a Rust file or any command.\n\
            With no ID, outside a problem's folder, give one row for each problem.",
    flags: &[TIME, MEMORY, TAIL],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    if workspace.means_all(&args) {
        // A wrong flag is one error, and not one for each problem.
        options::time_limit(&args)?;
        options::memory_limit(&args)?;
        let rows = workspace.all()?.into_iter().map(|p| reported(row(&workspace, &p, &mut args)));
        return Ok(rows.fold(Status::Success, Status::max));
    }
    let builder = workspace.builder()?;
    let problem = workspace.take_one(&mut args)?;
    let submission = take_submission(&mut args, &problem)?;
    say(&report::heading(&submission));
    let judgement = submission.judge(&builder, case_by_case())?;
    let cause = advice::cause(&submission, &judgement, &builder);
    builder.check_interrupt()?;
    say(&format!("\n{}", advice::report(&submission, &judgement, cause.as_ref())));
    say(&report::summary(&judgement));
    Ok(judgement.verdict().into())
}

fn row(workspace: &Workspace, problem: &Problem, args: &mut Args) -> Result<Status> {
    let judgement = take_submission(args, problem)?.judge(&workspace.builder()?, |_, _, _| {})?;
    let mut row = format!("{:<7} {}", problem.id, report::summary(&judgement).trim_end());
    if judgement.verdict() != Verdict::Ac {
        row += &format!("  see why: cargo coach judge {}", problem.id.0);
    }
    say(&(row + "\n"));
    Ok(judgement.verdict().into())
}
