//! The evidence for a finding: what the judged run showed, and a summary of the runs with probes.

use super::chain::Chain;
use judge_tests::base::{show, Bytes, Usage};
use judge_tests::verdict::{Fault, SourceLine};
use std::path::Path;
use tracer::recording::{Ending, Recording, Value};
use tracer::{Labels, Runs};

/// With this many calls open, a recursion counts as deep.
pub const DEEP: usize = 1000;
/// A list that is copied for each call is reported if it has at least this many items.
const LONG_LIST: usize = 200;
/// The number of words at the start of the input and the output that are searched for numbers.
const FIRST_WORDS: usize = 1000;
/// An argument that jumps up by more than this after a subtraction has wrapped around.
const LEAST_WRAP: i128 = 100;

pub struct JudgedRun<'a> {
    pub fault: &'a Fault,
    pub usage: Usage,
    pub stderr_lines: u64,
    pub has_passed: bool,
    pub input_size: Bytes,
    /// The largest absolute values near the start of the input, and of the output.
    pub largest_number: u64,
    pub largest_printed: u64,
}

impl<'a> JudgedRun<'a> {
    pub fn new(fault: &'a Fault, input: &Path, output: &str) -> Self {
        let largest = |text: &str| {
            let words = text.split_whitespace().take(FIRST_WORDS);
            words.filter_map(|word| word.trim_start_matches('-').parse().ok()).max().unwrap_or(0)
        };
        Self {
            fault,
            usage: Usage::default(),
            stderr_lines: 0,
            has_passed: false,
            input_size: Bytes(input.metadata().map_or(0, |file| file.len())),
            largest_number: largest(&show::start_of(input)),
            largest_printed: largest(output),
        }
    }
}

#[derive(Default)]
pub struct Summary {
    pub overflow: Option<Overflow>,
    /// How the probed run ended.
    /// If it was repeated without overflow checks, this is about the repeat.
    pub end: End,
    pub depth: usize,
    pub chain: Option<Chain>,
    pub repeats: Option<RepeatedCalls>,
    pub copies: Option<Copies>,
}

#[derive(Default)]
pub enum End {
    #[default]
    Finished,
    /// The program panicked at this line, with these calls open.
    Panicked(usize, Callers),
    OutOfStack,
    /// The probed run was stopped, because its time was up or it reached `RERUN_DEPTH`.
    Stopped,
}

#[derive(Clone, Default)]
pub struct Callers {
    pub labels: Vec<String>,
    pub depth: usize,
    /// Whether a call may have changed the values that its label shows.
    pub may_have_changed: bool,
}

#[derive(Clone)]
pub struct Overflow {
    /// Rust's word for the operation: `add`, `subtract`, `multiply`, `shift left` and so on.
    pub operation: String,
    pub place: SourceLine,
    pub callers: Callers,
    /// Whether the same line also overflows on a case that passes.
    pub is_usual: bool,
    /// Whether the overflow made an argument huge, and the call with that argument never returned.
    pub starts_a_runaway: bool,
}

#[derive(Clone)]
pub struct RepeatedCalls {
    pub compared: usize,
    /// The number of compared calls whose small values equal those of an earlier call.
    pub alike: usize,
    pub most_frequent: String,
    pub frequency: usize,
    /// Whether the large tables were equal too, in a few of the calls that repeat most often.
    pub is_state_still: bool,
}

#[derive(Clone)]
pub struct Copies {
    pub name: String,
    pub length: usize,
}

impl Summary {
    pub fn of(runs: &Runs, smaller: &[Recording]) -> Self {
        let run = runs.furthest();
        Self {
            overflow: overflow(runs, smaller),
            end: match (&run.fault, run.ending) {
                (Some(Fault::StackOverflow(_)), _) => End::OutOfStack,
                (Some(Fault::Panic { place: Some(at), .. }), _) => {
                    End::Panicked(at.line, open(run))
                }
                (Some(Fault::Time(_) | Fault::Memory(_)), _) => End::Stopped,
                (_, Some(Ending::Stopped)) => End::Stopped,
                _ => End::Finished,
            },
            depth: run.totals.depth,
            chain: Chain::of(run, smaller),
            repeats: repeats(run),
            copies: copies(run),
        }
    }
}

