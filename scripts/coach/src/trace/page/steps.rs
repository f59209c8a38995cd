//! The steps of a page in words, and the output that each of them adds.

use super::calls::Calls;
use super::json::{list, object, optional, string};
use super::{start_of, MOST_TEXT};
use crate::trace::recording::{Ending, Maker, Recording, Step};
use crate::trace::{labels, tree};
use judge_tests::show::{counted, cut};
use judge_tests::Fault;

/// The page puts the call's own text, or `main`, after `words`.
struct Told {
    kind: &'static str,
    words: String,
    call: Option<usize>,
    /// The line that ran, where that is known.
    line: Option<usize>,
    /// What stands for it in the tree. A call has its own label.
    label: Option<String>,
}

/// One for each step of the recording, and then one for its end.
pub fn steps(recording: &Recording, calls: &Calls, failure: Option<&str>) -> String {
    let told = recording.steps.iter().map(|step| tell(step, recording));
    list(told.chain([end(recording, calls, failure)]).map(|told| {
        let mut fields = vec![("kind", string(told.kind)), ("words", string(&told.words))];
        fields.push(("call", optional(told.call)));
        fields.extend(told.line.map(|line| ("line", line.to_string())));
        fields.extend(told.label.map(|label| ("label", string(&label))));
        object(&fields)
    }))
}

fn tell(step: &Step, recording: &Recording) -> Told {
    let plain = |kind, words, call| Told { kind, words, call, line: None, label: None };
    match step {
        &Step::Call(node) => plain("call", String::new(), Some(node)),
        &Step::Return(node) => {
            let result = recording.nodes[node].result.as_ref().and_then(labels::result);
            plain("return", result.map_or("from ".into(), |text| text + " from "), Some(node))
        }
        Step::Print { by, range, line } => {
            let text = tree::quoted_output(&recording.output[range.clone()]);
            let label = by.node.filter(|_| by.is_exact).map(|_| cut(&format!("prints {text}"), 26));
            Told {
                line: *line,
                label,
                ..plain("print", format!("{text} {}", by_whom(by)), by.node)
            }
        }
        Step::Change { by, changes } => {
            let words: Vec<_> = changes.iter().map(|change| change.words.as_str()).collect();
            plain("change", format!("{}, {}", cut(&words.join("; "), 120), by_whom(by)), by.node)
        }
    }
}

fn by_whom(by: &Maker) -> &'static str {
    if by.is_exact {
        return "in ";
    }
    "in or below "
}

fn end(recording: &Recording, calls: &Calls, failure: Option<&str>) -> Told {
    let open = counted(recording.progress.depth, "call");
    let (kind, words) = match (failure.and_then(|text| text.lines().next()), recording.ending) {
        (Some(first_line), Some(_)) => ("failed", format!("{first_line}, in ")),
        (Some(first_line), None) => ("failed", format!("{first_line}, last seen in ")),
        (None, Some(Ending::Exited)) => ("exit", format!("with {open} open, in ")),
        (None, _) => ("end", "of ".into()),
    };
    let line = match &recording.fault {
        Some(Fault::Panic { place: Some(place), .. }) => Some(place.line),
        _ => None,
    };
    Told { kind, words, call: calls.last_open, line, label: None }
}

/// The output in parts, each with the step at which it shows. A part that no step is known to have
/// printed shows with the next one that is.
pub fn output(recording: &Recording) -> String {
    let output = &recording.output;
    let mut prints = Vec::new();
    for (index, step) in recording.steps.iter().enumerate() {
        if let Step::Print { range, .. } = step {
            prints.extend((range.end <= MOST_TEXT).then_some((range.clone(), index)));
        }
    }
    prints.sort_by_key(|(range, _)| range.start);

    let part =
        |text: &str, step: usize, is_known: bool| format!("[{},{step},{is_known}]", string(text));
    let mut parts = Vec::new();
    let mut shown = 0;
    for (range, step) in prints {
        if range.start > shown {
            parts.push(part(&output[shown..range.start], step, false));
        }
        shown = range.end;
        parts.push(part(&output[range], step, true));
    }
    parts.push(part(&start_of(output)[shown..], recording.steps.len(), false));
    list(parts)
}
