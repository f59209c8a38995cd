//! Follows the tables, and all else that calls can change, from one call to the next.
//!
//! An object is known by its address, which holds while the call that brought it is open. It is
//! compared whenever a call shows it. What differs was changed by the call that ran in between.

use crate::copy::{Copy, Sight};
use crate::events::{Change, Event, Maker, Object, Part, Purpose, Shape, Unfollowed, Value};
use crate::log::Log;
use crate::probe::{Slot, View};
use crate::tables::Place;

/// The work that may go into comparing inside the recursion, and as much again outside it.
/// See `Place::cost`.
const BUDGET: usize = 1_500_000_000;
const BUDGET_OF_A_LOOK: usize = 100_000_000;
/// So many objects of outermost calls that have returned are remembered.
const MOST_RESTING: usize = 16;

struct Followed {
    id: usize,
    place: Place,
    /// That of the call that brought it. It is 0 once that outermost call has returned.
    depth: usize,
    is_lent: bool,
    copy: Copy,
    /// [`Objects::blind_spots`] when it was last seen.
    seen_at: usize,
    /// Whether the latest look saw all of it.
    is_fresh: bool,
}

pub struct Objects {
    followed: Vec<Followed>,
    count: usize,
    /// A page draws the tables that cannot change, too.
    follows_all_tables: bool,
    /// How often a call could change an object without showing it.
    blind_spots: usize,
    budget: usize,
    cost: usize,
    unfollowed: Option<Unfollowed>,
}

/// A moment at which some slots are shown.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The call that has been running, and its depth. Both are 0 outside the recursion.
    pub call: usize,
    pub depth: usize,
    pub is_kept: bool,
}

impl Objects {
    pub fn new(purpose: Purpose) -> Self {
        Self {
            followed: Vec::new(),
            count: 0,
            follows_all_tables: purpose == Purpose::Page,
            blind_spots: 0,
            budget: if let Purpose::Look(_) = purpose { BUDGET_OF_A_LOOK } else { BUDGET },
            cost: 0,
            unfollowed: None,
        }
    }

    /// Whether slots are still compared where a call of this depth begins and returns.
    pub fn follows(&self, depth: usize) -> bool {
        match self.unfollowed {
            None => true,
            Some(Unfollowed::Inside) => depth <= 1,
            Some(Unfollowed::Everywhere) => false,
        }
    }

    /// A call begins whose slots are not compared, or not when it returns.
    pub fn miss_call(&mut self) {
        self.blind_spots += 1;
    }

    /// A call begins. Each of its values learns which part of an object it is.
    pub fn enter(
        &mut self,
        caller: Moment,
        function: usize,
        slots: &[Slot],
        values: &mut [Value],
        log: &mut Log,
    ) {
        self.look(caller, slots, log);
        let mut is_blind = false;
        for (index, slot) in slots.iter().enumerate() {
            let Some(place) = place_of(slot.view()) else { continue };
            let is_lent = matches!(slot, Slot::Lent(_));
            let found = self.find(slot, caller.depth);
            let (at, sight) = match found {
                Some(found) => found,
                None if is_lent || (self.follows_all_tables && place.shape != Shape::Single) => {
                    // It may be a row or a field of another object, which then changes with it.
                    is_blind |= is_lent && caller.depth > 0;
                    self.add(slot.view(), place, caller.depth + 1, function, index, log);
                    (self.followed.len() - 1, Sight::Whole)
                }
                None => continue,
            };
            let object = &mut self.followed[at];
            object.is_lent |= is_lent;
            object.depth = object.depth.max(1);
            let length = place.span.length;
            let start = if let Sight::From(start) = sight { start } else { 0 };
            let is_whole = length == object.place.span.length;
            values[index].part = Some(Part { object: object.id, start, length, is_whole });
            if let Slot::Owned(_) = slot {
                self.followed.pop();
            }
        }
        is_blind |= slots.iter().any(|slot| matches!(slot, Slot::Lent(View::WithoutDebug)));
        self.blind_spots += usize::from(is_blind);
        for object in &mut self.followed {
            let is_given = |value: &Value| value.part.is_some_and(|part| part.object == object.id);
            if values.iter().any(is_given) {
                object.seen_at = self.blind_spots;
            }
        }
    }

    /// Compares the slots that are parts of objects.
    pub fn look(&mut self, moment: Moment, slots: &[Slot], log: &mut Log) {
        for object in &mut self.followed {
            object.is_fresh = false;
        }
        self.look_more(moment, slots, log);
    }

