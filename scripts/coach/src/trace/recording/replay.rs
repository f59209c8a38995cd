//! Builds the calls and the steps of a recording from its events.

use super::change::{Change, Seen};
use super::contents::{Contents, Earlier};
use super::{printed, Maker, Node, Object, Recording, Step};
use crate::trace::Holding;
use coach_probes::events::{self, Event, Output, Patch, Unfollowed};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// If so much of the text that an object gathered is in the output, it was gathered to be printed.
const ENOUGH_TEXT: usize = 1000;

pub fn fill(recording: &mut Recording, events: &[Event]) {
    let overview = Overview::of(events, &recording.output);
    let mut replay =
        Replay { recording, overview, open: Vec::new(), contents: Vec::new(), pending: None };
    for (index, event) in events.iter().enumerate() {
        replay.take(index, event);
    }
    replay.end_changes();
    for node in recording.nodes.iter_mut().filter(|node| node.result.is_none()) {
        node.below = recording.progress.calls.saturating_sub(node.call.number);
    }
}

/// What only the whole log can tell.
#[derive(Default)]
struct Overview {
    dropped: BTreeSet<usize>,
    /// The objects that a kept call was given.
    given: BTreeSet<usize>,
    /// The objects of bytes that hold nothing but text, and those whose text was printed.
    letters: BTreeSet<usize>,
    buffers: BTreeSet<usize>,
    /// By the index of its event, where a piece of text is in the real output.
    printed: BTreeMap<usize, Range<usize>>,
}

impl Overview {
    fn of(events: &[Event], output: &str) -> Self {
        let mut overview = Self::default();
        let mut calls = Vec::new();
        let mut pieces = Vec::new();
        let mut histories: Vec<(bool, Vec<&Patch>)> = Vec::new();
        for (index, event) in events.iter().enumerate() {
            match event {
                Event::Call(call) => calls.push(call),
                Event::Dropped(number) => drop(overview.dropped.insert(*number)),
                Event::Output(piece) => pieces.push((index, piece)),
                Event::Object(object) => histories.push((object.is_bytes, vec![&object.contents])),
                Event::Change(change) => histories[change.object].1.push(&change.patch),
                _ => {}
            }
        }
        calls.retain(|call| !overview.dropped.contains(&call.number));
        let parts = calls.iter().flat_map(|call| &call.values).filter_map(|value| value.part);
        overview.given = parts.map(|part| part.object).collect();
        let is_letters = |&object: &usize| histories[object].0 && is_text(&histories[object].1);
        overview.letters = overview.given.iter().copied().filter(is_letters).collect();

        // A string that ever gets shorter holds choices that are taken back, and not output.
        let buffers: BTreeSet<_> = pieces.iter().filter_map(|(_, piece)| piece.buffer).collect();
        let is_output = |&object: &usize| {
            only_grows(&histories[object].1) && is_printed(object, &pieces, output)
        };
        overview.buffers = buffers.into_iter().filter(is_output).collect();
        pieces.retain(|(_, piece)| piece.buffer.is_none_or(|id| overview.buffers.contains(&id)));
        let outermost = calls.iter().filter(|call| call.depth == 1).map(|call| call.number);
        overview.printed = printed::find(&pieces, &outermost.collect::<Vec<_>>(), output);
        overview
    }
}

fn is_text(history: &[&Patch]) -> bool {
    let cells = history.iter().flat_map(|patch| &patch.runs).flat_map(|run| &run.cells);
    let mut bytes = cells.filter_map(|cell| cell.parse::<u8>().ok());
    bytes.clone().any(|byte| byte >= b' ') && bytes.all(|b| matches!(b, 0 | b'\n' | b' '..=b'~'))
}

fn only_grows(history: &[&Patch]) -> bool {
    history.iter().flat_map(|patch| &patch.runs).map(|run| run.row_length).is_sorted()
}

fn is_printed(object: usize, pieces: &[(usize, &Output)], output: &str) -> bool {
    let own = pieces.iter().filter(|(_, piece)| piece.buffer == Some(object));
    let start: String = own.flat_map(|(_, piece)| piece.text.chars()).take(ENOUGH_TEXT).collect();
    !start.trim().is_empty() && output.contains(start.trim())
}

struct Replay<'a> {
    recording: &'a mut Recording,
    overview: Overview,
    /// The open calls of the log. One that is dropped later has no node.
    open: Vec<Option<usize>>,
    /// What each object holds now.
    contents: Vec<Contents>,
    pending: Option<Pending>,
}

/// The changes since the last step.
struct Pending {
    by: Maker,
    /// For each object, its length and its cells before them.
    earlier: BTreeMap<usize, (usize, Earlier)>,
}

