//! What one run of a probed program did. The tree, the page and the findings are views of this.

mod change;
mod contents;
mod notes;
mod printed;
mod replay;
#[cfg(test)]
mod tests;

pub use change::Change;
pub use coach_probes::events::{Call, Ending, Progress, Shape, Value};
pub use contents::Contents;

use super::instrument::{Detail, Function, Source};
use super::record::cannot_trace;
use coach_probes::events::Event;
use judge_tests::show::shown;
use judge_tests::{Bundle, Error, Fault, Place, Result, Run, Usage};
use std::ops::Range;

pub struct Recording {
    pub bundle: Bundle,
    pub source: Source,
    /// The calls nearest the top, in the order in which they began.
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    /// By their numbers. One that no call in `nodes` was given is `None`.
    pub objects: Vec<Option<Object>>,
    /// From this step on, changes were seen only now and then.
    pub unfollowed_from: Option<usize>,
    /// The counts and the open calls, when the log was last saved.
    pub progress: Progress,
    /// `None` if it was stopped from outside or died, and so went on after `progress`.
    pub ending: Option<Ending>,
    pub fault: Option<Fault>,
    pub usage: Usage,
    /// The start of what it really printed.
    pub output: String,
    /// What was left out, a sentence each.
    pub notes: Vec<String>,
}

pub struct Node {
    pub call: Call,
    pub parent: Option<usize>,
    /// How many calls it led to, kept or not.
    pub below: usize,
    /// `None` if it never returned.
    pub result: Option<Value>,
}

/// A table, or anything else that calls can change.
pub struct Object {
    /// That of the slot in which it was first seen.
    pub name: String,
    pub shape: Shape,
    pub first: Contents,
    /// A call may move what it owns, so such a table is known only as it was given.
    pub is_by_value: bool,
    /// Whether it gathers text that was then printed. That shows as output, and not as changes.
    pub is_output: bool,
    /// Whether it may have changed between its last change here and the end of the run.
    pub is_unseen_at_the_end: bool,
}

/// Calls are given by their places in [`Recording::nodes`].
pub enum Step {
    Call(usize),
    Return(usize),
    /// A part of the output, and the line that printed it.
    Print {
        by: Maker,
        range: Range<usize>,
        line: Option<usize>,
    },
    /// All that changed between two other steps.
    Change {
        by: Maker,
        changes: Vec<Change>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Maker {
    /// `None` is the code outside the recursion.
    pub node: Option<usize>,
    /// Otherwise it may also have been a call below that one.
    pub is_exact: bool,
}

/// Where Rust stopped the run with `attempt to add with overflow` or the like.
#[derive(Clone, Copy)]
pub struct Overflow<'a> {
    /// As Rust names it: `add`, `subtract`, `multiply`, `shift left` and so on.
    pub operation: &'a str,
    pub place: &'a Place,
}

impl Recording {
    pub(super) fn new(
        bundle: &Bundle,
        source: Source,
        detail: Detail,
        events: &[Event],
        run: Run<()>,
    ) -> Self {
        let mut recording = Self {
            bundle: bundle.clone(),
            source,
            nodes: Vec::new(),
            steps: Vec::new(),
            objects: Vec::new(),
            unfollowed_from: None,
            progress: Progress::default(),
            ending: None,
            fault: run.result.err(),
            usage: run.usage,
            output: run.output.text(),
            notes: Vec::new(),
        };
        replay::fill(&mut recording, events);
        recording.notes = notes::of(&recording, detail);
        recording
    }

    pub fn function(&self, call: &Call) -> &Function {
        &self.source.functions[call.function]
    }

    /// The calls that are kept, and then the open ones. A call can be among both.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.nodes.iter().map(|node| &node.call).chain(&self.progress.open)
    }

    /// A call and its callers, the innermost first.
    pub fn callers(&self, node: usize) -> impl Iterator<Item = &Call> {
        let nodes = std::iter::successors(Some(node), |&node| self.nodes[node].parent);
        nodes.map(|node| &self.nodes[node].call)
    }

    pub fn object(&self, number: usize) -> Option<&Object> {
        self.objects.get(number)?.as_ref()
    }

    /// An overflow at which the site's build would have wrapped around. A division never does.
    pub fn overflow(&self) -> Option<Overflow<'_>> {
        let Some(Fault::Panic { message, place: Some(place) }) = &self.fault else { return None };
        let operation = message.strip_prefix("attempt to ")?.strip_suffix(" with overflow")?;
        let always_panics = ["divide", "calculate the remainder"].contains(&operation);
        (!always_panics).then_some(Overflow { operation, place })
    }

    /// Fails, with the reason, if the program ended well and made no call that can be drawn.
    pub fn check_not_empty(&self) -> Result<()> {
        if self.fault.is_some() || self.progress.calls > 0 {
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
}
