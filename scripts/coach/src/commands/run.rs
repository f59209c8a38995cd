//! `coach run`: runs a program on the user's own input, with overflow checks on.

use crate::args::{Args, Command, Flag};
use crate::workspace::{take_source, Workspace};
use crate::{note, Status};
use judge_tests::text::{self, MAX_DATA};
use judge_tests::{report, Build, Bundle, Cache, Fault, Limits, Program, Result, Stderr};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

pub const INPUT: Flag =
    Flag { name: "--input", value: "TEXT", about: "the input; without it, stdin is read" };

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[ID] [FILE]",
    about: "Run the solution or a Rust file on your own input, with overflow checks on.\n\
            It gets the problem's memory limit and ten times its time limit.",
    flags: &[INPUT],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    let bundle = Bundle::read(&take_source(&mut args, &problem)?)?;
    let (limits, cache) = (problem.limits()?.relaxed(), workspace.cache()?);
    let program = match Program::compile(bundle, Build::Checked, limits, &cache)? {
        Ok(program) => program,
        Err(fault) => return Ok(failed(&fault, &Stderr::default(), limits)),
    };
    let run = program.run(&input(&args, &cache)?, MAX_DATA, |output| {
        match io::copy(output, &mut io::stdout()).and_then(|_| io::stdout().flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            copied => copied,
        }
    })?;
    note(&run.stderr.own_words().lines().flat_map(|line| [line, "\n"]).collect::<String>());
    match run.result {
        Ok(()) => Ok(Status::Success),
        Err(fault) => Ok(failed(&fault, &Stderr::default(), limits)),
    }
}

/// Saves the input as a clean file, which is how a program gets it from the judge.
pub fn input(args: &Args, cache: &Cache) -> Result<PathBuf> {
    let path = cache.scratch().join("stdin");
    if let Some(text) = args.value(&INPUT) {
        text::save(text.as_bytes(), Path::new(INPUT.name), &path)?;
    } else {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(&format!("type the input, then {key} on a line of its own\n"));
        }
        text::save(io::stdin(), Path::new("the input"), &path)?;
    }
    Ok(path)
}

pub fn failed(fault: &Fault, stderr: &Stderr, limits: Limits) -> Status {
    let verdict = fault.verdict();
    note(&format!("{}{}\n", report::explain(fault, stderr, limits), report::verdict_line(verdict)));
    verdict.into()
}
