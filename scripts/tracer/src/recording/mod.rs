//! What one run of a probed program did. The tree, the page and the findings are views of this.

mod contents;
mod notes;
#[cfg(test)]
mod object_tests;
mod objects;
mod replay;
#[cfg(test)]
mod step_tests;
#[cfg(test)]
mod tests;
mod wording;
mod writers;

pub use crate::events::{Call, Ending, Shape, Span, Totals, Value};
pub use contents::{CellChange, Contents};
pub use objects::{Object, Part};
pub use writers::Write;

use super::instrument::{promise, Detail, Function, Source};
use crate::events::Event;
use judge_tests::program::{Bundle, Run};
use judge_tests::verdict::{Fault, SourceLine};
use replay::Replay;
use std::collections::{BTreeSet, HashSet};

pub struct Recording {
    pub bundle: Bundle,
    pub source: Source,
    /// The kept calls, which are those nearest the top, in the order in which they began.
    pub nodes: Vec<Node>,
    /// The calls that were open at the end but not kept. Their indexes follow those of `nodes`.
    pub unkept: Vec<Node>,
    pub steps: Vec<Step>,
    pub objects: Vec<Object>,
    /// The (function, slot) pairs that hold a writer.
    pub output_slots: HashSet<(usize, usize)>,
    /// The step from which changes were seen only now and then, because recording took too long.
    pub unfollowed_from: Option<usize>,
    /// If the program wrote more text than a recording holds: how many calls had begun by then.
    pub output_cut_at: Option<usize>,
    /// The counts and the open calls, as they were when the log was last saved.
    pub totals: Totals,
    /// `None` if the program was killed or crashed, and so ran on after `totals` was saved.
    pub ending: Option<Ending>,
    pub fault: Option<Fault>,
    /// The start of what the program really printed.
    pub output: String,
    /// Sentences that say what the recording leaves out.
    pub notes: Vec<String>,
}

pub struct Node {
    pub call: Call,
    /// The nearest caller that has a node. In a long chain, that may be many calls away.
    pub parent: Option<usize>,
    /// The number of calls that this call led to, kept or not.
    pub below: usize,
    /// `None` if the call never returned.
    pub result: Option<Value>,
    pub parts: Vec<Part>,
}

/// One step of a recording. A call or a return carries its index in [`Recording::nodes`].
pub enum Step {
    Call(usize),
    Return(usize),
    Work(Work),
}

/// The changes and the output of one call between two calls or returns. Their order is not known.
#[derive(Default)]
pub struct Work {
    /// The call that did the work, or `None` for code outside the recursion.
    pub node: Option<usize>,
    /// Whether a deeper call may have done some of the work.
    pub may_be_below: bool,
    /// Whether a change was seen only in a slice, so that the rest may have changed too.
    pub is_partly_seen: bool,
    pub changes: Vec<Change>,
    pub writes: Vec<Write>,
}

pub struct Change {
    pub object: usize,
    /// The running call's name for the object.
    pub name: String,
    pub cells: Vec<CellChange>,
    /// The object's number of items or rows, before the change and after it.
    pub length_before: usize,
    pub length: usize,
    /// The text that was appended, if the object is a string that only grew.
    pub added: Option<String>,
    /// The change in words, such as `sets grid[1][2]='*'`.
    pub words: String,
}

/// Where Rust stopped the run with `attempt to add with overflow` or the like.
#[derive(Clone, Copy)]
pub struct OverflowPanic<'a> {
    /// Rust's word for the operation: `add`, `subtract`, `multiply`, `shift left` and so on.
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
        let output_slots =
            writers::slots(&source, &replay.nodes, &replay.steps, &replay.objects.all);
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

    /// The name and the `///` comment of each function that has one and was called.
    pub fn promises(&self) -> Vec<(&str, String)> {
        let called: BTreeSet<_> = self.calls().map(|call| call.function).collect();
        let functions = called.into_iter().map(|index| &self.source.functions[index]);
        functions
            .filter_map(|one| Some((&*one.name, promise(&self.bundle.text, *one.lines.start())?)))
            .collect()
    }

    pub fn all_nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().chain(&self.unkept)
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.all_nodes().map(|node| &node.call)
    }

    /// Whether the object in this slot was seen to change, in any call of this function.
    pub fn changes(&self, function: usize, slot: usize) -> bool {
        let calls = self.nodes.iter().filter(|node| node.call.function == function);
        let mut parts = calls.flat_map(|node| &node.parts);
        parts.any(|part| part.slot == slot && self.objects[part.object].has_changed)
    }

    /// The overflow that ended the run, if the site's build would have wrapped around there.
    pub fn overflow(&self) -> Option<OverflowPanic<'_>> {
        let Some(fault @ Fault::Panic { place: Some(place), .. }) = &self.fault else {
            return None;
        };
        Some(OverflowPanic { operation: fault.checked_overflow()?, place })
    }
}

pub fn works(steps: &[Step]) -> impl Iterator<Item = (usize, &Work)> {
    steps.iter().enumerate().filter_map(|(index, step)| match step {
        Step::Work(work) => Some((index, work)),
        _ => None,
    })
}
