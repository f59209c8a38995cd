//! Says what a recording leaves out.

use super::{Recording, Shape, Step};
use crate::trace::instrument::Detail;
use coach_probes::events::{Kind, MOST_COLUMNS, MOST_ITEMS, MOST_ROWS};
use judge_tests::show::grouped;

pub fn of(recording: &Recording, detail: Detail) -> Vec<String> {
    let mut notes = Vec::new();
    let mut add = |note: String| {
        if !notes.contains(&note) {
            notes.push(note);
        }
    };
    for call in recording.calls() {
        for (slot, value) in recording.function(call).slots.iter().zip(&call.values) {
            let name = &slot.name;
            match value.kind {
                Kind::WithoutDebug => {
                    add(format!(
                        "`{name}` is not shown: if its type is yours, derive Debug to see it"
                    ));
                }
                Kind::Failed => {
                    add(format!("`{name}` is not shown: its Debug panicked in a probe"))
                }
                _ => {}
            }
        }
    }

    let mut longest: Vec<_> = recording.objects.iter().map(|_| 0).collect();
    for step in &recording.steps {
        let Step::Change { changes, .. } = step else { continue };
        for change in changes {
            longest[change.object] = longest[change.object].max(change.length);
        }
    }
    for (object, longest) in recording.objects.iter().zip(longest) {
        let Some(object) = object.as_ref().filter(|object| !object.is_output) else { continue };
        let (most, start) = match object.shape {
            Shape::Grid => (MOST_ROWS, format!("{MOST_ROWS} rows and {MOST_COLUMNS} columns")),
            _ => (MOST_ITEMS, format!("{} items", grouped(MOST_ITEMS))),
        };
        if object.first.is_cut() || longest > most {
            add(format!("of `{}`, only the first {start} are followed", object.name));
        }
    }
    if recording.unfollowed_from.is_some() {
        add("following every change took too long, so later ones are not shown one by one".into());
    }

    let left_out = match detail {
        Detail::Thorough => return notes,
        Detail::Full => "the state at a panic or an exit, and changes beside a slice,",
        Detail::Results => "output and changes",
        Detail::Plain => "output, changes and results",
    };
    notes.push(format!("{left_out} are left out: the copy that records them does not compile"));
    notes
}
