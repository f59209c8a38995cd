//! Builds the calls and the steps of a recording from its events.

use super::objects::{Objects, Seen};
use super::wording::{self, Named};
use super::{writers, Change, Ending, Node, Shape, Step, Totals, Work, Write};
use crate::events::{CallStart, Event, Observation, Return, Written};
use crate::instrument::{Holding, Source};
use std::collections::BTreeSet;
use std::mem::take;

pub struct Replay<'a> {
    pub source: &'a Source,
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    pub objects: Objects<'a>,
    pub unfollowed_from: Option<usize>,
    pub output_cut_at: Option<usize>,
    pub totals: Totals,
    pub ending: Option<Ending>,
    /// The indexes of the open calls that have nodes, outermost first.
    open: Vec<usize>,
    open_without_node: usize,
    calls: usize,
    /// What has been changed and written since the last call or return.
    work: Work,
    /// The (call, object) pairs whose last change was seen only in a slice.
    half_seen: BTreeSet<(Option<usize>, usize)>,
}

impl<'a> Replay<'a> {
    pub fn of(source: &'a Source, events: &'a [Event]) -> Self {
        let mut replay = Self {
            source,
            nodes: Vec::new(),
            steps: Vec::new(),
            objects: Objects::default(),
            unfollowed_from: None,
            output_cut_at: None,
            totals: Totals::default(),
            ending: None,
            open: Vec::new(),
            open_without_node: 0,
            calls: 0,
            work: Work::default(),
            half_seen: BTreeSet::new(),
        };
        let mut dropped = BTreeSet::new();
        for event in events {
            if let Event::Dropped(number) = event {
                dropped.insert(*number);
            }
        }
        for event in events {
            replay.take(event, &dropped);
        }
        replay.end_work();
        for &node in &replay.open {
            let node = &mut replay.nodes[node];
            node.below = replay.totals.calls.saturating_sub(node.call.number);
        }
        writers::turn_growth_into_writes(&mut replay.steps, &replay.objects.all);
        replay
    }

    /// Nodes for the open calls that were not kept, as a chain below the innermost open node.
    pub fn unkept_nodes(&self) -> Vec<Node> {
        let mut parent = self.open.last().copied();
        let depth = parent.map_or(0, |node| self.nodes[node].call.depth);
        let mut unkept = Vec::new();
        for call in self.totals.open.iter().filter(|call| call.depth > depth) {
            let below = self.totals.calls.saturating_sub(call.number);
            unkept.push(Node {
                call: call.clone(),
                parent,
                below,
                result: None,
                parts: Vec::new(),
            });
            parent = Some(self.nodes.len() + unkept.len() - 1);
        }
        unkept
    }

    fn take(&mut self, event: &'a Event, dropped: &BTreeSet<usize>) {
        match event {
            Event::CallStart(entry) if dropped.contains(&entry.call.number) => {
                self.open_without_node += 1
            }
            Event::Return(_) if self.open_without_node > 0 => self.open_without_node -= 1,
            Event::Slicing(_) if self.open_without_node > 0 => {}
            Event::CallStart(entry) => self.enter(entry),
            Event::Return(event) => self.leave(event),
            Event::Slicing(Observation { calls, snapshots }) => {
                self.count(*calls);
                snapshots.iter().for_each(|snapshot| self.objects.before_slicing(snapshot));
            }
            Event::FinalObservation(Observation { calls, snapshots }) => {
                self.count(*calls);
                snapshots.iter().for_each(|snapshot| self.objects.see_at_the_end(snapshot));
            }
            Event::LoggedRow(row) => self.objects.rows.add(row),
            Event::Written(output) if output.text.is_empty() => {}
            Event::Written(Written { call, writer, line, text }) => {
                let running = self.open.last().map_or(0, |&node| self.nodes[node].call.number);
                self.work.may_be_below |= *call != running;
                self.work.writes.push(Write {
                    writer: writer.clone(),
                    text: text.clone(),
                    line: Some(*line),
                    place: None,
                });
            }
            Event::OutputCut(calls) => drop(self.output_cut_at.get_or_insert(*calls)),
            Event::Totals(totals) => self.totals = totals.clone(),
            Event::End(ending) => self.ending = Some(*ending),
            Event::Dropped(_) | Event::FoundRecursive(_) => {}
        }
    }

