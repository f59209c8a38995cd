//! The call graph of a source.

use std::collections::BTreeSet;

/// For each function, the functions that it calls. All are indices into the list of functions.
pub struct Graph(pub Vec<BTreeSet<usize>>);

impl Graph {
    pub fn reached_from(&self, start: usize) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        let mut pending = vec![start];
        while let Some(caller) = pending.pop() {
            for &callee in &self.0[caller] {
                if reached.insert(callee) {
                    pending.push(callee);
                }
            }
        }
        reached
    }

    pub fn recursive(&self) -> BTreeSet<usize> {
        (0..self.0.len()).filter(|&start| self.reached_from(start).contains(&start)).collect()
    }
}
