//! The calls that are open, with their values, and which calls are kept.

use crate::events::Call;

/// Every open call is stored down to this depth. Below it, only the innermost are.
const DEPTH: usize = 10_000;
/// The number of open calls from each end of the stack that go into the log.
const OUTERMOST: usize = 16;
const INNERMOST: usize = 64;

#[derive(Default)]
pub struct Frames {
    calls: Vec<Call>,
    pub depth: usize,
}

impl Frames {
    fn index(depth: usize) -> usize {
        if depth <= DEPTH {
            return depth - 1;
        }
        DEPTH + depth % INNERMOST
    }

    pub fn push(&mut self) -> &mut Call {
        self.depth += 1;
        let index = Self::index(self.depth);
        while self.calls.len() <= index {
            self.calls.push(Call::default());
        }
        self.calls[index].depth = self.depth;
        &mut self.calls[index]
    }

    /// The open call at this depth, or `None` if a deeper call has overwritten it.
    pub fn at(&self, depth: usize) -> Option<&Call> {
        if depth == 0 {
            return None;
        }
        self.calls.get(Self::index(depth)).filter(|frame| frame.depth == depth)
    }

    pub fn ends(&self) -> Vec<Call> {
        let mut ends = Vec::new();
        let mut depth = 1;
        while depth <= self.depth {
            if let Some(frame) = self.at(depth) {
                ends.push(frame.clone());
            }
            if depth == OUTERMOST {
                depth = depth.max(self.depth.saturating_sub(INNERMOST));
            }
            depth += 1;
        }
        ends
    }
}

/// Chooses which calls are recorded in full: those nearest the top of the tree.
/// A later call may replace a deeper one.
pub struct Keeper {
    room: usize,
    /// The numbers of the kept calls, by depth.
    levels: Vec<Vec<usize>>,
}

#[derive(Debug, PartialEq)]
pub enum Choice {
    Keep,
    Replace(usize),
    Skip,
}

impl Keeper {
    pub fn new(room: usize) -> Self {
        Self { room, levels: Vec::new() }
    }

    /// Decides whether a new call is kept.
    /// Once the room is full, it can only replace a deeper call.
    pub fn choose(&mut self, number: usize, depth: usize) -> Choice {
        if self.room == 0 && depth >= self.levels.len() {
            return Choice::Skip;
        }
        if self.levels.len() < depth {
            self.levels.resize(depth, Vec::new());
        }
        self.levels[depth - 1].push(number);
        if self.room > 0 {
            self.room -= 1;
            return Choice::Keep;
        }
        let dropped = self.levels.last_mut().and_then(Vec::pop);
        if self.levels.last().is_some_and(Vec::is_empty) {
            self.levels.pop();
        }
        dropped.map_or(Choice::Keep, Choice::Replace)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_takes_the_place_of_a_deeper_one_only() {
        let mut keeper = Keeper::new(3);
        let choices = [(1, 1), (2, 2), (3, 3), (4, 3), (5, 2), (6, 2)]
            .map(|(number, depth)| keeper.choose(number, depth));
        assert_eq!(choices[2..], [Choice::Keep, Choice::Skip, Choice::Replace(3), Choice::Skip]);
    }

    #[test]
    fn a_long_chain_is_given_by_its_two_ends() {
        let mut frames = Frames::default();
        for _ in 0..20_000 {
            frames.push();
        }
        let depths: Vec<_> = frames.ends().iter().map(|call| call.depth).collect();
        assert_eq!(depths, Vec::from_iter((1..=16).chain(19_937..=20_000)));
    }
}