    fn count(&mut self, calls: usize) {
        if calls > self.calls {
            self.objects.miss_calls();
        }
        self.calls = calls;
    }

    fn enter(&mut self, CallStart { call, snapshots }: &CallStart) {
        self.count(call.number - 1);
        self.calls = call.number;
        let slots = &self.source.functions[call.function].slots;
        let parts = self.objects.enter(snapshots.as_deref().unwrap_or_default(), slots);
        self.end_work();
        if snapshots.is_none() {
            self.unfollowed_from.get_or_insert(self.steps.len());
        }
        let parent = self.open.last().copied();
        self.open.push(self.nodes.len());
        self.steps.push(Step::Call(self.nodes.len()));
        self.nodes.push(Node { call: call.clone(), parent, below: 0, result: None, parts });
    }

    fn leave(&mut self, Return { below, result, snapshots }: &Return) {
        let Some(&node) = self.open.last() else { return };
        self.count(self.nodes[node].call.number + below);
        let function = &self.source.functions[self.nodes[node].call.function];
        for part in self.nodes[node].parts.iter().filter(|_| !function.ends_its_borrows) {
            let is_mutable = function.slots[part.slot].holding == Holding::Mutable;
            self.objects.all[part.object].is_unseen_at_returns |= is_mutable;
        }
        self.objects.leave(snapshots.as_deref());
        self.end_work();
        self.open.pop();
        self.steps.push(Step::Return(node));
        self.nodes[node].below = *below;
        self.nodes[node].result = Some(result.clone());
    }

    fn end_work(&mut self) {
        let mut work = Work { node: self.open.last().copied(), ..take(&mut self.work) };
        for (object, Seen { before, may_be_below, is_whole }) in take(&mut self.objects.seen) {
            // If the last change was seen only in a slice, this one may be incomplete too: it may
            // have undone the part that was not seen.
            let was_half_seen = is_whole && self.half_seen.remove(&(work.node, object));
            let Some(mut change) = self.change(object, &before) else { continue };
            self.objects.all[object].has_changed = true;
            self.objects.all[object].only_grows &= change.added.is_some();
            if change.added.as_ref().is_some_and(|text| before.length + text.len() < change.length)
            {
                self.output_cut_at.get_or_insert(self.calls.saturating_sub(1));
            }
            if change.added.as_deref() == Some("") {
                continue;
            }
            if !is_whole {
                self.half_seen.insert((work.node, object));
                work.is_partly_seen = true;
            }
            if !is_whole || was_half_seen {
                change.words += " (at least)";
            }
            work.may_be_below |= may_be_below;
            work.changes.push(change);
        }
        if !work.changes.is_empty() || !work.writes.is_empty() {
            self.steps.push(Step::Work(work));
        }
    }

    /// The change in an object, under the running call's name for it. `None` if it is unchanged.
    fn change(&self, number: usize, before: &super::Contents) -> Option<Change> {
        let (object, now) = (&self.objects.all[number], &self.objects.now[number]);
        let cells = before.changes_to(now);
        // A long value can change beyond the part that is shown, and then only its
        // logged rows differ.
        let is_hidden =
            matches!(object.shape, Shape::Single | Shape::Text) && before.logged != now.logged;
        if cells.is_empty() && before.length == now.length && !is_hidden {
            return None;
        }
        let Node { call, parts, .. } = &self.nodes[*self.open.last()?];
        let slots = &self.source.functions[call.function].slots;
        let own = parts.iter().filter(|part| part.object == number);
        let views: Vec<_> = own
            .map(|part| Named { name: &slots[part.slot].name, slice: part.slice, object, now })
            .collect();
        let mut added = None;
        if object.shape == Shape::Text && now.length > before.length {
            let rows = &self.objects.rows;
            added = rows.text(now).strip_prefix(&rows.text(before)).map(String::from);
        }
        Some(Change {
            object: number,
            name: views.first()?.name.into(),
            words: wording::of_change(&cells, before.length, &views),
            cells,
            length_before: before.length,
            length: now.length,
            added,
        })
    }
}
