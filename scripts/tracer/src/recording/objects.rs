//! Finds which snapshots are of one object. It runs nothing, and reads no file.
//!
//! An address counts only while an open call has borrowed what is there. So what a call is given is
//! compared with what its own caller holds, and anything else is a new object.

use super::contents::{Contents, Rows};
use crate::events::{Shape, Snapshot, Span};
use crate::instrument::{Holding, Slot};
use std::collections::BTreeMap;

/// A table, or anything else that calls can change.
pub struct Object {
    pub shape: Shape,
    pub first: Contents,
    /// Whether the object holds bytes, each of which was at first a letter or 0.
    pub is_letters: bool,
    /// Whether the table was passed by value, and so is known only as it was given.
    pub is_by_value: bool,
    /// Whether the object may have changed after its last recorded change.
    pub is_unseen_at_the_end: bool,
    /// Whether a call's result kept the object borrowed, so that it could not be read
    /// at the return.
    pub is_unseen_at_returns: bool,
    pub has_changed: bool,
    /// Whether every change so far has appended text to the object.
    pub only_grows: bool,
}

/// An object's contents before one step, and how much of the object was seen in that step.
pub struct Seen {
    pub before: Contents,
    pub may_be_below: bool,
    /// Whether all that the running call holds of the object was seen, and not only a slice of
    /// that.
    pub is_whole: bool,
}

/// The items, or the rows, of an object that a call was given in one of its slots.
#[derive(Clone, Copy)]
pub struct Part {
    pub slot: usize,
    pub object: usize,
    /// The start and the length of a slice, or `None` for the whole object.
    pub slice: Option<(usize, usize)>,
}

/// What an open call has borrowed.
struct Borrow {
    part: Part,
    span: Span,
    is_mutable: bool,
    /// Whether a `Vec`'s items may have moved since they were seen, so that their address
    /// proves nothing.
    may_have_moved: bool,
    /// Whether a deeper call may have changed the object unseen.
    may_have_changed_below: bool,
    is_new: bool,
}

#[derive(Default)]
pub struct Objects<'a> {
    pub rows: Rows<'a>,
    pub all: Vec<Object>,
    pub now: Vec<Contents>,
    pub seen: BTreeMap<usize, Seen>,
    /// The borrows of each open call, outermost first.
    borrows: Vec<Vec<Borrow>>,
}

