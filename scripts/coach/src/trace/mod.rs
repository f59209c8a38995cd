//! The tracer: a source to a probed copy, the copy's log to a tree, and the tree to text or a page.

mod code;
mod diagnosis;
mod functions;
mod graph;
mod lexer;
mod log;
mod page;
mod probes;
mod tree;

pub use page::page;

use functions::Source;
use judge_tests::report::{self, Evidence};
use judge_tests::{show::shown, text::MAX_DATA};
use judge_tests::{Build, Builder, Bundle, Bytes, CompileError, Compiled, Context, Error};
use judge_tests::{Fault, Problem, Result, Verdict};
use log::Log;
use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;
use std::sync::mpsc;

/// So much of the input and of the output goes onto the page.
const MAX_SHOWN: u64 = 32 * 1024;

pub enum Traced {
    Ran(Box<Trace>),
    Refused(CompileError),
}

pub struct Trace {
    bundle: Bundle,
    source: Source,
    log: Log,
    fault: Option<Fault>,
    /// The copy that records results did not compile, so a plainer one ran.
    is_plain: bool,
    input: String,
    output: String,
}

/// Runs a probed copy of a source. For a page, it keeps more calls, and their grids and lists.
pub fn record(
    bundle: Bundle,
    input: &Path,
    problem: &Problem,
    builder: &Builder,
    is_for_page: bool,
) -> Result<Traced> {
    let mut source = Source::read(&bundle.text);
    // Recording a call allocates, so recording the allocator's own calls would never end.
    if source.has_allocator {
        let cause = format!("cannot trace {}: it has its own allocator", shown(&bundle.path));
        return Err(Error::new(cause, "remove #[global_allocator] while you trace"));
    }
    let mut limits = problem.limits()?.relaxed();
    limits.memory.0 += Bytes::mb(if is_for_page { 256 } else { 0 }).0;
    let (mut traced, mut is_plain) = (graph::recursive(&source.calls), false);
    // A run can reveal recursion that the text did not make certain. Then it is run again.
    loop {
        let text = probes::insert(&bundle.text, &source, &traced, is_plain);
        let text = text.replace("#![deny(warnings)]", "");
        let copy = builder.compile(Bundle { text, ..bundle.clone() }, Build::Checked, limits)?;
        let Compiled::Ready(mut program) = copy else {
            match builder.compile(bundle.clone(), Build::Checked, limits)? {
                Compiled::Refused(error) => return Ok(Traced::Refused(error)),
                _ if is_plain => {
                    return Err(cannot_trace(&bundle, "it compiles, but not with tracing added"))
                }
                _ => is_plain = true,
            }
            continue;
        };
        let (log_file, (sender, output)) = (builder.cache.temporary(), mpsc::channel());
        program.variables.push(("COACH_LOG", log_file.path.clone().into()));
        program.variables.extend(is_for_page.then(|| ("COACH_PAGE", "1".into())));
        program.variables.extend(source.has_locks.then(|| ("COACH_LOCKS", "1".into())));
        let run = program.run(input, MAX_DATA, move |out| Ok(sender.send(start_of(out)).ok()))?;
        let text = std::fs::read_to_string(&log_file.path).unwrap_or_default();
        let log = Log::parse(&text, &source.functions).unwrap_or_default();
        source.calls.extend(&log.edges);
        let recursive = graph::recursive(&source.calls);
        if recursive != traced {
            traced = recursive;
            continue;
        }
        let mut fault = run.result.err();
        if fault.is_none() && log.calls == 0 {
            return Err(nothing_to_draw(&bundle, &source, &traced));
        }
        if let Some(Fault::Panic { place: Some(place), .. }) = &mut fault {
            place.code = bundle.line(place.line).into();
        }
        let input = start_of(std::fs::File::open(input).cannot("read", input)?);
        let output = output.try_recv().unwrap_or_default();
        return Ok(Traced::Ran(
            Trace { bundle, source, log, fault, is_plain, input, output }.into(),
        ));
    }
}

impl Trace {
    /// The tree, its summary, and after a failure the calls that led to it.
    pub fn text(&self) -> String {
        tree::draw(&self.log, self.fault.is_some()) + &self.summary() + &self.diagnosis()
    }

    pub fn summary(&self) -> String {
        let plain = "results are left out: the copy that records them does not compile\n";
        format!("{}{}", if self.is_plain { plain } else { "" }, tree::summary(&self.log))
    }

    fn diagnosis(&self) -> String {
        self.fault.as_ref().map(|fault| diagnosis::diagnose(&self.log, fault)).unwrap_or_default()
    }

    pub fn failure(&self) -> Option<(String, Verdict)> {
        let evidence = Evidence { source: Some(&self.bundle.text), ..Evidence::default() };
        // For these, the calls that were open are better evidence than the source.
        self.fault.as_ref().map(|fault| match fault {
            Fault::StackOverflow(_) | Fault::Time(_) | Fault::Memory(_)
                if !self.log.open.is_empty() =>
            {
                (fault.to_string(), fault.verdict())
            }
            _ => (report::explain(fault, &evidence), fault.verdict()),
        })
    }
}

fn start_of(text: impl Read) -> String {
    let mut start = Vec::new();
    let count = text.take(MAX_SHOWN).read_to_end(&mut start).unwrap_or(0);
    let rest = if count as u64 == MAX_SHOWN { "\n… (the rest is left out)" } else { "" };
    String::from_utf8_lossy(&start).into_owned() + rest
}

fn nothing_to_draw(bundle: &Bundle, source: &Source, traced: &BTreeSet<usize>) -> Error {
    match traced.iter().map(|&index| &source.functions[index]).min_by_key(|f| f.is_const) {
        None => Error::new(
            format!("found no recursion in {} on this input", shown(&bundle.path)),
            "trace follows a fn that calls itself, but not a closure or a fn named by a macro",
        ),
        Some(function) if function.is_const => {
            cannot_trace(bundle, &format!("`{}` is a const fn", function.name))
        }
        Some(function) => Error::new(
            format!("`{}` is recursive, but this input never reaches it", function.name),
            "check that main calls it, or try a larger input",
        ),
    }
}

fn cannot_trace(bundle: &Bundle, why: &str) -> Error {
    let help = "write the recursion as a plain fn, or add eprintln! and use cargo coach run";
    Error::new(format!("cannot trace {}: {why}", shown(&bundle.path)), help)
}
