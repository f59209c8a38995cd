//! `coach run`: runs a program on one input, with overflow checks on.

use crate::args::{Args, Command};
use crate::attempts;
use crate::inspect::{self, Inspection, RunFailure};
use crate::options::{self, take_submission, CASE, INPUT, MEMORY, TAIL, TIME};
use crate::status::Status;
use crate::terminal::{note, pass_on};
use crate::workspace::Workspace;
use judge_tests::base::text::MAX_DATA;
use judge_tests::base::{Context, Result};
use judge_tests::program::Compiled;
use judge_tests::report;
use std::fs::{self, File};
use std::io;
use std::path::Path;

const BACKTRACE_ADVICE: &str =
    "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n";

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[ID] [FILE]",
    about: "Run the solution, a source file or any command on one input.\n\
            It gets the memory limit, and ten times the time limit. Rust gets overflow checks.\n\
            What it writes to stderr is shown after all its output.\n\
            If we know the right answer, we show it on stderr, beside the output.",
    flags: &[INPUT, CASE, TIME, MEMORY, TAIL],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    let reminder = attempts::reminder(&args, &problem);
    let submission = &take_submission(&mut args, &problem)?;
    let builder = &workspace.builder()?;
    let mut program = match inspect::compile(submission, builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => {
            return Ok(ended(Some(RunFailure::does_not_compile(&problem, &error))))
        }
    };
    note(&format!("running {}\n{reminder}", report::name(&submission.candidate)));
    let stderr = builder.cache.temporary();
    program.stderr.copy = Some(File::create(&stderr.path).cannot("create", &stderr.path)?.into());
    let input = options::input(&args, &problem, builder)?;
    let case = options::case(&args, &problem)?;
    let inspection = Inspection { submission, input: &input.path, case: case.as_ref(), builder };
    let output = inspect::output(&program, inspection, pass_on);
    // Stderr is shown even after Ctrl-C, since its debug prints may explain a hang.
    show_stderr(&stderr.path).cannot("read", &stderr.path)?;
    let output = output?;
    if let Some(comparison) = output.comparison {
        note(&format!("\n{comparison}"));
    }
    Ok(ended(output.failure))
}

/// Shows all of stderr below the output. The order between the two streams was not observed.
fn show_stderr(file: &Path) -> io::Result<()> {
    let size = file.metadata()?.len();
    if size == 0 {
        return Ok(());
    }
    let limit = if size < MAX_DATA.0 { String::new() } else { format!(" (its first {MAX_DATA})") };
    note(&format!("\non stderr{limit}:\n"));
    // The program does not get the user's variables, so this advice of Rust's would have no effect.
    note(&String::from_utf8_lossy(&fs::read(file)?).replace(BACKTRACE_ADVICE, ""));
    Ok(())
}

pub fn ended(failure: Option<RunFailure>) -> Status {
    let Some(RunFailure { verdict, text }) = failure else { return Status::Success };
    note(&format!("{text}{}\n", report::verdict_line(verdict)));
    verdict.into()
}
