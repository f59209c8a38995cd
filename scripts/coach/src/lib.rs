//! The command line. Each command has one file; the judging itself is in `judge-tests`.

#![forbid(unsafe_code)]

mod advice;
mod args;
mod attempts;
mod clipboard;
mod commands;
mod course;
mod hints;
mod html_like;
mod inspect;
mod model;
mod options;
mod practice;
mod progress_line;
mod prose;
mod saved_page;
mod starter;
mod statement;
mod status;
mod stress;
mod survey;
mod terminal;
#[cfg(test)]
#[path = "../../tracer/src/testing.rs"]
mod testing;
mod tolerance;
mod upgrade;
mod watch;
mod workspace;

use args::Args;
use commands::COMMANDS;
use judge_tests::base::{Error, Result};
use status::{reported, Status};
use std::process::ExitCode;
use terminal::say;
use workspace::Workspace;

#[doc(hidden)]
pub fn main() -> ExitCode {
    judge_tests::program::os::prepare();
    let status = reported(dispatch());
    judge_tests::program::os::stop_all_work();
    judge_tests::program::os::restore_terminal();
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
        Some(args) => {
            if let Ok(workspace) = Workspace::find() {
                upgrade::aliases(&workspace);
            }
            (command.run)(args)
        }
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
