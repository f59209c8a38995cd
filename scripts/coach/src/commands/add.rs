//! `coach add`: a sample, or the skeleton of one of a problem's own programs.

use crate::args::{Args, Command, Flag};
use crate::status::Status;
use crate::terminal::{note, read_stdin, say, END_OF_INPUT};
use crate::tolerance::Tolerance;
use crate::workspace::Workspace;
use judge_tests::base::show::shown;
use judge_tests::base::{text, Context, Error, Result};
use judge_tests::problem::Problem;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;

const SKELETONS: [(&str, &str); 3] = [
    ("reference", include_str!("../../templates/reference.rs")),
    ("generator", include_str!("../../templates/generator.rs")),
    ("checker", include_str!("../../templates/checker.rs")),
];
const DIVIDER: &str = "---";
const RELATIVE: Flag =
    Flag { name: "--relative", value: "", about: "let a tolerance allow a relative error too" };

pub const COMMAND: Command = Command {
    name: "add",
    operands: "[ID] sample|reference|generator|checker|tolerance VALUE",
    about: "Add a sample, a reference, a generator or a checker to a problem.\n\
            A sample is read from stdin: its input, a line ---, and its output.\n\
            A tolerance, such as 1e-9, is a finished checker that allows that absolute error.\n\
            The others are skeletons to fill in.\n\
            No file is overwritten.",
    flags: &[RELATIVE],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let problem = Workspace::find()?.take_one(&mut args)?;
    if args.operands.first().is_some_and(|what| what == "tolerance") {
        args.operands.remove(0);
        let tolerance = take_tolerance(&mut args, &problem)?;
        let other = if tolerance.may_be_relative {
            "if the page allows only an absolute error, delete it and add it without --relative"
        } else {
            "if the page allows a relative error (상대 오차) too, delete it and add it with --relative"
        };
        let remark = format!("it allows {tolerance}\n{other}");
        add_program(&problem, "checker", &tolerance.checker(), &remark)?;
        return Ok(Status::Success);
    }
    if args.has(&RELATIVE) {
        return Err(args.wrong("--relative is only for a tolerance"));
    }
    let what = args.last_operand()?.ok_or_else(|| args.wrong("say what to add"))?;
    match SKELETONS.iter().find(|(name, _)| what == *name) {
        Some((name, source)) => {
            add_program(&problem, name, source, "fill it in, as its comments say")?
        }
        None if what == "sample" => add_sample(&problem)?,
        None => return Err(args.wrong(format!("{what:?} cannot be added"))),
    }
    Ok(Status::Success)
}

fn take_tolerance(args: &mut Args, problem: &Problem) -> Result<Tolerance> {
    let help = format!(
        "give the error that the problem's page allows. For 10^-9: cargo coach add {} tolerance 1e-9",
        problem.id.0
    );
    let value = args.last_operand()?.ok_or(Error::new("tolerance needs its VALUE", &help))?;
    let cause = format!("a tolerance is a number above 0 and at most 1, not {value:?}");
    Tolerance::new(&value.to_string_lossy(), args.has(&RELATIVE)).ok_or(Error::new(cause, help))
}

fn add_program(problem: &Problem, name: &str, source: &str, remark: &str) -> Result<()> {
    let path = problem.dir.join(name).with_extension("rs");
    if !text::create(&path, source.as_bytes())? {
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
    say(&format!("created {}: {remark}\nthen: cargo coach {next}\n", shown(&path)));
    Ok(())
}

fn add_sample(problem: &Problem) -> Result<()> {
    if io::stdin().is_terminal() {
        note(&format!(
            "paste the input, a line {DIVIDER}, and the output. Then {END_OF_INPUT} on a line of \
             its own\n"
        ));
    }
    let folder = problem.dir.join("samples");
    let (input, output) = split(&read_stdin("the sample")?, &folder)?;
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
    // An input without its output would make every verdict an error, so it is removed again.
    create(&output_file, &output).inspect_err(|_| drop(fs::remove_file(&input_file)))?;
    let id = problem.id.0;
    say(&format!("added {} and {number}.out\nthen: cargo coach judge {id}\n", shown(&input_file)));
    Ok(())
}

fn split(text: &str, folder: &Path) -> Result<(String, String)> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    match lines.split(|line| line.trim_end() == DIVIDER).collect::<Vec<_>>()[..] {
        [input, output] => Ok((input.concat(), output.concat())),
        [_] => {
            let help = format!("give the input, a line {DIVIDER}, and then the output");
            Err(Error::new(format!("the sample has no line {DIVIDER}"), help))
        }
        _ => {
            let help = format!(
                "add one sample at a time. If it has such a line of its own, save it yourself as \
                 N.in and N.out in {}",
                shown(folder)
            );
            Err(Error::new(format!("the sample has more than one line {DIVIDER}"), help))
        }
    }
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
