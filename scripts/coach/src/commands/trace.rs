//! `coach trace`: shows the calls of a program's recursion, as a tree or as a page.

use super::run::ended;
use crate::args::{Args, Command, Flag};
use crate::inspect::{self, Inspection};
use crate::options::{self, take_submission, CASE, INPUT, MEMORY, TIME};
use crate::statement::Statement;
use crate::status::Status;
use crate::terminal::{note, say};
use crate::workspace::Workspace;
use crate::{attempts, model};
use judge_tests::base::show::{self, shown};
use judge_tests::base::{text, Result};
use judge_tests::judge::Candidate;
use judge_tests::program::Bundle;
use judge_tests::report;
use tracer::{tree, Purpose, Setting};

const WITH_SOLUTION: Flag = Flag {
    name: "--with-solution",
    value: "",
    about: "show the solution's calls too, which gives its idea away",
};
const HTML: Flag = Flag {
    name: "--html",
    value: "",
    about: "write target/trace/pID.html, a page to step through",
};

pub const COMMAND: Command = Command {
    name: "trace",
    operands: "[ID] [FILE]",
    about: "Draw the call tree of the recursion in the solution or a Rust file.\n\
            It shows each call's arguments, output, changes and result. Of a large tree it shows\n\
            the top levels, and counts the rest. The limits are those of run.",
    flags: &[INPUT, CASE, HTML, WITH_SOLUTION, TIME, MEMORY],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    if args.has(&HTML) && args.has(&WITH_SOLUTION) {
        return Err(args.wrong("give --html or --with-solution, not both"));
    }
    let is_file_named = !args.operands.is_empty();
    let reminder = attempts::reminder(&args, &problem);
    let mut submission = take_submission(&mut args, &problem)?;
    match model::approach(&problem).filter(|_| !is_file_named) {
        Some(file) if args.has(&WITH_SOLUTION) => {
            submission.candidate = Candidate::Rust(Bundle::read(&problem, &file)?)
        }
        Some(file) => {
            let command = args.again_with(problem.id, &file);
            note(&format!("for the way that the hints teach: {command}\n"));
        }
        None => {}
    }
    if submission.candidate.rust().is_some() {
        note(&format!("tracing {}\n{reminder}", report::name(&submission.candidate)));
    }
    let builder = &workspace.builder()?;
    let input = options::input(&args, &problem, builder)?;
    let case = options::case(&args, &problem)?;
    let inspection =
        Inspection { submission: &submission, input: &input.path, case: case.as_ref(), builder };
    if args.has(&WITH_SOLUTION) {
        let (trees, failure) = inspect::beside_solution(inspection)?;
        say(&trees);
        return Ok(ended(failure));
    }
    if !args.has(&HTML) {
        let calls = inspect::calls(inspection, Purpose::Text)?;
        say(&calls.tree()?);
        return Ok(ended(calls.failure));
    }

    let inspect::Traced { recording, failure } = inspect::calls(inspection, Purpose::Page)?;
    if let Some(recording) = recording {
        recording.check_not_empty()?;
        let failure = failure.as_ref().map(|m| format!("{}  {}", m.verdict.code(), m.text));
        let setting = Setting {
            title: &format!("{} {}", problem.id.0, Statement::read(&problem)?.title()),
            input: &show::start_of(&input.path),
            failure: failure.as_deref(),
        };
        let path = workspace.root.join("target").join("trace").join(format!("{}.html", problem.id));
        text::replace(&path, &tracer::page(&recording, &setting)?)?;
        note(&tree::summary(&recording));
        say(&format!("{}\n", shown(&path)));
    }
    Ok(ended(failure))
}
