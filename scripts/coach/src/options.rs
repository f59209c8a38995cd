//! The flags and operands that several commands take: what to run, how, and on which input.

use crate::args::{Args, Flag};
use crate::terminal::{self, note, END_OF_INPUT};
use judge_tests::base::show::shown;
use judge_tests::base::{text, Bytes, Error, Result, TempPath};
use judge_tests::judge::{Candidate, Origin, Submission};
use judge_tests::language::{Language, LANGUAGES};
use judge_tests::problem::{Limits, Problem};
use judge_tests::program::{Builder, Bundle};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub const TIME: Flag =
    Flag { name: "--time-limit", value: "SECONDS", about: "replace the problem's time limit" };
pub const MEMORY: Flag =
    Flag { name: "--memory-limit", value: "MB", about: "replace the problem's memory limit" };
pub const TAIL: Flag =
    Flag { name: "--", value: "COMMAND...", about: "take this command, as in -- python3 my.py" };
pub const INPUT: Flag = Flag {
    name: "--input",
    value: "TEXT",
    about: "the input; without it or --case, stdin is read",
};
pub const CASE: Flag =
    Flag { name: "--case", value: "NAME", about: "take the input of a case, as in samples/1.in" };

pub fn take_submission<'a>(args: &mut Args, problem: &'a Problem) -> Result<Submission<'a>> {
    let candidate = if args.tail.is_empty() {
        take_file(args, problem)?
    } else {
        args.no_more_operands()?;
        Candidate::Command(args.tail.clone())
    };
    note(&problem.notes());
    let limits = with_flags(args, candidate.limits(problem)?)?;
    Ok(Submission { problem, candidate, limits })
}

/// Replaces limits with those of `--time-limit` and `--memory-limit`, where those are given.
pub fn with_flags(args: &Args, mut limits: Limits) -> Result<Limits> {
    if let Some(seconds) = time_limit(args)? {
        limits.time = Duration::from_secs_f64(seconds);
    }
    if let Some(megabytes) = memory_limit(args)? {
        limits.memory = Bytes::mb(megabytes.round() as u64);
    }
    Ok(limits)
}

pub fn time_limit(args: &Args) -> Result<Option<f64>> {
    args.number(&TIME, 0.001, Limits::MAX_SECONDS)
}

pub fn memory_limit(args: &Args) -> Result<Option<f64>> {
    args.number(&MEMORY, 1.0, Limits::MAX_MB)
}

fn take_path(args: &mut Args, problem: &Problem) -> Result<PathBuf> {
    Ok(args.last_operand()?.map_or(problem.solution(), PathBuf::from))
}

fn is_rust(file: &Path) -> bool {
    file.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("rs"))
}

fn take_file(args: &mut Args, problem: &Problem) -> Result<Candidate> {
    let file = take_path(args, problem)?;
    if is_rust(&file) {
        return Ok(Candidate::Rust(Bundle::read(problem, &file)?));
    }
    if let Some(language) = Language::of(&file) {
        return Ok(Candidate::Foreign(Bundle::read(problem, &file)?, language));
    }
    let known: Vec<_> = LANGUAGES.iter().map(|language| language.extensions.join(" .")).collect();
    let cause = format!("{} does not end in .rs or .{}", file.display(), known.join(" ."));
    let id = problem.id.0;
    let help = format!("other languages are judged as commands: cargo coach judge {id} -- COMMAND");
    Err(Error::new(cause, help))
}

pub fn take_source(args: &mut Args, problem: &Problem) -> Result<PathBuf> {
    let file = take_path(args, problem)?;
    if !is_rust(&file) {
        let help = "give a .rs file. Only judge, stress and run take other languages";
        return Err(Error::new(format!("{} is not a Rust file", shown(&file)), help));
    }
    Ok(file)
}

pub fn case(args: &Args, problem: &Problem) -> Result<Option<Origin>> {
    args.value(&CASE).map(|name| Origin::find(problem, name)).transpose()
}

/// The input from `--case`, `--input` or stdin, as a clean temporary file.
pub fn input(args: &Args, problem: &Problem, builder: &Builder) -> Result<TempPath> {
    match (args.value(&CASE), args.value(&INPUT)) {
        (Some(_), Some(_)) => Err(args.wrong("give --case or --input, not both")),
        (Some(name), None) => Origin::find(problem, name)?.input(problem, builder),
        (None, Some(text)) => typed_input(text, builder),
        (None, None) => builder.cache.written(|to| save_stdin(to, builder)),
    }
}

pub fn typed_input(typed: &str, builder: &Builder) -> Result<TempPath> {
    builder.cache.written(|to| text::save(typed.as_bytes(), Path::new("the input"), to))
}

/// Saves stdin to a file. Another thread reads, so that this one can notice Ctrl-C.
fn save_stdin(to: &Path, builder: &Builder) -> Result<()> {
    if io::stdin().is_terminal() {
        note(&format!("type the input, then {END_OF_INPUT} on a line of its own\n"));
    }
    let (sender, saved) = mpsc::channel();
    let to = to.to_owned();
    thread::spawn(move || {
        let name = Path::new("the input");
        if !io::stdin().is_terminal() {
            return sender.send(text::save(io::stdin(), name, &to));
        }
        let typed = terminal::read_stdin("the input");
        sender.send(typed.and_then(|typed| text::save(typed.as_bytes(), name, &to)))
    });
    loop {
        if let Ok(result) = saved.recv_timeout(Duration::from_millis(50)) {
            return result;
        }
        builder.check_interrupt()?;
    }
}
