//! The calls that the page shows: those recorded in full, and those that had not returned when the
//! program crashed.

use super::json::{list, object, optional, string};
use super::pictures::Pictures;
use crate::labels::{self, cut_between_items, Labels};
use crate::recording::{Call, Node, Recording, Step};
use judge_tests::base::show::counted;
use std::collections::{BTreeSet, HashMap};

const LABEL_ROOM: usize = 30;

pub struct CallsJson<'a> {
    recording: &'a Recording,
    labels: &'a Labels<'a>,
    /// For each function and line, the columns of the probed copy from which it was called.
    columns: HashMap<(usize, usize), BTreeSet<usize>>,
}

impl<'a> CallsJson<'a> {
    pub fn new(recording: &'a Recording, labels: &'a Labels<'a>) -> Self {
        let mut columns = HashMap::<_, BTreeSet<_>>::new();
        for call in recording.calls() {
            if let Some(site) = &call.site {
                columns.entry((call.function, site.line)).or_default().insert(site.column);
            }
        }
        Self { recording, labels, columns }
    }

    /// The JSON list of calls.
    /// An open call that was not recorded in full is shown from the last step on.
    pub fn json(&self, pictures: &Pictures) -> String {
        let last_step = self.recording.steps.len();
        let mut spans: Vec<_> = self.recording.all_nodes().map(|_| (last_step, None)).collect();
        for (index, step) in self.recording.steps.iter().enumerate() {
            match *step {
                Step::Call(node) => spans[node].0 = index,
                Step::Return(node) => spans[node].1 = Some(index),
                _ => {}
            }
        }
        let mut unseen: Vec<_> = self.recording.all_nodes().map(|node| node.below).collect();
        let depths: Vec<_> = self.recording.all_nodes().map(|node| node.call.depth).collect();
        for node in self.recording.all_nodes() {
            if let Some(parent) = node.parent {
                let between = node.call.depth.saturating_sub(depths[parent]);
                unseen[parent] = unseen[parent].saturating_sub(between + node.below);
            }
        }

        list(self.recording.all_nodes().zip(spans).zip(unseen).map(
            |((node, (start, end)), unseen)| {
                let call = &node.call;
                object(&[
                    ("parent", optional(node.parent)),
                    ("depth", call.depth.to_string()),
                    ("label", string(&self.labels.without_names(call, LABEL_ROOM))),
                    ("text", string(&cut_between_items(&self.labels.varying_first(call), 120))),
                    ("ending", string(&ending(node, unseen))),
                    ("start", start.to_string()),
                    ("end", optional(end)),
                    ("isRepeat", call.is_repeat.to_string()),
                    ("mark", self.mark(call)),
                    ("numbers", self.numbers(call)),
                    ("parts", pictures.parts(node)),
                ])
            },
        ))
    }

    /// The JSON for the source line that made a call.
    /// It has the call's columns too, if it is certain which call on that line it was.
    fn mark(&self, call: &Call) -> String {
        let function = self.recording.function(call);
        let Some(site) = &call.site else { return format!("[{}]", function.lines.start()) };
        let on_line: Vec<_> =
            function.sites.iter().filter(|other| other.line == site.line).collect();
        let seen = &self.columns[&(call.function, site.line)];
        if seen.len() != on_line.len() {
            return format!("[{}]", site.line);
        }
        let columns = &on_line[seen.range(..site.column).count()].columns;
        format!("[{},{},{}]", site.line, columns.start, columns.end)
    }

    fn numbers(&self, call: &Call) -> String {
        let slots = self.recording.function(call).slots.iter().zip(&call.values);
        let pairs = slots.filter_map(|(slot, value)| {
            Some(list([string(&slot.name), i32::try_from(value.number?).ok()?.to_string()]))
        });
        list(pairs)
    }
}

fn ending(node: &Node, unseen: usize) -> String {
    let result = node.result.as_ref().and_then(labels::result);
    let mut parts =
        Vec::from_iter(result.map(|result| format!("= {}", cut_between_items(&result, 18))));
    if unseen > 0 {
        parts.push(format!("({})", counted(unseen, "more call")));
    }
    parts.join("  ")
}
