//! Chooses the cause of a failure. These functions run nothing and read no file.

use super::chain::Series;
use super::summary::{Callers, Copies, End, JudgedRun, Overflow, RepeatedCalls, Summary, DEEP};
use judge_tests::base::Bytes;
use judge_tests::verdict::Fault;
use tracer::RERUN_DEPTH;

/// With more separate writes than this, the site has given TLE.
pub const MANY_WRITES: u64 = 10_000;
/// With this many lines on stderr, the separate writes are blamed on stderr.
/// Each line takes several.
pub const MANY_STDERR_LINES: u64 = 1000;
/// Writes are blamed for a TLE if the program made this many a second, or spent `KERNEL_SHARE` of
/// its time in the kernel.
const WRITES_A_SECOND: f64 = 100_000.0;
const KERNEL_SHARE: f64 = 0.25;
/// An index above this comes only from a number that went below zero.
const WRAPPED_INDEX: u64 = u64::MAX - (1 << 32);
/// A 32-bit or 64-bit unsigned number that goes below zero wraps around to more than this.
const WRAPPED_NUMBER: u64 = 1 << 31;
/// A recursion is a runaway if it is this many times deeper than its input can need.
const FAR_DEEPER: u64 = 4;

pub enum Finding {
    Overflow(Overflow),
    OverflowInParse,
    /// An index went below zero by this amount, in these calls.
    OverflowInIndex(u64, Callers),
    Panic(Callers),
    BaseCase(Runaway),
    TooDeep {
        function: String,
        depth: usize,
        series: Option<Series>,
    },
    /// The stack filled with only this many calls open.
    LargeFrames(usize),
    Repeat(RepeatedCalls),
    Copies(Copies),
    Buffer(u64),
    /// The program wrote this many lines to stderr.
    Stderr(u64),
}

/// The evidence that no base case stops a recursion. Its labels are those of the outermost calls.
pub enum Runaway {
    /// This subtraction wrapped around to a large argument, and that call never returned.
    Wrapped(Overflow),
    Cycle(Vec<String>),
    Past(Vec<String>, Series),
    BeyondInput {
        labels: Vec<String>,
        depth: usize,
        input_size: Bytes,
    },
}

impl Finding {
    pub fn names_a_call(&self) -> bool {
        match self {
            Self::Overflow(Overflow { callers, .. }) | Self::OverflowInIndex(_, callers) => {
                callers.depth > 0
            }
            Self::OverflowInParse | Self::Buffer(_) | Self::Stderr(_) | Self::LargeFrames(_) => {
                false
            }
            Self::Panic(_)
            | Self::BaseCase(_)
            | Self::TooDeep { .. }
            | Self::Repeat(_)
            | Self::Copies(_) => true,
        }
    }
}

pub fn from_judged_run(judged: &JudgedRun) -> Option<Finding> {
    let usage = judged.usage;
    let writes = usage.writes.unwrap_or(0);
    let is_busy_writing = writes as f64 >= WRITES_A_SECOND * usage.time.as_secs_f64()
        || usage.kernel_time >= usage.time.mul_f64(KERNEL_SHARE);
    match judged.fault {
        Fault::Time(_) if writes > MANY_WRITES && is_busy_writing => {
            Some(match judged.stderr_lines {
                lines @ MANY_STDERR_LINES.. => Finding::Stderr(lines),
                _ => Finding::Buffer(writes),
            })
        }
        Fault::Panic { message, .. } | Fault::Exit { last_words: message, .. }
            if message.contains("kind: PosOverflow") || message.contains("kind: NegOverflow") =>
        {
            Some(Finding::OverflowInParse)
        }
        _ => None,
    }
}

/// Chooses a cause from a probed run. The rules that rest on more evidence come first.
pub fn from_rerun(judged: &JudgedRun, seen: &Summary) -> Option<Finding> {
    if let Some(overflow) = seen.overflow.clone().filter(|overflow| overflow.starts_a_runaway) {
        return Some(match overflow.operation.as_str() {
            "subtract" => Finding::BaseCase(Runaway::Wrapped(overflow)),
            _ => Finding::Overflow(overflow),
        });
    }
    let overflow = seen.overflow.clone().filter(|overflow| is_to_blame(overflow, judged));
    let overflow = overflow.map(Finding::Overflow);
    match (judged.fault, &seen.end) {
        (Fault::Time(_) | Fault::Memory(_) | Fault::Output(_) | Fault::StackOverflow(_), end) => {
            if let End::Finished | End::Panicked(..) = end {
                return overflow.or_else(|| from_copies(judged, seen));
            }
            let waste = || from_copies(judged, seen).or_else(|| from_repeats(judged, seen));
            from_depth(judged, seen).or_else(waste).or(overflow)
        }
        (Fault::Panic { message, place }, end) => {
            let callers = match (end, place) {
                (End::Panicked(line, callers), Some(place)) if *line == place.line => {
                    callers.clone()
                }
                _ => Callers::default(),
            };
            overflow.or(match wrapped_index(message) {
                Some(below) => Some(Finding::OverflowInIndex(below, callers)),
                None => (callers.depth > 0).then_some(Finding::Panic(callers)),
            })
        }
        _ => overflow,
    }
}

