//! The command line. Each command has one file; the judging itself is in `judge-tests`.

#![forbid(unsafe_code)]

mod advice;
mod args;
mod attempts;
mod clipboard;
mod commands;
mod course;
mod hints;
mod options;
mod practice;
mod progress_line;
mod statement;
mod trace;
mod watch;
mod workspace;

use args::Args;
use commands::COMMANDS;
use judge_tests::{Context, Error, Result, Verdict};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

/// The exit status. A larger one is worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    NotAccepted = 1,
    Error = 2,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Ac => Self::Success,
            _ => Self::NotAccepted,
        }
    }
}

fn main() -> ExitCode {
    judge_tests::os::prepare();
    let status = reported(dispatch());
    judge_tests::os::restore_terminal();
    ExitCode::from(status as u8)
}

fn dispatch() -> Result<Status> {
    let mut words = std::env::args_os().skip(1);
    let name = words.next().unwrap_or("--help".into());
    if ["--help", "-h", "help"].iter().any(|&help| name == help) {
        say(&overview());
        return Ok(Status::Success);
    }
    let command = COMMANDS.iter().find(|command| name == command.name).ok_or_else(|| {
        let names = COMMANDS.map(|command| command.name).join(", ");
        Error::new(format!("there is no command {name:?}"), format!("use one of {names}"))
    })?;
    match Args::parse(command, words)? {
        Some(args) => (command.run)(args),
        None => {
            say(&command.help());
            Ok(Status::Success)
        }
    }
}

fn overview() -> String {
    let rows = COMMANDS.map(|command| format!("  {:<9} {}\n", command.name, command.summary()));
    format!(
        "usage: cargo coach COMMAND\n\n{}\n\
         Add --help to a command for its arguments.\n\
         Exit status: 0 for success or AC, 1 for any other verdict, 2 for an error.\n",
        rows.concat()
    )
}

fn reported(result: Result<Status>) -> Status {
    result.unwrap_or_else(|error| {
        note(&format!("{error}\n"));
        Status::Error
    })
}

/// Writes to stdout, and tells whether that worked. `print!` would panic under `| head`.
fn say(text: &str) -> bool {
    let mut stdout = io::stdout();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).is_ok()
}

/// Copies to stdout what must arrive whole. A reader that has left, as `head` does, is no error.
fn pass_on(output: &mut dyn Read) -> Result<()> {
    match io::copy(output, &mut io::stdout()).and_then(|_| io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        copied => copied.cannot("write to", "stdout".as_ref()),
    }
}

/// Writes to stderr.
fn note(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
