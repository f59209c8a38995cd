//! `coach stress`: looks for a small input on which a program fails.

use crate::args::{Args, Command, Flag};
use crate::options::{take_submission, MEMORY, TAIL, TIME};
use crate::workspace::Workspace;
use crate::{say, Status};
use judge_tests::show::{counted, shown};
use judge_tests::{os, report, Judgement, Limits, Origin, Result};
use std::time::{Duration, Instant};

const SECONDS: Flag =
    Flag { name: "--seconds", value: "N", about: "how long to look; 10 by default" };

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[ID] [FILE]",
    about: "Look for a small input on which a program and the reference disagree.\n\
            The first one found is saved in inputs/, and so is part of every later verdict.",
    flags: &[SECONDS, TIME, MEMORY, TAIL],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let _until_every_file_is_whole = os::Hold::start();
    let workspace = Workspace::find()?;
    let seconds = args.number(&SECONDS, 0.001, Limits::MAX_SECONDS)?.unwrap_or(10.0);
    let problem = workspace.take_one(&mut args)?;
    let (submission, builder) = (take_submission(&mut args, &problem)?, workspace.builder()?);
    say(&report::heading(&submission));

    let (is_screen, mut shown_at) = (report::is_screen(), Instant::now());
    let judgement = submission.stress(&builder, Duration::from_secs_f64(seconds), |passed| {
        if is_screen && shown_at.elapsed() > Duration::from_millis(100) {
            shown_at = Instant::now();
            say(&format!("\r{} passed", counted(passed, "case")));
        }
    });
    say(if is_screen { "\r\x1b[K\n" } else { "\n" });
    let judgement = judgement?;
    if let Judgement::Failed(failure) = &judgement {
        if let Origin::Input(file) | Origin::Sample(file) = &failure.case.origin {
            say(&format!("this input is saved in {}, so every verdict includes it\n", shown(file)));
        }
    }
    say(&(report::details(&submission, &judgement) + &report::summary(&judgement)));
    Ok(judgement.verdict().into())
}