impl Objects<'_> {
    /// Records the start of a call.
    /// If a table differs from when it was last seen, the caller changed it.
    pub fn enter(&mut self, snapshots: &[Snapshot], slots: &[Slot]) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut borrows = Vec::new();
        for snapshot in snapshots {
            let holding = slots[snapshot.slot].holding;
            let is_mutable = holding == Holding::Mutable;
            let known = if holding == Holding::Owned { None } else { self.see(snapshot) };
            let part = known.unwrap_or_else(|| self.add(snapshot, holding));
            parts.push(part);
            if holding != Holding::Owned {
                borrows.push(Borrow {
                    part,
                    span: snapshot.span,
                    is_mutable,
                    may_have_moved: is_mutable && snapshot.span.owner.is_some(),
                    may_have_changed_below: !is_mutable,
                    is_new: known.is_none(),
                });
            }
        }
        self.borrows.push(borrows);
        parts
    }

    /// Records a return.
    /// `snapshots` is `None` if the call's borrowed values could not be read again.
    pub fn leave(&mut self, snapshots: Option<&[Snapshot]>) {
        for snapshot in snapshots.into_iter().flatten() {
            self.see(snapshot);
        }
        let mut given_back = self.borrows.pop().unwrap_or_default();
        given_back.retain(|borrow| !borrow.is_mutable || snapshots.is_some());
        for borrow in given_back.iter().filter(|borrow| borrow.is_new) {
            self.all[borrow.part.object].is_unseen_at_the_end = false;
        }
        for borrow in self.borrows.last_mut().into_iter().flatten() {
            borrow.may_have_changed_below |=
                !given_back.iter().any(|other| other.part.object == borrow.part.object);
        }
    }

    pub fn miss_calls(&mut self) {
        for borrow in self.borrows.last_mut().into_iter().flatten() {
            borrow.may_have_changed_below = true;
        }
    }

    /// Records a table just before it is sliced.
    /// Its address is then certain, so the slice can be found inside it.
    pub fn before_slicing(&mut self, snapshot: &Snapshot) {
        self.see(snapshot);
        for borrow in self.borrows.last_mut().into_iter().flatten() {
            borrow.may_have_moved &= borrow.span != snapshot.span;
        }
    }

    pub fn see_at_the_end(&mut self, snapshot: &Snapshot) {
        if let Some(Part { object, slice: None, .. }) = self.see(snapshot) {
            self.all[object].is_unseen_at_the_end = false;
        }
    }

    fn add(&mut self, snapshot: &Snapshot, holding: Holding) -> Part {
        let first = self.rows.contents(snapshot);
        let is_letter = |cell: &String| matches!(cell.parse(), Ok(0 | b'\n' | b' '..=b'~'));
        let is_letters =
            snapshot.is_bytes && first.rows.iter().flat_map(|row| &row.cells).all(is_letter);
        self.now.push(first.clone());
        self.all.push(Object {
            shape: snapshot.shape,
            first,
            is_letters,
            is_by_value: holding == Holding::Owned,
            is_unseen_at_the_end: holding == Holding::Mutable,
            is_unseen_at_returns: false,
            has_changed: false,
            only_grows: true,
        });
        Part { slot: snapshot.slot, object: self.all.len() - 1, slice: None }
    }

    /// Updates the object that a snapshot shows, if the running call has borrowed it or a slice of
    /// it.
    fn see(&mut self, snapshot: &Snapshot) -> Option<Part> {
        let Snapshot { slot, shape, span, .. } = *snapshot;
        let borrows = self.borrows.last_mut()?.iter_mut();
        let mut of_its_shape = borrows.filter(|borrow| self.all[borrow.part.object].shape == shape);
        let (start, borrow) =
            of_its_shape.find_map(|borrow| Some((borrow.place_of(span)?, borrow)))?;
        let is_all_of_it = span.owner.is_some() || span.length == borrow.span.length;
        let object = borrow.part.object;
        let slice = match borrow.part.slice {
            None if is_all_of_it => None,
            own => Some((own.map_or(0, |(start, _)| start) + start, span.length)),
        };

        let now = &mut self.now[object];
        let seen = self.seen.entry(object);
        let seen = seen.or_insert_with(|| Seen {
            before: now.clone(),
            may_be_below: false,
            is_whole: false,
        });
        seen.may_be_below |= borrow.may_have_changed_below;
        seen.is_whole |= is_all_of_it;
        match slice {
            None => *now = self.rows.contents(snapshot),
            Some((start, _)) if borrow.is_mutable => {
                now.overlay(&self.rows.contents(snapshot), start, shape)
            }
            Some(_) => {}
        }
        borrow.may_have_changed_below &= !(is_all_of_it && borrow.is_mutable);
        if span.owner.is_some() {
            borrow.span = span;
            borrow.may_have_moved = borrow.is_mutable;
        }
        Some(Part { slot, object, slice })
    }
}

impl Borrow {
    /// The index within this borrow at which `span` starts, or `None` if the span lies outside it.
    fn place_of(&self, span: Span) -> Option<usize> {
        let own = self.span;
        if span.owner.is_some() {
            return (span.owner == own.owner).then_some(0);
        }
        let start = span.address.checked_sub(own.address)?.checked_div(own.item_size)?;
        let is_inside = start <= own.length && span.length <= own.length - start;
        (is_inside && span.item_size == own.item_size && !self.may_have_moved).then_some(start)
    }
}
