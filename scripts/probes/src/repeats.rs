//! Finds calls that are the same as an earlier one.
//!
//! Calls are counted by their small values. A large table is too costly to compare at every call,
//! so it is compared at a few successive calls of the most frequent kind. In backtracking it has
//! moved on by then, and where a memo fails to remember it has not.

use crate::events::{Call, Repeats, ValueKind};
use crate::probe::SlotView;
use crate::text::mix;
use crate::values::whole_digest;
use std::collections::HashMap;

/// Calls are compared until there are this many different ones.
const DIFFERENT_CALLS: usize = 200_000;
/// When a call's count of repeats has grown `GROWTH` times, its large tables are compared in this
/// many repeats in a row.
const SUCCESSIVE: usize = 4;
const GROWTH: usize = 8;

pub struct Counter {
    pub repeats: Repeats,
    counts: HashMap<u64, usize>,
    most_frequent_key: u64,
    next_comparison_at: usize,
    comparison: Option<FullComparison>,
}

struct FullComparison {
    key: u64,
    state: Option<u64>,
    calls: usize,
}

impl Counter {
    pub fn new() -> Self {
        Self {
            repeats: Repeats::default(),
            counts: HashMap::new(),
            most_frequent_key: 0,
            next_comparison_at: GROWTH,
            comparison: None,
        }
    }

    /// Counts a call, and returns whether it surely repeats one.
    /// `context` hashes its other state, if known.
    pub fn add(&mut self, call: &Call, slots: &[SlotView], context: Option<u64>) -> bool {
        // A call that holds stdout is never compared, since not every way of writing is seen.
        let is_readable = |kind| matches!(kind, ValueKind::Single | ValueKind::Table);
        let is_comparable = call.values.iter().all(|value| is_readable(value.kind));
        let has_room = self.counts.len() < DIFFERENT_CALLS;
        let Some(mut key) = context.filter(|_| is_comparable && has_room) else {
            self.repeats.has_missed = true;
            return false;
        };
        let mut is_all_small = true;
        for value in &call.values {
            is_all_small &= value.digest.is_some();
            let length = value.span.map_or(0, |span| span.length as u64);
            key = mix(key, value.digest.unwrap_or(length));
        }
        let count = self.counts.entry(key).or_default();
        *count += 1;
        let count = *count;

        let repeats = &mut self.repeats;
        repeats.compared += 1;
        repeats.alike += usize::from(count > 1);
        repeats.certain += usize::from(count > 1 && is_all_small);
        repeats.has_missed |= !is_all_small;
        if count > repeats.frequency {
            repeats.frequency = count;
            if key != self.most_frequent_key {
                self.most_frequent_key = key;
                repeats.most_frequent = Some(call.clone());
            }
        }
        self.compare_in_full(key, count, slots);
        count > 1 && is_all_small
    }

    fn compare_in_full(&mut self, key: u64, count: usize, slots: &[SlotView]) {
        if self.next_comparison_at == count {
            self.next_comparison_at = count * GROWTH;
            self.comparison = Some(FullComparison { key, state: state(slots), calls: 1 });
            return;
        }
        let Some(comparison) = self.comparison.as_mut().filter(|comparison| comparison.key == key)
        else {
            return;
        };
        let is_still = comparison.state.is_some() && state(slots) == comparison.state;
        comparison.calls += 1;
        if !is_still || comparison.calls == SUCCESSIVE {
            self.repeats.is_state_still = is_still;
            self.comparison = None;
        }
    }
}

fn state(slots: &[SlotView]) -> Option<u64> {
    let mut digest = 0;
    for slot in slots {
        digest = mix(digest, whole_digest(&slot.view)?);
    }
    Some(digest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::events::Value;
    use crate::{probe, values};

    /// Counts a hundred calls that differ at most in one cell of a table.
    fn count(length: usize, moves_on: bool, context: Option<u64>) -> Repeats {
        let mut counter = Counter::new();
        let mut table = vec![0; length];
        for number in 1..=100 {
            table[length - 1] = if moves_on { number } else { 0 };
            let wrapper = probe(&table);
            let mut value = Value::default();
            values::note(&wrapper.coach_view(), true, &mut value);
            let call = Call { number, values: vec![value], ..Call::default() };
            counter.add(
                &call,
                &[SlotView { view: wrapper.coach_view(), is_mutable: true }],
                context,
            );
        }
        counter.repeats
    }

    #[test]
    fn state_counts_whether_it_is_small_or_large() {
        let summary = |repeats: Repeats| (repeats.alike, repeats.certain, repeats.is_state_still);
        assert_eq!(summary(count(8, false, Some(1))), (99, 99, true));
        assert_eq!(summary(count(8, true, Some(1))), (0, 0, false));
        assert_eq!(summary(count(9000, false, Some(1))), (99, 0, true));
        assert_eq!(summary(count(9000, true, Some(1))), (99, 0, false));
        assert_eq!(summary(count(8, false, None)), (0, 0, false));
    }
}
