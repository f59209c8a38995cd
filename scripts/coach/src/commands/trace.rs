//! `coach trace`: shows the calls of a program's recursion, as a tree or as a page.

use super::run::failed;
use crate::args::{Args, Command, Flag};
use crate::options::{self, take_source, CASE, INPUT, MEMORY, TIME};
use crate::statement::Statement;
use crate::trace::{self, Purpose, Traced};
use crate::workspace::Workspace;
use crate::{advice, hints, note, say, Status};
use judge_tests::show::{quoted, shown};
use judge_tests::{report, Bundle, Context, Result, Verdict};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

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
    let limits = options::limits(&args, &problem)?;
    let bundle = Bundle::read(&take_source(&mut args, &problem)?)?;
    let builder = workspace.builder()?;
    note(&format!("tracing {}\n", shown(&bundle.path)));
    if let (Some(file), true) = (hints::approach(&problem), bundle.path == problem.solution()) {
        let command = format!("cargo coach trace {} {}", problem.id.0, quoted(&shown(&file)));
        note(&format!("for the way that the hints teach: {command}\n"));
    }
    let input = options::input(&args, &problem, &builder)?;
    let purpose = if args.has(&HTML) { Purpose::Page } else { Purpose::Text };
    let trace = match trace::record(bundle, &input.path, limits, purpose, &builder)? {
        Traced::Ran(trace) => trace,
        Traced::Refused(error) => return Ok(failed(report::compile_error(&error), Verdict::Ce)),
    };
    trace.check_not_empty()?;
    let failure = advice::after_trace(&trace, &problem, limits, &input.path, &builder);
    let verdict = trace.recording.fault.as_ref().map(|fault| fault.verdict());

    if purpose == Purpose::Page {
        let title = format!("{} {}", problem.id.0, Statement::read(&problem)?.title());
        let failure = verdict.map(|verdict| format!("{}  {failure}", verdict.code()));
        let page =
            trace::page(&trace, &title, &start_of(&input.path)?, &failure.unwrap_or_default());
        let dir = workspace.root.join("target").join("trace");
        let path = dir.join(format!("{}.html", problem.id));
        fs::create_dir_all(&dir).and_then(|()| fs::write(&path, page)).cannot("write", &path)?;
        note(&trace.summary());
        say(&format!("{}\n", shown(&path)));
    } else {
        say(&trace.text());
    }
    Ok(verdict.map_or(Status::Success, |verdict| failed(failure, verdict)))
}

/// More than a page shows.
fn start_of(input: &Path) -> Result<String> {
    let mut start = Vec::new();
    let file = File::open(input).cannot("read", input)?;
    file.take(64 * 1024).read_to_end(&mut start).cannot("read", input)?;
    Ok(String::from_utf8_lossy(&start).into_owned())
}
