//! `coach run`: runs a program on one input, with overflow checks on.

use crate::advice;
use crate::args::{Args, Command};
use crate::options::{self, take_submission, CASE, INPUT, MEMORY, TAIL, TIME};
use crate::status::Status;
use crate::terminal::{note, pass_on};
use crate::workspace::Workspace;
use judge_tests::{report, text::MAX_DATA, Build, Compiled, Fault, Opinion, Result, Verdict};

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[ID] [FILE]",
    about: "Run the solution, a source file or any command on one input.\n\
            It gets the memory limit, and ten times the time limit. Rust gets overflow checks.\n\
            If the right answer can be had, it is shown on stderr, beside the output.",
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
    let input = options::input(&args, &problem, &builder)?;
    let run = program.run(&input.path, MAX_DATA, pass_on)?;
    let Err(mut fault) = run.result else {
        let case = options::case(&args, &problem)?;
        let opinion = Opinion::on(&run.output, &input.path, case.as_ref(), &problem, &builder);
        builder.check_interrupt()?;
        if let Some(opinion) = opinion {
            note(&format!("\n{}", report::opinion(&input.path, &run.output, &opinion)));
        }
        return Ok(Status::Success);
    };
    if let Fault::Exit { last_words, .. } = &mut fault {
        last_words.clear(); // They are on the screen already.
    }
    Ok(failed(advice::after_run(&fault, &run.stderr, &submission.candidate), fault.verdict()))
}

pub fn failed(why: String, verdict: Verdict) -> Status {
    note(&format!("{why}{}\n", report::verdict_line(verdict)));
    verdict.into()
}
