//! Questions about who calls whom, each answered in time that is in step with the source.

use std::collections::BTreeSet;

/// Callers and callees, as indices into the list of functions.
pub type Calls = BTreeSet<(usize, usize)>;

/// The functions from which some chain of calls leads back to themselves (Kosaraju's algorithm).
pub fn recursive(calls: &Calls) -> BTreeSet<usize> {
    let mut seen = BTreeSet::new();
    let order: Vec<_> = calls.iter().flat_map(|call| walk(calls, call.0, &mut seen)).collect();
    let (callers, mut seen) = (calls.iter().map(|&(a, b)| (b, a)).collect(), BTreeSet::new());
    let groups = order.iter().rev().map(|&function| walk(&callers, function, &mut seen));
    let is_ring =
        |group: &Vec<_>| group.len() > 1 || group.iter().any(|&f| calls.contains(&(f, f)));
    groups.filter(is_ring).flatten().collect()
}

/// What can be reached from `start` and is not yet `seen`, each after all that it reaches.
pub fn walk(calls: &Calls, start: usize, seen: &mut BTreeSet<usize>) -> Vec<usize> {
    let (mut finished, mut pending) = (Vec::new(), vec![(start, false)]);
    while let Some((function, is_finished)) = pending.pop() {
        if is_finished {
            finished.push(function);
        } else if seen.insert(function) {
            pending.push((function, true));
            pending
                .extend(calls.range((function, 0)..(function + 1, 0)).map(|call| (call.1, false)));
        }
    }
    finished
}
