//! Each sink keeps its own text: stdout, a writer, or a string that only grows. None is searched for
//! in the real output.

use super::{works, Recording, Step, Work};
use std::collections::HashSet;
use std::mem::take;

pub struct Write {
    /// What the call calls the sink. It is empty for stdout.
    pub sink: String,
    pub text: String,
    /// The line that wrote it, if that is known.
    pub line: Option<usize>,
}

/// A string that ever changes in another way holds choices that are taken back, and is no sink.
pub fn turn_growth_into_writes(steps: &mut [Step]) {
    let changes = works(steps).flat_map(|(_, work)| &work.changes);
    let others: HashSet<_> =
        changes.filter(|one| one.added.is_none()).map(|one| one.name.clone()).collect();
    for step in steps {
        let Step::Work(Work { changes, writes, .. }) = step else { continue };
        for change in take(changes) {
            match change.added {
                Some(text) if !others.contains(&change.name) => {
                    writes.push(Write { sink: change.name, text, line: None });
                }
                _ => changes.push(change),
            }
        }
    }
}

pub fn names(steps: &[Step]) -> Vec<&str> {
    let mut names = Vec::new();
    for write in works(steps).flat_map(|(_, work)| &work.writes) {
        if !names.contains(&&*write.sink) {
            names.push(&*write.sink);
        }
    }
    names
}

impl Recording {
    /// In the order in which they were first written to.
    pub fn sinks(&self) -> Vec<&str> {
        names(&self.steps)
    }

    /// What was written to a sink, each with its step.
    pub fn writes_to<'a>(
        &'a self,
        sink: &'a str,
    ) -> impl Iterator<Item = (usize, &'a Work, &'a Write)> {
        works(&self.steps).flat_map(move |(step, work)| {
            work.writes
                .iter()
                .filter(move |write| write.sink == sink)
                .map(move |write| (step, work, write))
        })
    }

    /// The call and the line that made this byte of the output. They are known only if just one
    /// sink that the calls wrote to has a text that is the whole output, or the end of it.
    pub fn printer_of(&self, byte: usize) -> Option<(usize, Option<usize>)> {
        let start_of = |sink| {
            let text: String = self.writes_to(sink).map(|(.., write)| &*write.text).collect();
            let before = self.output.trim_end().strip_suffix(text.trim_end())?;
            let is_by_calls = self.writes_to(sink).any(|(_, work, _)| work.node.is_some());
            is_by_calls.then_some((sink, before.len()))
        };
        let found: Vec<_> = self.sinks().into_iter().filter_map(start_of).collect();
        let (&[(sink, start)], None) = (&found[..], self.output_cut_at) else { return None };
        let mut left = byte.checked_sub(start)?;
        for (_, work, write) in self.writes_to(sink) {
            if left < write.text.len() {
                return Some((work.node.filter(|_| !work.may_be_below)?, write.line));
            }
            left -= write.text.len();
        }
        None
    }
}
