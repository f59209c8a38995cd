//! `coach judge`: the verdict on a solution, a Rust file or a command.

use crate::args::{Args, Command, Flag};
use crate::workspace::{take_source, Workspace};
use crate::{reported, say, Status};
use judge_tests::{
    report, Bytes, Cache, Candidate, Judgement, Limits, Problem, Result, Submission,
};
use std::time::Duration;

const TIME: Flag =
    Flag { name: "--time-limit", value: "SECONDS", about: "replace the problem's time limit" };
const MEMORY: Flag =
    Flag { name: "--memory-limit", value: "MB", about: "replace the problem's memory limit" };
const TAIL: Flag =
    Flag { name: "--", value: "COMMAND...", about: "judge this command, as in -- python3 my.py" };

pub const COMMAND: Command = Command {
    name: "judge",
    operands: "[ID] [FILE]",
    about: "Give the verdict on the solution, a Rust file or any command.\n\
            With no ID, outside a problem's folder, give one row for each problem.",
    flags: &[TIME, MEMORY, TAIL],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let overrides = Overrides::parse(&args)?;
    let cache = workspace.cache()?;
    if workspace.means_all(&args) {
        let statuses = workspace.all()?.into_iter().map(|p| reported(row(&p, &overrides, &cache)));
        return Ok(statuses.fold(Status::Success, Status::max));
    }
    let problem = workspace.take_one(&mut args)?;
    let entry = if args.tail.is_empty() {
        Candidate::Rust(take_source(&mut args, &problem)?)
    } else {
        args.no_more_operands()?;
        Candidate::Command(args.tail)
    };
    let submission = Submission { problem: &problem, entry, limits: overrides.on(&problem)? };
    let judgement = judge_aloud(&submission, &cache)?;
    let details = report::details(&submission, &judgement);
    say(&format!("\n{details}{}", report::summary(&judgement)));
    Ok(judgement.verdict().into())
}

/// Judges, and prints a row for each case as it ends.
pub fn judge_aloud(submission: &Submission, cache: &Cache) -> Result<Judgement> {
    say(&report::heading(submission));
    submission.judge(cache, |case, verdict, usage| {
        say(&report::case_row(case, verdict, usage));
    })
}

fn row(problem: &Problem, overrides: &Overrides, cache: &Cache) -> Result<Status> {
    let entry = Candidate::Rust(problem.solution());
    let submission = Submission { problem, entry, limits: overrides.on(problem)? };
    let judgement = submission.judge(cache, |_, _, _| {})?;
    say(&report::problem_row(&submission, &judgement));
    Ok(judgement.verdict().into())
}

struct Overrides {
    time: Option<Duration>,
    memory: Option<Bytes>,
}

impl Overrides {
    fn parse(args: &Args) -> Result<Self> {
        let number = |flag: &Flag, min: f64, max: u64| {
            let Some(text) = args.value(flag) else { return Ok(None) };
            let number = text.parse().ok().filter(|number| (min..=max as f64).contains(number));
            number.map(Some).ok_or_else(|| {
                args.wrong(format!(
                    "{} takes a number from {min} to {max}, not {text:?}",
                    flag.name
                ))
            })
        };
        Ok(Self {
            time: number(&TIME, 0.001, Limits::MAX_SECONDS)?.map(Duration::from_secs_f64),
            memory: number(&MEMORY, 1.0, Limits::MAX_MB)?.map(|mb| Bytes::mb(mb.round() as u64)),
        })
    }

    fn on(&self, problem: &Problem) -> Result<Limits> {
        let Limits { time, memory } = problem.limits()?;
        Ok(Limits { time: self.time.unwrap_or(time), memory: self.memory.unwrap_or(memory) })
    }
}
