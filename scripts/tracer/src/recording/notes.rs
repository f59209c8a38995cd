//! Says what a recording leaves out.

use super::replay::Replay;
use super::Shape;
use crate::events::{ValueKind, MOST_COLUMNS, MOST_ITEMS, MOST_ROWS};
use crate::instrument::Detail;
use judge_tests::base::show::grouped;
use std::collections::{BTreeSet, HashSet};

pub fn of(replay: &Replay, output_slots: &HashSet<(usize, usize)>, detail: Detail) -> Vec<String> {
    let mut notes = BTreeSet::new();
    for node in &replay.nodes {
        let slots = &replay.source.functions[node.call.function].slots;
        let is_writer = |slot| output_slots.contains(&(node.call.function, slot));
        for (index, (slot, value)) in slots.iter().zip(&node.call.values).enumerate() {
            let why = match value.kind {
                _ if is_writer(index) => continue,
                ValueKind::WithoutDebug => "if its type is yours, derive Debug to see it",
                ValueKind::Failed => "its Debug panicked in a probe",
                _ => continue,
            };
            notes.insert(format!("`{}` is not shown: {why}", slot.name));
        }
        for part in node.parts.iter().filter(|part| part.slice.is_none()) {
            let (name, object) = (&slots[part.slot].name, &replay.objects.all[part.object]);
            let states = [&object.first, &replay.objects.now[part.object]];
            if states.iter().any(|state| state.is_cut(object.shape)) && !is_writer(part.slot) {
                let start = match object.shape {
                    Shape::Grid => format!("{MOST_ROWS} rows and {MOST_COLUMNS} columns"),
                    Shape::Text => format!("{} bytes", grouped(MOST_ITEMS)),
                    _ => format!("{} items", grouped(MOST_ITEMS)),
                };
                notes.insert(format!("of `{name}`, only the first {start} are followed"));
            }
        }
    }
    let mut notes = Vec::from_iter(notes);
    if replay.unfollowed_from.is_some() {
        notes.push(
            "following every change took too long, so later ones are not shown one by one".into(),
        );
    }
    if let Some(calls) = replay.output_cut_at.filter(|&calls| calls < replay.totals.calls) {
        notes.push(format!("what is written after call {} is not all recorded", grouped(calls)));
    }
    if detail == Detail::Plain {
        notes.push(
            "output, changes and results are left out: the copy that records them does not compile"
                .into(),
        );
    }
    notes
}
