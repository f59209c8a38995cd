//! The sizes and the fresh seeds that `stress` tries.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// A size may run for `share / ALL_SHARES` of the whole time.
/// All the shares add up to about 1,100, so the sizes are gone through more than once.
const ALL_SHARES: u32 = 1500;

/// Gives each size in turn, from the smallest, with fresh seeds. Small sizes get more cases.
pub struct Seeds {
    largest: u8,
    time: Duration,
    start: Instant,
    random: RandomState,
    given: u64,
    size: u8,
    size_start: Instant,
    given_of_size: u32,
}

impl Seeds {
    pub fn new(largest: u8, time: Duration) -> Self {
        Self {
            largest,
            time,
            start: Instant::now(),
            random: RandomState::new(),
            given: 0,
            size: 1,
            size_start: Instant::now(),
            given_of_size: 0,
        }
    }

    pub fn next(&mut self) -> Option<(u8, u64)> {
        if self.given > 0 && self.start.elapsed() > self.time {
            return None;
        }
        let share = 1 + 200 / u32::from(self.size);
        let is_out_of_time = self.size_start.elapsed() > self.time * share / ALL_SHARES;
        if self.given_of_size >= share || (self.given_of_size > 0 && is_out_of_time) {
            self.size = self.size % self.largest + 1;
            self.size_start = Instant::now();
            self.given_of_size = 0;
        }
        self.given += 1;
        self.given_of_size += 1;
        Some((self.size, self.random.hash_one(self.given)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_case_has_its_own_seed_and_every_size_comes() {
        let mut seeds = Seeds::new(100, Duration::from_secs(3600));
        let (sizes, seeds): (BTreeSet<_>, BTreeSet<_>) =
            (0..3000).map(|_| seeds.next().unwrap()).unzip();
        assert_eq!(sizes, (1..=100).collect());
        assert_eq!(seeds.len(), 3000);
    }
}
