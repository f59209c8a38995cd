//! `coach hint`: one section of a problem's `hints.md`.

use crate::args::{Args, Command};
use crate::hints::Hints;
use crate::model;
use crate::status::Status;
use crate::terminal::say;
use crate::workspace::Workspace;
use judge_tests::base::show::shown;
use judge_tests::base::{Error, Result};

pub const COMMAND: Command = Command {
    name: "hint",
    operands: "[ID] [LEVEL]",
    about: "Show a hint.\nLEVEL starts at 1, and each level gives more away.",
    flags: &[],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    // Inside a problem's folder, `hint 2` asks for a level: the site's IDs start at 1000.
    let problem = match (workspace.current(), &args.operands[..]) {
        (Some(problem), [level]) if level.len() < 3 => problem,
        _ => workspace.take_one(&mut args)?,
    };
    let hints = Hints::read(&problem)?;
    let word = args.last_operand()?.unwrap_or("1".into());
    let level = word.to_str().and_then(|word| word.parse().ok());
    let level = level.filter(|level| (1..=hints.count()).contains(level)).ok_or_else(|| {
        let help = format!("choose a level from 1 to {}", hints.count());
        Error::new(format!("{} has no hint {word:?}", problem.id), help)
    })?;
    let next = if level < hints.count() {
        format!("next: cargo coach hint {} {}", problem.id.0, level + 1)
    } else {
        let solution = model::approach(&problem).unwrap_or(problem.solution());
        format!("that was the last hint; the solution is in {}", shown(&solution))
    };
    say(&format!("{}\n{next}\n", hints.text(level)));
    Ok(Status::Success)
}
