//! `coach bundle`: writes the text to paste, once it has compiled alone.

use crate::args::{Args, Command, Flag};
use crate::options::take_source;
use crate::status::{reported, Status};
use crate::terminal::{note, pass_on, say};
use crate::workspace::Workspace;
use crate::{advice, attempts, clipboard};
use judge_tests::base::show::shown;
use judge_tests::base::{text, Bytes, Context, Error, Result};
use judge_tests::problem::Problem;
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
    let mut problems = if workspace.means_all(&args) {
        workspace.all()?
    } else {
        vec![workspace.take_one(&mut args)?]
    };
    while let Some(problem) = workspace.take_named(&mut args)? {
        problems.push(problem);
    }
    if problems.len() > 1 && (!args.operands.is_empty() || args.has(&STDOUT) || args.has(&COPY)) {
        return Err(args.wrong("FILE, --stdout and --copy each need exactly one ID"));
    }
    let statuses = problems.iter().map(|problem| reported(bundle(&workspace, problem, &mut args)));
    Ok(statuses.fold(Status::Success, Status::max))
}

fn bundle(workspace: &Workspace, problem: &Problem, args: &mut Args) -> Result<Status> {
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
        return checked.map(|_| Status::NotAccepted);
    };
    text::replace(&path, &text)?;

    let size = Bytes(text.len() as u64);
    let mut message = format!("bundled {} into {} ({size})\n", shown(&source), shown(&path));
    if args.has(&COPY) {
        message += &format!("copied it to the clipboard with {}\n", clipboard::copy(&text, &path)?);
    }
    message += &format!("on the site, choose the language Rust {edition}\n");
    message += &reminder;
    if args.has(&STDOUT) {
        note(&message);
        pass_on(&mut text.as_bytes())?;
    } else {
        say(&message);
    }
    Ok(Status::Success)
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
