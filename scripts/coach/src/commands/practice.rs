//! `coach practice`: opens an attempt, and leads on from one problem to the next.

use crate::args::{Args, Command, Flag};
use crate::practice::{self, lesson, Attempt, Leaving, Round};
use crate::status::Status;
use crate::terminal::say;
use crate::workspace::Workspace;
use crate::{attempts, course, upgrade};
use judge_tests::base::Result;
use judge_tests::problem::Problem;
use std::thread;

const FRESH: Flag =
    Flag { name: "--fresh", value: "", about: "start another attempt; earlier ones are kept" };
const ONCE: Flag = Flag { name: "--once", value: "", about: "judge it once, and exit" };

pub const COMMAND: Command = Command {
    name: "practice",
    operands: "[ID]",
    about: "Open or resume your own attempt, and judge it on every save.\n\
            With no ID, outside a problem's folder, take the first problem that is not solved.",
    flags: &[FRESH, ONCE],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    upgrade::starters(&workspace);
    let first = if workspace.means_all(&args) {
        course::next_unsolved(&workspace, None)?
    } else {
        Some(workspace.take_one(&mut args)?)
    };
    args.no_more_operands()?;
    let Some(first) = first else { return finish(&workspace) };
    let mut attempt = open(&workspace, first, args.has(&FRESH))?;
    if args.has(&ONCE) {
        return once(&attempt);
    }
    prepare_probes(workspace.clone());
    let typed = practice::typed_lines();
    while Round::new(&attempt)?.play(&typed) == Leaving::ForNextProblem {
        match course::next_unsolved(&workspace, Some(&attempt.problem))? {
            Some(next) => attempt = open(&workspace, next, false)?,
            None => return finish(&workspace),
        }
    }
    say(&format!("\nresume with: cargo coach practice {}\n", attempt.problem.id.0));
    Ok(Status::Success)
}

/// Compiles the probes in the background, which takes seconds, while the learner reads the task.
fn prepare_probes(workspace: Workspace) {
    thread::spawn(move || {
        drop(workspace.builder().map(|builder| drop(tracer::compile_probes(&builder))))
    });
}

fn open(workspace: &Workspace, problem: Problem, is_fresh: bool) -> Result<Attempt> {
    let file = attempts::open(&problem, is_fresh)?;
    Ok(Attempt { workspace: workspace.clone(), problem, file })
}

fn once(attempt: &Attempt) -> Result<Status> {
    say(&format!("{}\n", attempt.task()?));
    let judged = attempt.judge()?;
    let body = judged.report().body;
    say(&format!("\n{body}"));
    say(&judged.follow_up(false).whole.end);
    Ok(judged.verdict().into())
}

fn finish(workspace: &Workspace) -> Result<Status> {
    say(&lesson::recap(workspace)?);
    say("AC  every problem is solved. To do one again: cargo coach practice ID --fresh\n");
    Ok(Status::Success)
}
