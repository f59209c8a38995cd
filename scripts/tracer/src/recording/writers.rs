//! Finds what is written to: stdout, an `io::Write`, or a string that only grows.

use super::{works, Node, Object, Recording, Step, Work};
use crate::instrument::{Function, Holding, Slot, Source};
use std::collections::HashSet;
use std::mem::take;

pub struct Write {
    /// The call's name for the writer, or an empty text for stdout.
    pub writer: String,
    pub text: String,
    /// The source line that wrote the text, if that is known.
    pub line: Option<usize>,
    /// For a string: the index of its object, and the byte at which this text starts.
    pub place: Option<(usize, usize)>,
}

/// Turns the changes of strings that only grow into writes. Other strings hold choices, not output.
pub fn turn_growth_into_writes(steps: &mut [Step], objects: &[Object]) {
    for step in steps {
        let Step::Work(Work { changes, writes, .. }) = step else { continue };
        for change in take(changes) {
            match change.added {
                Some(text) if objects[change.object].only_grows => {
                    let place = Some((change.object, change.length_before));
                    writes.push(Write { writer: change.name, text, line: None, place });
                }
                _ => changes.push(change),
            }
        }
    }
}

/// The (function, slot) pairs that hold a growing string, or a `&mut` that the function writes to.
pub fn slots(
    source: &Source,
    nodes: &[Node],
    steps: &[Step],
    objects: &[Object],
) -> HashSet<(usize, usize)> {
    let mut found = HashSet::new();
    for Node { call, parts, .. } in nodes {
        for part in parts {
            let object = &objects[part.object];
            found.extend(
                (object.has_changed && object.only_grows).then_some((call.function, part.slot)),
            );
        }
    }
    for (_, Work { node, writes, .. }) in works(steps) {
        let Some(index) = node.map(|node| nodes[node].call.function) else { continue };
        let Function { slots, lines, .. } = &source.functions[index];
        for write in
            writes.iter().filter(|write| write.line.is_some_and(|line| lines.contains(&line)))
        {
            let is_it = |slot: &Slot| slot.holding == Holding::Mutable && slot.name == write.writer;
            found.extend(slots.iter().position(is_it).map(|slot| (index, slot)));
        }
    }
    found
}

impl Recording {
    pub fn writers(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for write in works(&self.steps).flat_map(|(_, work)| &work.writes) {
            if !names.contains(&&*write.writer) {
                names.push(&*write.writer);
            }
        }
        names
    }
}