impl Replay<'_> {
    fn take(&mut self, index: usize, event: &Event) {
        match event {
            Event::Call(call) if self.overview.dropped.contains(&call.number) => {
                self.open.push(None)
            }
            Event::Call(call) => {
                let node = self.recording.nodes.len();
                let parent = self.open.iter().rev().find_map(|&node| node);
                self.recording.nodes.push(Node {
                    call: call.clone(),
                    parent,
                    below: 0,
                    result: None,
                });
                self.add_step(Step::Call(node));
                self.open.push(Some(node));
            }
            Event::Return(events::Return { below, result }) => {
                let Some(node) = self.open.pop().flatten() else { return };
                self.recording.nodes[node].below = *below;
                self.recording.nodes[node].result = Some(result.clone());
                self.add_step(Step::Return(node));
            }
            Event::Output(piece) => self.add_print(index, piece),
            Event::Object(object) => self.add_object(object),
            Event::Change(change) => self.add_change(change),
            Event::Unfollowed(unfollowed) => {
                self.end_changes();
                self.recording.unfollowed_from.get_or_insert(self.recording.steps.len());
                if *unfollowed == Unfollowed::Everywhere {
                    self.set_unseen(0..self.contents.len());
                }
            }
            Event::Progress(progress) => self.recording.progress = progress.clone(),
            Event::End(end) => {
                self.recording.ending = Some(end.ending);
                self.set_unseen(end.unseen.iter().copied());
            }
            Event::Dropped(_) | Event::Revealed(_) => {}
        }
    }

    fn set_unseen(&mut self, objects: impl Iterator<Item = usize>) {
        for number in objects {
            if let Some(Some(object)) = self.recording.objects.get_mut(number) {
                object.is_unseen_at_the_end = true;
            }
        }
    }

    fn add_step(&mut self, step: Step) {
        self.end_changes();
        self.recording.steps.push(step);
    }

    /// The innermost open call with a node that is the maker, or is above it.
    fn maker(&self, maker: events::Maker) -> Maker {
        let number = |node: usize| self.recording.nodes[node].call.number;
        let node = self.open.iter().rev().flatten().copied().find(|&n| number(n) <= maker.call);
        Maker { node, is_exact: maker.is_certain && node.map_or(0, number) == maker.call }
    }

    fn add_print(&mut self, index: usize, piece: &Output) {
        let Some(range) = self.overview.printed.get(&index).cloned() else { return };
        let by = self.maker(piece.maker);
        self.end_changes();
        match self.recording.steps.last_mut() {
            Some(Step::Print { by: last_by, range: last, line })
                if (*last_by, last.end, *line) == (by, range.start, piece.line) =>
            {
                last.end = range.end;
            }
            _ => self.add_step(Step::Print { by, range, line: piece.line }),
        }
    }

    fn add_object(&mut self, object: &events::Object) {
        let number = self.contents.len();
        let mut first = Contents::default();
        if !self.overview.given.contains(&number) {
            self.contents.push(first);
            return self.recording.objects.push(None);
        }
        first.apply(&object.contents, self.overview.letters.contains(&number), None);
        self.contents.push(first.clone());
        let slot = &self.recording.source.functions[object.function].slots[object.slot];
        self.recording.objects.push(Some(Object {
            name: slot.name.clone(),
            is_by_value: slot.holding == Holding::Owned,
            shape: object.shape,
            first,
            is_output: self.overview.buffers.contains(&number),
            is_unseen_at_the_end: false,
        }));
    }

    fn add_change(&mut self, events::Change { maker, object, patch }: &events::Change) {
        let Some(&Object { shape, is_output: false, .. }) = self.recording.object(*object) else {
            return;
        };
        let by = self.maker(*maker);
        if self.pending.as_ref().is_some_and(|pending| pending.by.node != by.node) {
            self.end_changes();
        }
        let pending = self.pending.get_or_insert(Pending { by, earlier: BTreeMap::new() });
        pending.by.is_exact &= by.is_exact;
        let contents = &mut self.contents[*object];
        let (_, earlier) =
            pending.earlier.entry(*object).or_insert((contents.length(shape), Earlier::new()));
        contents.apply(patch, self.overview.letters.contains(object), Some(earlier));
    }

    fn end_changes(&mut self) {
        let Some(Pending { by, earlier }) = self.pending.take() else { return };
        let mut changes = Vec::new();
        for (object, (length, cells)) in earlier {
            let now = self.as_seen_by(by, object);
            changes.extend(now.and_then(|now| Change::new(object, cells, length, &now)));
        }
        if !changes.is_empty() {
            self.recording.steps.push(Step::Change { by, changes });
        }
    }

    /// A call knows an object by the name of its own slot, and counts from the start of its slice.
    fn as_seen_by(&self, by: Maker, number: usize) -> Option<Seen<'_>> {
        let Object { name, shape, .. } = self.recording.object(number)?;
        let mut seen = Seen { name, shape: *shape, start: 0, contents: &self.contents[number] };
        let Some(node) = by.node else { return Some(seen) };
        let call = &self.recording.nodes[node].call;
        let slots = self.recording.function(call).slots.iter().zip(&call.values);
        let parts = slots.filter_map(|(slot, value)| Some((slot, value.part?)));
        let own: Vec<_> = parts.filter(|(_, part)| part.object == number).collect();
        if let [(slot, part)] = own[..] {
            seen.name = &slot.name;
            seen.start = part.start;
        }
        Some(seen)
    }
}