/// Whether an overflow may be on purpose: grid code relies on `row - 1` or `row + !0` wrapping.
pub fn may_be_meant(operation: &str) -> bool {
    ["add", "subtract"].contains(&operation)
}

fn is_to_blame(overflow: &Overflow, judged: &JudgedRun) -> bool {
    let is_only_here = judged.has_passed && !overflow.is_usual;
    match judged.fault {
        _ if !may_be_meant(&overflow.operation) => true,
        // The run being explained had overflow checks, and this very overflow ended it.
        Fault::Panic { message, .. } if message.ends_with(" with overflow") => true,
        Fault::Panic { message, place: Some(place) } if wrapped_index(message).is_some() => {
            place.line == overflow.place.line || is_only_here
        }
        _ if overflow.operation == "add" => is_only_here || !judged.has_passed,
        Fault::Differs(_) | Fault::Rejected(..) => {
            judged.largest_printed > WRAPPED_NUMBER && (is_only_here || !judged.has_passed)
        }
        Fault::Time(_) | Fault::Memory(_) | Fault::Output(_) => is_only_here,
        _ => false,
    }
}

fn wrapped_index(message: &str) -> Option<u64> {
    let index: u64 = message.split_once("but the index is ")?.1.parse().ok()?;
    (index >= WRAPPED_INDEX).then_some(index.wrapping_neg())
}

/// Finds the cause of a deep recursion. A probed run overflows its stack sooner, so an overflow
/// counts only if the judged run had one too.
fn from_depth(judged: &JudgedRun, seen: &Summary) -> Option<Finding> {
    let depth = seen.depth;
    let did_overflow = matches!(judged.fault, Fault::StackOverflow(_));
    if let Some(cycle) = seen.chain.as_ref().and_then(|chain| chain.sure_cycle()) {
        return Some(Finding::BaseCase(Runaway::Cycle(cycle.into())));
    }
    if depth < DEEP {
        let is_out_of_stack = did_overflow && matches!(seen.end, End::OutOfStack);
        return is_out_of_stack.then_some(Finding::LargeFrames(depth));
    }
    let chain = seen.chain.as_ref()?;
    let labels = chain.labels.clone();
    let too_deep = |series| Finding::TooDeep { function: chain.function.clone(), depth, series };

    if let Some(series) = chain.series.iter().find(|series| series.nears_its_base()) {
        return (did_overflow || depth >= RERUN_DEPTH).then(|| too_deep(Some(series.clone())));
    }
    // A right search may revisit a place, but never goes deeper than its input has bytes.
    if let Some(cycle) = chain.round_trip().filter(|_| depth as u64 > judged.input_size.0) {
        return Some(Finding::BaseCase(Runaway::Cycle(cycle.into())));
    }
    if let Some(series) = chain.series.iter().find(|series| series.has_run_past()) {
        return Some(Finding::BaseCase(Runaway::Past(labels, series.clone())));
    }
    // `reach` is the largest size that the input can state.
    // A right program may go `reach` squared calls deep, as on a grid.
    let reach = judged.input_size.0.saturating_add(judged.largest_number);
    let most_needed = if judged.has_passed { reach.saturating_mul(reach) } else { reach };
    let may_reach_zero =
        |series: &Series| series.is_falling() && series.numbers().last() > Some(&0);
    if depth as u64 / FAR_DEEPER > most_needed && !chain.series.iter().any(may_reach_zero) {
        let input_size = judged.input_size;
        return Some(Finding::BaseCase(Runaway::BeyondInput { labels, depth, input_size }));
    }
    (did_overflow && judged.has_passed).then(|| too_deep(None))
}

fn from_copies(judged: &JudgedRun, seen: &Summary) -> Option<Finding> {
    let is_costly = matches!(judged.fault, Fault::Time(_) | Fault::Memory(_));
    seen.copies.clone().filter(|_| is_costly).map(Finding::Copies)
}

fn from_repeats(judged: &JudgedRun, seen: &Summary) -> Option<Finding> {
    let repeats = seen.repeats.clone().filter(|_| ran_out_of_time(judged, seen))?;
    let is_most = 2 * repeats.alike > repeats.compared;
    (is_most && repeats.is_state_still).then_some(Finding::Repeat(repeats))
}

fn ran_out_of_time(judged: &JudgedRun, seen: &Summary) -> bool {
    matches!((judged.fault, &seen.end), (Fault::Time(_), End::Stopped))
}

#[cfg(test)]
mod tests;
