//! `coach add`: a sample, or the skeleton of one of a problem's own programs.

use crate::args::{Args, Command};
use crate::status::Status;
use crate::terminal::{note, say, END_OF_INPUT};
use crate::workspace::Workspace;
use judge_tests::show::shown;
use judge_tests::{text, Context, Error, Problem, Result};
use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;

const SKELETONS: [(&str, &str); 3] = [
    ("reference", include_str!("../../templates/reference.rs")),
    ("generator", include_str!("../../templates/generator.rs")),
    ("checker", include_str!("../../templates/checker.rs")),
];
/// The line between a sample's input and its output.
const DIVIDER: &str = "---";

pub const COMMAND: Command = Command {
    name: "add",
    operands: "[ID] sample|reference|generator|checker",
    about: "Add a sample, a reference, a generator or a checker to a problem.\n\
            A sample is read from stdin: its input, a line ---, and its output.\n\
            The others are skeletons to fill in. No file is overwritten.",
    flags: &[],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let problem = Workspace::find()?.take_one(&mut args)?;
    let what = args.last_operand()?.ok_or_else(|| args.wrong("say what to add"))?;
    match SKELETONS.iter().find(|(name, _)| what == *name) {
        Some((name, skeleton)) => add_skeleton(&problem, name, skeleton)?,
        None if what == "sample" => add_sample(&problem)?,
        None => return Err(args.wrong(format!("{what:?} cannot be added"))),
    }
    Ok(Status::Success)
}

fn add_skeleton(problem: &Problem, name: &str, skeleton: &str) -> Result<()> {
    let path = problem.dir.join(name).with_extension("rs");
    if !text::create(&path, skeleton.as_bytes())? {
        let cause = format!("{} already exists", shown(&path));
        return Err(Error::new(cause, "edit that file, or move it away to start again"));
    }
    let has = |name| problem.dir.join(name).exists();
    let id = problem.id.0;
    let next = match (has("reference.rs"), has("generator.rs")) {
        _ if name == "checker" => format!("judge {id}"),
        (true, true) => format!("stress {id}"),
        (true, false) => format!("add {id} generator"),
        (false, _) => format!("add {id} reference"),
    };
    say(&format!(
        "created {}: fill it in, as its comments say\nthen: cargo coach {next}\n",
        shown(&path)
    ));
    Ok(())
}

fn add_sample(problem: &Problem) -> Result<()> {
    if io::stdin().is_terminal() {
        note(&format!(
            "paste the input, a line {DIVIDER}, and the output. Then {END_OF_INPUT} on a line of \
             its own\n"
        ));
    }
    let (input, output) = split(&text::read_data(io::stdin(), Path::new("the sample"))?)?;
    let folder = problem.dir.join("samples");
    let mut number = 1;
    let [input_file, output_file] = loop {
        let files = ["in", "out"].map(|kind| folder.join(format!("{number}.{kind}")));
        if files.iter().all(|file| file.symlink_metadata().is_err()) {
            break files;
        }
        // `new` leaves two empty files to paste into.
        if number == 1 && files.iter().all(|file| is_empty(file)) {
            files.iter().try_for_each(|file| fs::remove_file(file).cannot("replace", file))?;
            break files;
        }
        number += 1;
    };
    create(&input_file, &input)?;
    // An input without its output would stop every verdict.
    create(&output_file, &output).inspect_err(|_| drop(fs::remove_file(&input_file)))?;
    let id = problem.id.0;
    say(&format!("added {} and {number}.out\nthen: cargo coach judge {id}\n", shown(&input_file)));
    Ok(())
}

/// At the first divider. Every line keeps its spaces.
fn split(text: &str) -> Result<(String, String)> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let help = format!("give the input, a line {DIVIDER}, and then the output");
    let Some(divider) = lines.iter().position(|line| line.trim_end() == DIVIDER) else {
        return Err(Error::new(format!("the sample has no line {DIVIDER}"), help));
    };
    let (input, output) = (lines[..divider].concat(), lines[divider + 1..].concat());
    if output.trim().is_empty() {
        return Err(Error::new(format!("the sample has no output after {DIVIDER}"), help));
    }
    Ok((input, output))
}

fn is_empty(file: &Path) -> bool {
    file.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() == 0)
}

fn create(path: &Path, content: &str) -> Result<()> {
    if text::create(path, content.as_bytes())? {
        return Ok(());
    }
    Err(Error::new(format!("{} has just been made by something else", shown(path)), "try again"))
}