    /// The same, as a part of the latest look.
    pub fn look_more(&mut self, moment: Moment, slots: &[Slot], log: &mut Log) {
        for slot in slots {
            let Some((at, sight)) = self.find(slot, moment.depth) else { continue };
            let Some(place) = place_of(slot.view()) else { continue };
            let object = &mut self.followed[at];
            let can_differ = object.is_lent || moment.depth == 0;
            // The calls before one that is not kept may have changed the rest of the object.
            if !can_differ || (sight != Sight::Whole && !moment.is_kept) {
                continue;
            }
            let is_certain = object.seen_at == self.blind_spots;
            let maker = Maker { call: moment.call, is_certain };
            object.seen_at = self.blind_spots;
            if sight == Sight::Whole {
                object.note_growth(slot.view(), maker, log);
                object.place = Place { owner: place.owner.or(object.place.owner), ..place };
                object.is_fresh = true;
            }
            if let Some(patch) = object.copy.update(slot.view(), sight, &mut self.cost) {
                log.add(&Event::Change(Change { maker, object: object.id, patch }));
            }
        }
        self.check_budget(log);
    }

    /// The call of this depth has returned.
    pub fn leave(&mut self, depth: usize) {
        while depth > 1 && self.followed.last().is_some_and(|object| object.depth >= depth) {
            self.followed.pop();
        }
        if depth == 1 {
            self.followed.drain(..self.followed.len().saturating_sub(MOST_RESTING));
            for object in &mut self.followed {
                object.depth = 0;
            }
        }
    }

    /// The objects that may have changed since they were last seen.
    pub fn unseen(&self) -> Vec<usize> {
        let mut ids = Vec::new();
        for object in &self.followed {
            let is_in_use = object.depth > 0 && !object.is_fresh;
            if object.is_lent && (is_in_use || object.seen_at != self.blind_spots) {
                ids.push(object.id);
            }
        }
        ids
    }

    fn add(
        &mut self,
        view: &View,
        place: Place,
        depth: usize,
        function: usize,
        slot: usize,
        log: &mut Log,
    ) {
        let mut copy = Copy::default();
        let contents = copy.update(view, Sight::Whole, &mut self.cost).unwrap_or_default();
        let has_bytes = place.height() > 0 && view.table().is_some_and(|t| t.bytes(0).is_some());
        let is_bytes = has_bytes && place.shape != Shape::Text;
        log.add(&Event::Object(Object { function, slot, shape: place.shape, is_bytes, contents }));
        let (id, seen_at) = (self.count, self.blind_spots);
        self.followed.push(Followed {
            id,
            place,
            depth,
            is_lent: false,
            copy,
            seen_at,
            is_fresh: true,
        });
        self.count += 1;
    }

    /// The object that a slot of a call of this depth is, or is a slice of.
    fn find(&self, slot: &Slot, depth: usize) -> Option<(usize, Sight)> {
        if let Slot::Owned(_) = slot {
            return None;
        }
        let place = place_of(slot.view())?;
        for (at, object) in self.followed.iter().enumerate().rev() {
            match object.sight(&place) {
                // The memory of a resting object may hold anything else by now.
                Some(Sight::Whole) if depth == 0 => return Some((at, Sight::Whole)),
                Some(sight) if object.depth > 0 => return Some((at, sight)),
                _ => {}
            }
        }
        None
    }

    fn check_budget(&mut self, log: &mut Log) {
        let unfollowed = match self.cost / self.budget {
            0 => return,
            1 => Unfollowed::Inside,
            _ => Unfollowed::Everywhere,
        };
        if self.unfollowed != Some(unfollowed) {
            self.unfollowed = Some(unfollowed);
            log.add(&Event::Unfollowed(unfollowed));
        }
    }
}

impl Followed {
    fn sight(&self, place: &Place) -> Option<Sight> {
        let (own, other) = (self.place.span, place.span);
        if place.shape != self.place.shape || other.item_size != own.item_size {
            return None;
        }
        if let (Some(owner), Some(other_owner)) = (self.place.owner, place.owner) {
            return (owner == other_owner).then_some(Sight::Whole);
        }
        if other == own {
            return Some(Sight::Whole);
        }
        let start = other.address.checked_sub(own.address)?.checked_div(own.item_size)?;
        let is_slice = place.owner.is_none() && place.shape != Shape::Single;
        let is_inside = start <= own.length && other.length <= own.length - start;
        (is_slice && is_inside).then_some(Sight::From(start))
    }

    /// What is added to a string, or to a list of bytes, may become output.
    fn note_growth(&self, view: &View, maker: Maker, log: &mut Log) {
        let Some(table) = view.table().filter(|_| self.place.shape != Shape::Grid) else { return };
        match table.bytes(0).and_then(|bytes| bytes.get(self.place.span.length..)) {
            None | Some([]) => {}
            Some(added) => log.add_output(maker, Some(self.id), "", None, added),
        }
    }
}

fn place_of(view: &View) -> Option<Place> {
    match *view {
        View::Single { span, .. } => {
            Some(Place { shape: Shape::Single, owner: None, span, is_plain: false })
        }
        _ => Some(view.table()?.place()),
    }
}