fn open(run: &Recording) -> Callers {
    let labels = Labels::new(run);
    let innermost_first = run.totals.open.iter().rev().zip((1..=run.totals.depth).rev());
    let calls = innermost_first.map_while(|(call, depth)| (call.depth == depth).then_some(call));
    let calls: Vec<_> = calls.collect();
    Callers {
        labels: calls.iter().map(|call| labels.label(call)).collect(),
        depth: calls.first().map_or(0, |call| call.depth),
        may_have_changed: calls.iter().any(|call| run.function(call).can_change_its_slots),
    }
}

fn overflow(runs: &Runs, smaller: &[Recording]) -> Option<Overflow> {
    let found = runs.checked.overflow()?;
    let mut others = smaller.iter().filter_map(Recording::overflow);
    Some(Overflow {
        operation: found.operation.into(),
        place: found.place.clone(),
        callers: open(&runs.checked),
        is_usual: others.any(|other| other.place.line == found.place.line),
        starts_a_runaway: starts_a_runaway(runs).unwrap_or(false),
    })
}

/// Finds the overflowing call in the run without checks, and looks at the next call that it made.
fn starts_a_runaway(Runs { checked, unchecked }: &Runs) -> Option<bool> {
    let run = unchecked.as_ref().filter(|run| run.totals.depth >= DEEP)?;
    let caller = checked.totals.open.last()?;
    let unreturned = run.nodes.iter().filter(|node| node.result.is_none()).map(|node| &node.call);
    let mut open = unreturned.chain(&run.totals.open);
    open.find(|call| call.number == caller.number)?;
    let next =
        open.find(|call| call.depth == caller.depth + 1 && call.function == caller.function)?;

    Some(caller.values.iter().zip(&next.values).any(|(before, after)| {
        // A value with no number is a `u128` too large for `i128`, which counts as a jump too.
        let has_jumped = |from| after.number.is_none_or(|to| to.saturating_sub(from) > LEAST_WRAP);
        before.number.is_some_and(has_jumped)
    }))
}

fn repeats(run: &Recording) -> Option<RepeatedCalls> {
    let repeats = &run.totals.repeats;
    Some(RepeatedCalls {
        compared: repeats.compared,
        alike: repeats.alike,
        most_frequent: Labels::new(run).label(repeats.most_frequent.as_ref()?),
        frequency: repeats.frequency,
        is_state_still: repeats.is_state_still,
    })
}

/// Finds a slot whose long list is, in every call, a separate copy of the caller's.
fn copies(run: &Recording) -> Option<Copies> {
    let pairs =
        run.nodes.iter().filter_map(|node| Some((&run.nodes[node.parent?].call, &node.call)));
    let pairs: Vec<_> = pairs.filter(|(caller, call)| caller.function == call.function).collect();
    let &(first, _) = pairs.first()?;
    run.function(first).slots.iter().enumerate().find_map(|(at, slot)| {
        let length = first.values[at].span?.length;
        let mut own = pairs.iter().filter(|(caller, _)| caller.function == first.function);
        let is_copied = own.all(|(caller, call)| is_copy(&caller.values[at], &call.values[at]));
        (is_copied && length >= LONG_LIST).then(|| Copies { name: slot.name.clone(), length })
    })
}

fn is_copy(original: &Value, copy: &Value) -> bool {
    let Some((a, b)) = original.span.zip(copy.span) else { return false };
    let is_apart = a.address + a.length * a.item_size <= b.address
        || b.address + b.length * b.item_size <= a.address;
    is_apart && a.length.abs_diff(b.length) <= 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use tracer::recording::Span;

    #[test]
    fn a_list_that_overlaps_another_is_no_copy_of_it() {
        let list = |address| {
            let span = Span { address, item_size: 8, length: 10, owner: None };
            Value { span: Some(span), ..Value::default() }
        };
        for (address, wanted) in [(920, true), (928, false), (1072, false), (1080, true)] {
            assert_eq!(is_copy(&list(1000), &list(address)), wanted, "{address}");
        }
    }
}
