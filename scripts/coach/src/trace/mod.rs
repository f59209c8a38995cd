//! The tracer: a source to a probed copy, the copy's log to a tree, and the tree to text or a page.

mod code;
mod function;
mod graph;
mod items;
mod json;
mod labels;
mod lexer;
pub mod log;
mod page;
pub mod printed;
mod probed;
mod probes;
mod source;
mod tree;

pub use function::Function;
pub use labels::Labels;
pub use page::page;
pub use probed::{Probed, Purpose, Recording};
pub use probes::Detail;
pub use source::Source;

use judge_tests::show::{grouped, shown};
use judge_tests::{Build, Builder, Bundle, CompileError, Compiled, Error, Limits, Result};
use log::Ending;
use probes::Probes;
use std::path::Path;

/// How many calls are listed from each end of a long chain.
const ENDS: usize = 4;

pub enum Traced {
    Ran(Box<Trace>),
    Refused(CompileError),
}

pub struct Trace {
    pub bundle: Bundle,
    pub recording: Recording,
    source: Source,
    probes: Probes,
    detail: Detail,
}

/// Runs a probed copy of a source, with ten times the time limit.
pub fn record(
    bundle: Bundle,
    input: &Path,
    limits: Limits,
    purpose: Purpose,
    builder: &Builder,
) -> Result<Traced> {
    let mut source = Source::read(&bundle)?;
    let limits = limits.relaxed();
    let mut detail = Detail::Full;
    loop {
        let Some(probed) =
            Probed::build(&bundle, &source, &source.recursive, detail, limits, builder)?
        else {
            let original = builder.compile(bundle.clone(), Build::Checked, limits)?;
            if let Compiled::Refused(error) = original {
                return Ok(Traced::Refused(error));
            }
            let refusal = || cannot_trace(&bundle, "it compiles, but not with tracing added");
            detail = detail.less().ok_or_else(refusal)?;
            continue;
        };
        let recording = probed.run(input, purpose)?;
        // A run can reveal recursion that the text did not make certain. Then it is run again.
        if recording.log.revealed.is_subset(&source.recursive) {
            let probes = probed.probes;
            return Ok(Traced::Ran(Trace { bundle, recording, source, probes, detail }.into()));
        }
        source.recursive.extend(&recording.log.revealed);
    }
}

impl Trace {
    /// Fails, with the reason, if the program ended well and made no call that can be drawn.
    pub fn check_not_empty(&self) -> Result<()> {
        if self.recording.fault.is_some() || self.recording.log.state.calls > 0 {
            return Ok(());
        }
        let recursive = self.source.recursive.iter().map(|&index| &self.source.functions[index]);
        Err(match recursive.min_by_key(|function| function.is_const) {
            None => Error::new(
                format!("found no recursion in {} on this input", shown(&self.bundle.path)),
                "trace follows a fn that calls itself, but not a closure or a fn named by a macro",
            ),
            Some(function) if function.is_const => {
                cannot_trace(&self.bundle, &format!("`{}` is a const fn", function.name))
            }
            Some(function) => Error::new(
                format!("`{}` is recursive, but this input never reaches it", function.name),
                "check that main calls it, or try a larger input",
            ),
        })
    }

    /// The tree, its summary, and the calls that were open if it ended early.
    pub fn text(&self) -> String {
        let Recording { log, output, .. } = &self.recording;
        let printed = printed::find(log, output);
        let labels = Labels::new(&self.source.functions, log, &printed);
        let tree = tree::draw(&self.recording, &labels, &printed);
        tree + &self.summary() + &self.open_calls(&labels)
    }

    pub fn summary(&self) -> String {
        let summary = tree::summary(&self.recording.log);
        let left_out = match self.detail {
            Detail::Full => return summary,
            Detail::Results => "output and changes",
            Detail::Plain => "output, changes and results",
        };
        format!("{left_out} are left out: the copy that records them does not compile\n{summary}")
    }

    fn open_calls(&self, labels: &Labels) -> String {
        let state = &self.recording.log.state;
        let mut text = match (state.ending, &self.recording.fault) {
            _ if state.open.is_empty() => return String::new(),
            (Ending::Exited, _) => "\nit exited while these calls were open:\n".to_string(),
            (Ending::Panicked, _) => "\nthe calls that led there:\n".into(),
            (_, Some(_)) => "\nthe calls that were last seen open:\n".into(),
            (_, None) => return String::new(),
        };
        let mut listed = 0;
        for call in &state.open {
            if state.depth > 3 * ENDS && (ENDS + 1..=state.depth - ENDS).contains(&call.depth) {
                continue;
            }
            if call.depth > listed + 1 {
                text += &format!("  ... {} more\n", grouped(call.depth - listed - 1));
            }
            text += &format!("  {}\n", labels.label(call));
            listed = call.depth;
        }
        text + "\n"
    }
}

fn cannot_trace(bundle: &Bundle, why: &str) -> Error {
    let help = "write the recursion as a plain fn, or add eprintln! and use cargo coach run";
    Error::new(format!("cannot trace {}: {why}", shown(&bundle.path)), help)
}
