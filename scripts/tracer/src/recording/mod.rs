//! What one run of a probed program did. The tree, the page and the findings are views of this.

mod contents;
mod notes;
mod objects;
mod replay;
#[cfg(test)]
mod tests;
mod wording;
mod writers;

pub use crate::events::{Call, Ending, Shape, Totals, Value};
pub use contents::{CellChange, Contents};
pub use objects::{Object, Part};
pub use writers::Write;

use super::instrument::{Detail, Function, Source};
use crate::events::Event;
use judge_tests::program::{Bundle, Run};
use judge_tests::verdict::{Fault, SourceLine};
use replay::Replay;
use std::collections::HashSet;

pub struct Recording {
    pub bundle: Bundle,
    pub source: Source,
    /// The calls nearest the top, in the order in which they began.
    pub nodes: Vec<Node>,
    /// The calls that were open at the end, and are not among those. Their places follow the nodes'.
    pub unkept: Vec<Node>,
    pub steps: Vec<Step>,
    pub objects: Vec<Object>,
    /// The functions and slots that hold a writer.
    pub output_slots: HashSet<(usize, usize)>,
    /// From this step on, changes were seen only now and then.
    pub unfollowed_from: Option<usize>,
    /// After so many calls, not all that was written is recorded.
    pub output_cut_at: Option<usize>,
    /// The counts and the open calls, when the log was last saved.
    pub totals: Totals,
    /// `None` if it was stopped from outside or died, and so went on after `totals`.
    pub ending: Option<Ending>,
    pub fault: Option<Fault>,
    /// The start of what it really printed.
    pub output: String,
    /// What was left out, a sentence each.
    pub notes: Vec<String>,
}

pub struct Node {
    pub call: Call,
    /// The nearest caller that has a node. In a long chain, it may be many calls away.
    pub parent: Option<usize>,
    /// How many calls it led to, kept or not.
    pub below: usize,
    /// `None` if it never returned.
    pub result: Option<Value>,
    pub parts: Vec<Part>,
}

/// Calls are given by their places in [`Recording::nodes`].
pub enum Step {
    Call(usize),
    Return(usize),
    Work(Work),
}

/// All that a call did between two calls or returns. The order of its parts is not known.
#[derive(Default)]
pub struct Work {
    /// `None` is the code outside the recursion.
    pub node: Option<usize>,
    /// Whether some of it may have been done by a call below that one.
    pub may_be_below: bool,
    /// Whether a change was seen only in a slice, so that the rest may have changed too.
    pub is_partly_seen: bool,
    pub changes: Vec<Change>,
    pub writes: Vec<Write>,
}

pub struct Change {
    pub object: usize,
    /// What the call calls it.
    pub name: String,
    pub cells: Vec<CellChange>,
    /// The number of its items, or of its rows.
    pub length_before: usize,
    pub length: usize,
    /// The text that was added, if it is a string that only grew.
    pub added: Option<String>,
    /// Such as `sets grid[1][2]='*'`.
    pub words: String,
}

/// Where Rust stopped the run with `attempt to add with overflow` or the like.
#[derive(Clone, Copy)]
pub struct OverflowPanic<'a> {
    /// As Rust names it: `add`, `subtract`, `multiply`, `shift left` and so on.
    pub operation: &'a str,
    pub place: &'a SourceLine,
}

impl Recording {
    pub(super) fn new(
        bundle: &Bundle,
        source: Source,
        detail: Detail,
        events: &[Event],
        run: Run<()>,
    ) -> Self {
        let replay = Replay::of(&source, events);
        let output_slots = writers::slots(&replay);
        let (unkept, notes) = (replay.unkept_nodes(), notes::of(&replay, &output_slots, detail));
        let Replay {
            nodes, steps, objects, unfollowed_from, output_cut_at, totals, ending, ..
        } = replay;
        Self {
            bundle: bundle.clone(),
            objects: objects.all,
            source,
            nodes,
            unkept,
            output_slots,
            steps,
            unfollowed_from,
            output_cut_at,
            totals,
            ending,
            fault: run.result.err(),
            output: run.output.text(),
            notes,
        }
    }

    pub fn function(&self, call: &Call) -> &Function {
        &self.source.functions[call.function]
    }

    /// The nodes, and then the unkept ones.
    pub fn all_nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().chain(&self.unkept)
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.all_nodes().map(|node| &node.call)
    }

    /// Whether what any call of this function had in this slot was seen to change.
    pub fn changes(&self, function: usize, slot: usize) -> bool {
        let calls = self.nodes.iter().filter(|node| node.call.function == function);
        let mut parts = calls.flat_map(|node| &node.parts);
        parts.any(|part| part.slot == slot && self.objects[part.object].has_changed)
    }

    /// An overflow at which the site's build would have wrapped around. A division never does.
    pub fn overflow(&self) -> Option<OverflowPanic<'_>> {
        let Some(Fault::Panic { message, place: Some(place) }) = &self.fault else { return None };
        let operation = message.strip_prefix("attempt to ")?.strip_suffix(" with overflow")?;
        let always_panics = ["divide", "calculate the remainder"].contains(&operation);
        (!always_panics).then_some(OverflowPanic { operation, place })
    }
}

/// Each step of work, with its place among the steps.
pub fn works(steps: &[Step]) -> impl Iterator<Item = (usize, &Work)> {
    steps.iter().enumerate().filter_map(|(index, step)| match step {
        Step::Work(work) => Some((index, work)),
        _ => None,
    })
}
