//! `coach bundle`: writes the text to paste, once it has compiled alone.

use crate::args::{Args, Command, Flag};
use crate::options::take_source;
use crate::status::{reported, Status};
use crate::terminal::{note, pass_on, say};
use crate::workspace::Workspace;
use crate::{advice, attempts, clipboard, html_like};
use judge_tests::base::show::shown;
use judge_tests::base::{text, Bytes, Context, Error, Result};
use judge_tests::problem::{Edition, Id, Problem};
use judge_tests::program::{Build, Bundle, Compiled};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

const STDOUT: Flag = Flag { name: "--stdout", value: "", about: "also print it, and nothing else" };
const COPY: Flag = Flag { name: "--copy", value: "", about: "also put it on the clipboard" };

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: "[ID...] [FILE]",
    about: "Write target/submit/pID/main.rs, ready to paste, from the solution or a Rust file.\n\
            With no ID, outside a problem's folder, do it for every problem.",
    flags: &[STDOUT, COPY],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problems = workspace.take_several(&mut args)?;
    if problems.len() > 1 && (!args.operands.is_empty() || args.has(&STDOUT) || args.has(&COPY)) {
        return Err(args.wrong("FILE, --stdout and --copy each need exactly one ID"));
    }
    let mut status = Status::Success;
    let mut bundled = Vec::new();
    for problem in &problems {
        let edition = bundle(&workspace, problem, &mut args);
        if let Ok(Some(edition)) = edition {
            bundled.push((problem.id, edition));
        }
        let outcome = edition.map(|made| made.map_or(Status::NotAccepted, |_| Status::Success));
        status = status.max(reported(outcome));
    }
    tell(&languages(&bundled), &args);
    Ok(status)
}

/// With `--stdout`, only the source goes to stdout.
fn tell(message: &str, args: &Args) {
    if args.has(&STDOUT) {
        note(message);
    } else {
        say(message);
    }
}

/// One line for each edition. It names its problems only if others have another edition.
fn languages(bundled: &[(Id, Edition)]) -> String {
    let mut lines = String::new();
    for edition in Edition::ALL {
        let own = bundled.iter().filter(|(_, other)| *other == edition);
        let ids: Vec<_> = own.map(|(id, _)| id.0.to_string()).collect();
        let scope = match ids.len() {
            0 => continue,
            count if count == bundled.len() => String::new(),
            _ => format!(" for {}", ids.join(", ")),
        };
        lines += &format!("on the site, choose the language Rust {edition}{scope}\n");
    }
    lines
}

/// Returns the bundle's edition, or `None` if the source does not compile alone.
fn bundle(workspace: &Workspace, problem: &Problem, args: &mut Args) -> Result<Option<Edition>> {
    note(&problem.notes());
    let reminder = attempts::reminder(args, problem);
    let source = take_source(args, problem)?;
    // Check the name first, so that a mistyped one does not delete the existing bundle.
    text::open(&source, Bytes(u64::MAX))?;
    let dir = workspace.root.join("target").join("submit").join(problem.id.to_string());
    let path = dir.join("main.rs");
    if source.canonicalize().is_ok_and(|source| path.canonicalize().ok() == Some(source)) {
        let cause = format!("{} is where the bundle is written", shown(&source));
        return Err(Error::new(cause, "move your file out of target/, and bundle it from there"));
    }

    let checked = checked_bundle(workspace, problem, &source);
    let Ok(Some(Bundle { text, edition, .. })) = checked else {
        // The previous bundle must not be pasted by mistake.
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            removed => removed.cannot("remove", &path)?,
        }
        return checked.map(|_| None);
    };
    text::replace(&path, &text)?;

    let size = Bytes(text.len() as u64);
    let mut message = format!("bundled {} into {} ({size})\n", shown(&source), shown(&path));
    if args.has(&COPY) {
        message += &format!("copied it to the clipboard with {}\n", clipboard::copy(&text, &path)?);
    }
    tell(&(message + &reminder + &html_like::warnings(&source, &text)), args);
    if args.has(&STDOUT) {
        pass_on(&mut text.as_bytes())?;
    }
    Ok(Some(edition))
}

fn checked_bundle(
    workspace: &Workspace,
    problem: &Problem,
    source: &Path,
) -> Result<Option<Bundle>> {
    let bundle = Bundle::read(problem, source)?;
    let limits = problem.limits()?;
    let builder = workspace.builder()?;
    let Compiled::Refused(error) = builder.compile(bundle.clone(), Build::site(), limits)? else {
        return Ok(Some(bundle));
    };
    let why = advice::compile_error(problem, &error);
    note(&format!("{why}{} has no bundle: {} does not compile alone\n", problem.id, shown(source)));
    Ok(None)
}
