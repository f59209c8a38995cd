//! `coach run`: runs a program on one input, with overflow checks on.

use crate::advice::{self, Language};
use crate::args::{Args, Command};
use crate::options::{input, take_submission, CASE, INPUT, MEMORY, TAIL, TIME};
use crate::workspace::Workspace;
use crate::{note, pass_on, Status};
use judge_tests::{report, text::MAX_DATA, Build, Compiled, Fault, Result, Verdict};

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[ID] [FILE]",
    about: "Run the solution, a Rust file or any command on one input, with overflow checks on.\n\
            It gets the memory limit, and ten times the time limit.",
    flags: &[INPUT, CASE, TIME, MEMORY, TAIL],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    let mut submission = take_submission(&mut args, &problem)?;
    let builder = workspace.builder()?;
    submission.limits = submission.limits.relaxed();
    let mut program = match submission.compile(Build::Checked, &builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => return Ok(failed(report::compile_error(&error), Verdict::Ce)),
    };
    note(&format!("running {}\n", report::name(&submission.candidate)));
    program.echo_stderr = true;
    let run = program.run(&input(&args, &problem, &builder)?.path, MAX_DATA, pass_on)?;
    let Err(mut fault) = run.result else { return Ok(Status::Success) };
    if let Fault::Exit { last_words, .. } = &mut fault {
        last_words.clear(); // They are on the screen already.
    }
    let help = advice::explain(&fault, &run.stderr, Language::of(&submission.candidate), None);
    Ok(failed(format!("{fault}{help}"), fault.verdict()))
}

pub fn failed(why: String, verdict: Verdict) -> Status {
    note(&format!("{why}{}\n", report::verdict_line(verdict)));
    verdict.into()
}
