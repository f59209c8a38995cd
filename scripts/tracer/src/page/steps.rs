//! The steps of a page in words, and the text that each of them writes.

use super::json::{list, object, optional, string};
use super::MOST_TEXT;
use crate::labels::{self, cut_between_items};
use crate::recording::{works, Ending, Recording, Step};
use judge_tests::base::show::{counted, cut};
use judge_tests::verdict::Fault;
use std::collections::BTreeSet;

/// The text of one step on the page. The call's own label, or `main`, is added after `words`.
#[derive(Default)]
struct StepText {
    kind: &'static str,
    words: String,
    call: Option<usize>,
    lines: BTreeSet<usize>,
    /// The step's label in the tree, if it writes something.
    label: Option<String>,
    /// Whether the state, or the place of a failure, is only as it was last seen.
    is_unsure: bool,
    /// The depth of the step's call, if that call was not recorded.
    unrecorded_depth: Option<usize>,
}

/// The JSON list of the recording's steps, with one more for its end.
pub fn steps(recording: &Recording, failure: Option<&str>) -> String {
    let text = recording.steps.iter().map(|step| describe(step, recording));
    list(text.chain([end(recording, failure)]).map(|text| {
        let mut fields = vec![("kind", string(text.kind)), ("words", string(&text.words))];
        fields.push(("call", optional(text.call)));
        fields.push(("lines", list(text.lines.iter().map(usize::to_string))));
        fields.extend(text.is_unsure.then(|| ("isUnsure", "true".into())));
        fields.extend(text.unrecorded_depth.map(|depth| ("unrecordedDepth", depth.to_string())));
        fields.extend(text.label.map(|label| ("label", string(&label))));
        object(&fields)
    }))
}

fn describe(step: &Step, recording: &Recording) -> StepText {
    match step {
        &Step::Call(node) => StepText { kind: "call", call: Some(node), ..StepText::default() },
        &Step::Return(node) => {
            let result = recording.nodes[node].result.as_ref().and_then(labels::result);
            let words = result.map_or("from ".into(), |text| text + " from ");
            StepText { kind: "return", words, call: Some(node), ..StepText::default() }
        }
        Step::Work(work) => {
            let place = if work.may_be_below { "in or below" } else { "in" };
            let label = work.phrases_of_writes().first().map(|phrase| cut(phrase, 26));
            StepText {
                kind: "step",
                words: format!("{}, {place} ", cut_between_items(&work.phrases().join("; "), 120)),
                call: work.node,
                lines: work.writes.iter().filter_map(|write| write.line).collect(),
                label: label.filter(|_| !work.may_be_below),
                is_unsure: work.is_partly_seen,
                unrecorded_depth: None,
            }
        }
    }
}

fn end(recording: &Recording, failure: Option<&str>) -> StepText {
    let open = counted(recording.totals.depth, "call");
    let (kind, words) = match (failure.and_then(|text| text.lines().next()), recording.ending) {
        (Some(first_line), Some(_)) => ("failed", format!("{first_line}, in ")),
        (Some(first_line), None) => ("failed", format!("{first_line}, last seen in ")),
        (None, Some(Ending::Exited)) => ("exit", format!("with {open} open, in ")),
        (None, _) => ("end", "of ".into()),
    };
    let mut lines = BTreeSet::new();
    if let Some(Fault::Panic { place: Some(place), .. }) = &recording.fault {
        lines.insert(place.line);
    }
    // Of a very deep stack only some calls are recorded, and the innermost may not be among them.
    let depth = recording.totals.depth;
    let open_nodes = recording.all_nodes().enumerate().filter(|(_, node)| node.result.is_none());
    let innermost = open_nodes.last().filter(|(_, node)| node.call.depth == depth);
    let call = innermost.map(|(index, _)| index);
    let unrecorded_depth = (call.is_none() && depth > 0).then_some(depth);
    let is_unsure = recording.ending.is_none();
    StepText { kind, words, call, lines, label: None, is_unsure, unrecorded_depth }
}

/// The JSON list of writers. Each has the start of its text in parts, with the step
/// that wrote each.
pub fn writers(recording: &Recording) -> String {
    list(recording.writers().into_iter().map(|writer| {
        let mut parts = Vec::new();
        let mut size = 0;
        let mut last_string = None;
        let all = works(&recording.steps)
            .flat_map(|(step, work)| work.writes.iter().map(move |write| (step, write)));
        for (step, write) in all.filter(|(_, write)| write.writer == writer) {
            size += write.text.len();
            if size > MOST_TEXT {
                break;
            }
            // Mark a gap here: `main` may have added to the string between two recursions, and that
            // is not recorded.
            let (string_now, offset) = write.place.unzip();
            if string_now != last_string && (!parts.is_empty() || offset > Some(0)) {
                parts.push(format!("[null,{step}]"));
            }
            last_string = string_now;
            parts.push(format!("[{},{step}]", string(&write.text)));
        }
        // This name has a space, so that no variable can have it too.
        let name = if writer.is_empty() { "standard output" } else { writer };
        let is_cut = size > MOST_TEXT || recording.output_cut_at.is_some();
        object(&[("name", string(name)), ("parts", list(parts)), ("isCut", is_cut.to_string())])
    }))
}
