//! `coach trace`: shows the calls of a program's recursion, as a tree or as a page.

use super::run::failed;
use crate::args::{Args, Command, Flag};
use crate::options::{input, take_source, CASE, INPUT};
use crate::statement::Statement;
use crate::trace::{self, Traced};
use crate::workspace::Workspace;
use crate::{hints, note, say, Status};
use judge_tests::show::{quoted, shown};
use judge_tests::{report, Bundle, Context, Result, Verdict};
use std::fs;

const HTML: Flag = Flag {
    name: "--html",
    value: "",
    about: "write target/trace/pID.html, a page to step through",
};

pub const COMMAND: Command = Command {
    name: "trace",
    operands: "[ID] [FILE]",
    about: "Draw the call tree of the recursion in the solution or a Rust file.\n\
            It shows arguments, results and repeated calls. Of a large tree it shows the top\n\
            levels, and counts the rest. The limits are those of run.",
    flags: &[INPUT, CASE, HTML],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    let (bundle, builder) =
        (Bundle::read(&take_source(&mut args, &problem)?)?, workspace.builder()?);
    note(&format!("tracing {}\n", shown(&bundle.path)));
    if let Some(file) = hints::approach(&problem).filter(|_| bundle.path == problem.solution()) {
        let (id, file) = (problem.id.0, quoted(&shown(&file)));
        note(&format!("for the way that the hints teach: cargo coach trace {id} {file}\n"));
    }
    let input = input(&args, &problem, &builder)?;
    let trace = match trace::record(bundle, &input.path, &problem, &builder, args.has(&HTML))? {
        Traced::Ran(trace) => trace,
        Traced::Refused(error) => return Ok(failed(report::compile_error(&error), Verdict::Ce)),
    };
    if args.has(&HTML) {
        let dir = workspace.root.join("target").join("trace");
        let path = dir.join(format!("{}.html", problem.id));
        let title = format!("{} {}", problem.id.0, Statement::read(&problem)?.title());
        let page = trace::page(&trace, &title);
        fs::create_dir_all(&dir).and_then(|()| fs::write(&path, page)).cannot("write", &path)?;
        note(&trace.summary());
        say(&format!("{}\n", shown(&path)));
    } else {
        say(&trace.text());
    }
    Ok(trace.failure().map_or(Status::Success, |(why, verdict)| failed(why, verdict)))
}
