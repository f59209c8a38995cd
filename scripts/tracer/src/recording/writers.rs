//! Each writer keeps its own text: stdout, a writer, or a string that only grows. None is searched for
//! in the real output.

use super::replay::Replay;
use super::{works, Node, Object, Recording, Step, Work};
use crate::instrument::{Function, Holding, Slot};
use std::collections::HashSet;
use std::mem::take;

pub struct Write {
    /// What the call calls the writer. It is empty for stdout.
    pub writer: String,
    pub text: String,
    /// The line that wrote it, if that is known.
    pub line: Option<usize>,
    /// For a string: its object, and the byte at which the text starts.
    pub place: Option<(usize, usize)>,
}

/// A string that ever changes in another way holds choices that are taken back, and is no writer.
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

/// The functions and slots that hold a writer: a string that was seen to grow, or a `&mut` that the
/// function's own body writes to. Another variable of the same name is no evidence.
pub fn slots(replay: &Replay) -> HashSet<(usize, usize)> {
    let mut found = HashSet::new();
    for Node { call, parts, .. } in &replay.nodes {
        for part in parts {
            let object = &replay.objects.all[part.object];
            found.extend(
                (object.has_changed && object.only_grows).then_some((call.function, part.slot)),
            );
        }
    }
    for (_, Work { node, writes, .. }) in works(&replay.steps) {
        let Some(index) = node.map(|node| replay.nodes[node].call.function) else { continue };
        let Function { slots, lines, .. } = &replay.source.functions[index];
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
    /// In the order in which they were first written to.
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
