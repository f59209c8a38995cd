//! `coach trace`: shows the calls of a program's recursion, as a tree or as a page.

use super::run::failed;
use crate::args::{Args, Command, Flag};
use crate::options::{self, take_source, CASE, INPUT, MEMORY, TIME};
use crate::statement::Statement;
use crate::status::Status;
use crate::terminal::{note, say};
use crate::trace::{self, tree, Purpose, Setting, Traced};
use crate::workspace::Workspace;
use crate::{advice, hints};
use judge_tests::show::{self, quoted, shown};
use judge_tests::{report, text, Bundle, Result, Verdict};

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
    flags: &[INPUT, CASE, HTML, TIME, MEMORY],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    let limits = options::with_flags(&args, problem.limits()?)?;
    let bundle = Bundle::read(&take_source(&mut args, &problem)?)?;
    let builder = workspace.builder()?;
    note(&format!("tracing {}\n", shown(&bundle.path)));
    if let Some(file) = hints::approach(&problem).filter(|_| bundle.path == problem.solution()) {
        let command = format!("cargo coach trace {} {}", problem.id.0, quoted(&shown(&file)));
        note(&format!("for the way that the hints teach: {command}\n"));
    }
    let input = options::input(&args, &problem, &builder)?;
    let purpose = if args.has(&HTML) { Purpose::Page } else { Purpose::Text };
    let recording = match trace::record_to_show(&bundle, &input.path, limits, purpose, &builder)? {
        Traced::Ran(recording) => recording,
        Traced::Refused(error) => return Ok(failed(report::compile_error(&error), Verdict::Ce)),
    };
    recording.check_not_empty()?;
    let failure = advice::after_trace(&recording, &problem, limits, &input.path, &builder);
    let verdict = recording.fault.as_ref().map(|fault| fault.verdict());

    if purpose == Purpose::Page {
        let failure = verdict.map(|verdict| format!("{}  {failure}", verdict.code()));
        let setting = Setting {
            title: &format!("{} {}", problem.id.0, Statement::read(&problem)?.title()),
            input: &show::start_of(&input.path),
            failure: failure.as_deref(),
        };
        let path = workspace.root.join("target").join("trace").join(format!("{}.html", problem.id));
        text::replace(&path, &trace::page(&recording, &setting)?)?;
        note(&tree::summary(&recording));
        say(&format!("{}\n", shown(&path)));
    } else {
        say(&tree::text(&recording));
    }
    Ok(verdict.map_or(Status::Success, |verdict| failed(failure, verdict)))
}
