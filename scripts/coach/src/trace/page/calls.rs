//! The calls of a page: those that were kept, and those that were open at an early end.

use super::json::{list, object, optional, string};
use crate::trace::labels::{self, Labels};
use crate::trace::recording::{Call, Node, Recording, Step};
use coach_probes::events::Part;
use judge_tests::show::{counted, cut};
use std::collections::{BTreeMap, BTreeSet};

pub struct Calls<'a> {
    recording: &'a Recording,
    labels: &'a Labels<'a>,
    /// The open calls that were not kept. They follow the nodes, and begin at the last step.
    late: Vec<Node>,
    /// The innermost call that was open at the end.
    pub last_open: Option<usize>,
    /// By function and line, the columns of the probed copy from which calls came.
    columns: BTreeMap<(usize, usize), BTreeSet<usize>>,
}

impl<'a> Calls<'a> {
    pub fn new(recording: &'a Recording, labels: &'a Labels<'a>) -> Self {
        let Recording { nodes, progress, .. } = recording;
        let mut late = Vec::new();
        let mut last_open = None;
        for call in &progress.open {
            let kept = nodes.binary_search_by_key(&call.number, |node| node.call.number);
            last_open = Some(kept.unwrap_or_else(|_| {
                let below = progress.calls.saturating_sub(call.number);
                late.push(Node { call: call.clone(), parent: last_open, below, result: None });
                nodes.len() + late.len() - 1
            }));
        }
        let mut columns = BTreeMap::<_, BTreeSet<_>>::new();
        for call in recording.calls() {
            if let Some(site) = &call.site {
                columns.entry((call.function, site.line)).or_default().insert(site.column);
            }
        }
        Self { recording, labels, late, last_open, columns }
    }

    fn all(&self) -> impl Iterator<Item = &Node> {
        self.recording.nodes.iter().chain(&self.late)
    }

    pub fn json(&self) -> String {
        let last_step = self.recording.steps.len();
        let mut spans: Vec<_> = self.all().map(|_| (last_step, None)).collect();
        for (index, step) in self.recording.steps.iter().enumerate() {
            match *step {
                Step::Call(node) => spans[node].0 = index,
                Step::Return(node) => spans[node].1 = Some(index),
                _ => {}
            }
        }
        let mut unseen: Vec<_> = self.all().map(|node| node.below).collect();
        for node in self.all() {
            if let Some(parent) = node.parent {
                unseen[parent] = unseen[parent].saturating_sub(1 + node.below);
            }
        }

        list(self.all().zip(spans).zip(unseen).map(|((node, (start, end)), unseen)| {
            let call = &node.call;
            object(&[
                ("parent", optional(node.parent)),
                ("depth", call.depth.to_string()),
                ("label", string(&self.labels.short_label(call))),
                ("text", string(&cut(&self.labels.full_label(call), 120))),
                ("ending", string(&ending(node, unseen))),
                ("start", start.to_string()),
                ("end", optional(end)),
                ("isRepeat", call.is_repeat.to_string()),
                ("mark", self.mark(call)),
                ("numbers", self.numbers(call)),
                ("parts", list(call.values.iter().filter_map(|value| value.part).map(part))),
            ])
        }))
    }

    /// The line that made a call, and the part of it, if that is known. Of two calls on one line,
    /// it is known only if both were made.
    fn mark(&self, call: &Call) -> String {
        let function = self.recording.function(call);
        let Some(site) = &call.site else { return format!("[{}]", function.line) };
        let on_line: Vec<_> =
            function.sites.iter().filter(|other| other.line == site.line).collect();
        let seen = &self.columns[&(call.function, site.line)];
        if seen.len() != on_line.len() {
            return format!("[{}]", site.line);
        }
        let columns = &on_line[seen.range(..site.column).count()].columns;
        format!("[{},{},{}]", site.line, columns.start, columns.end)
    }

    /// The values from which a reader may choose those that name a part of a table.
    fn numbers(&self, call: &Call) -> String {
        let slots = self.recording.function(call).slots.iter().zip(&call.values);
        let pairs = slots.filter_map(|(slot, value)| {
            Some(list([string(&slot.name), i32::try_from(value.number?).ok()?.to_string()]))
        });
        list(pairs)
    }
}

fn part(Part { object, start, length, is_whole }: Part) -> String {
    if is_whole {
        return format!("[{object}]");
    }
    format!("[{object},{start},{length}]")
}

fn ending(node: &Node, unseen: usize) -> String {
    let result = node.result.as_ref().and_then(labels::result);
    let mut parts = Vec::from_iter(result.map(|result| format!("= {}", cut(&result, 18))));
    if unseen > 0 {
        parts.push(format!("({})", counted(unseen, "more call")));
    }
    parts.join("  ")
}
