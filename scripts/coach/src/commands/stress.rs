//! `coach stress`: looks for a small input on which a program fails.

use super::final_report;
use crate::args::{Args, Command, Flag};
use crate::attempts;
use crate::options::{take_submission, MEMORY, TAIL, TIME};
use crate::progress_line::ProgressLine;
use crate::status::Status;
use crate::stress::stress;
use crate::terminal::say;
use crate::watch::on_current_files;
use crate::workspace::Workspace;
use judge_tests::base::Result;
use judge_tests::problem::Limits;
use judge_tests::report;
use std::time::Duration;

const SECONDS: Flag =
    Flag { name: "--seconds", value: "N", about: "how long to look; 10 by default" };

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[ID] [FILE]",
    about: "Look for a small input on which a program and the reference disagree.\n\
            If the problem's own cases miss the fault, the input is saved in inputs/.",
    flags: &[SECONDS, TIME, MEMORY, TAIL],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let seconds = args.number(&SECONDS, 0.001, Limits::MAX_SECONDS)?.unwrap_or(10.0);
    let problem = workspace.take_one(&mut args)?;
    let builder = workspace.builder()?;
    let time = Duration::from_secs_f64(seconds);
    let (submission, mut stressed) = on_current_files(&problem, || {
        let submission = take_submission(&mut args.clone(), &problem)?;
        say(&(report::heading(&submission) + &attempts::reminder(&args, &problem)));
        let mut line = ProgressLine::start();
        let stressed = stress(&submission, time, &builder, &mut |passed| line.show(passed))?;
        Ok((submission, stressed))
    })?;
    stressed.save_input(&problem);
    say(&format!("\n{}", stressed.note));
    final_report::tell(&submission, &stressed.judgement, "", &builder)
}
