//! The calls that were open at the end of a probed run, and how their arguments move.

use crate::trace::log::Value;
use std::ops::RangeInclusive;

/// The open calls of the function that has most of them. Of a long chain, only its two ends.
pub struct Chain {
    pub function: String,
    pub has_hidden_state: bool,
    pub labels: Vec<String>,
    pub courses: Vec<Course>,
}

/// What one slot held in each call of a chain.
#[derive(Clone)]
pub struct Course {
    pub name: String,
    pub is_lent: bool,
    pub values: Vec<Value>,
    /// What it held in the calls that returned without making a call, on any case.
    pub base: Option<RangeInclusive<i128>>,
}

impl Chain {
    /// The first call that was made while the same call was open.
    pub fn cycle(&self) -> Option<String> {
        let at = (1..self.labels.len()).find(|&at| self.stands_still(at) || self.goes_round(at))?;
        Some(self.labels[at].clone())
    }

    /// Whether every value is shown in full. A table may be cut short.
    pub fn is_plain(&self) -> bool {
        let mut values = self.courses.iter().flat_map(|course| &course.values);
        values.all(|value| !value.is_table && !value.text.is_empty())
    }

    /// Whether this call has all the values of the one above it, and nothing else can move on.
    fn stands_still(&self, at: usize) -> bool {
        let is_seen = |course: &Course| {
            course.values.get(at).is_some_and(|v| !v.text.is_empty() || v.number.is_some())
        };
        let is_known = self.courses.iter().all(is_seen)
            || self.courses.iter().any(|course| !course.is_lent && is_seen(course));
        let are_equal = self.courses.iter().all(|course| course.is_same(at - 1, at));
        is_known && are_equal && !self.has_hidden_state
    }

    /// Whether its own arguments changed, and then came back to what they were in an open call.
    /// In a search of a grid or a graph, an argument that only counts the steps is passed over.
    fn goes_round(&self, at: usize) -> bool {
        let is_search = self.courses.iter().any(Course::is_table);
        let is_counter = |course: &Course| is_search && course.moves(|a, b| a < b);
        let own = self.courses.iter().filter(|course| !course.is_lent && !course.is_table());
        let own: Vec<_> = own.filter(|course| !is_counter(course)).collect();
        let is_same = |earlier: usize| own.iter().all(|course| course.is_same(earlier, at));
        !is_same(at - 1) && (0..at).any(is_same)
    }
}

impl Course {
    pub fn is_table(&self) -> bool {
        self.values.iter().any(|value| value.is_table)
    }

    pub fn numbers(&self) -> Vec<i128> {
        self.values.iter().filter_map(|value| value.number).collect()
    }

    pub fn is_falling(&self) -> bool {
        self.moves(|a, b| a > b)
    }

    /// Whether it falls with every call, and is still above the values at which calls returned.
    pub fn nears_its_base(&self) -> bool {
        let Some(base) = &self.base else { return false };
        self.is_falling() && self.numbers().last() > Some(base.end())
    }

    /// Whether it fell from zero or more to far below zero, and below every value at which calls
    /// returned.
    pub fn has_run_past(&self) -> bool {
        let [first, .., last] = self.numbers()[..] else { return false };
        let floor = self.base.as_ref().map_or(0, |base| *base.start()).min(0);
        self.is_falling() && !self.is_lent && first >= 0 && last < floor - 100
    }

    fn moves(&self, is_step: fn(i128, i128) -> bool) -> bool {
        let numbers = self.numbers();
        let are_all_numbers = numbers.len() == self.values.len();
        are_all_numbers && numbers.len() > 1 && numbers.windows(2).all(|n| is_step(n[0], n[1]))
    }

    fn is_same(&self, a: usize, b: usize) -> bool {
        self.values.get(a) == self.values.get(b)
    }
}
