//! Chooses the cause of a failure. These functions run nothing and read no file.

use super::summary::{Chain, Course, End, Facts, Overflow, Repeats, Summary, WrongRow, DEEP};
use crate::trace::log::Value;
use judge_tests::{Bytes, Fault};

/// With more separate writes than this, the site has given TLE.
pub const MANY_WRITES: u64 = 10_000;
/// At this many writes a second, they take much of a program's time.
const WRITES_A_SECOND: f64 = 100_000.0;
/// The probes stop a second look at this depth.
const LOOK_DEPTH: usize = 1 << 17;
/// An index above this comes only from a number that went below zero.
const WRAPPED_INDEX: u64 = u64::MAX - (1 << 32);

pub enum Finding {
    Overflow {
        overflow: Overflow,
        /// The argument that a base case should have stopped, and its value.
        unstopped: Option<(String, i128)>,
    },
    /// A number of the input is too large for the type that it is read into.
    OverflowInParse,
    /// An index went below zero, by this much.
    OverflowInIndex(u64),
    BaseCase {
        sign: Runaway,
        depth: usize,
        /// The labels of the outermost calls.
        calls: Vec<String>,
    },
    TooDeep {
        function: String,
        depth: usize,
        /// The argument that moves towards the values at which calls return.
        course: Option<Course>,
    },
    /// The stack filled with so few calls open.
    LargeFrames(usize),
    Repeat(Repeats),
    Calls {
        count: usize,
        input_size: Bytes,
    },
    Buffer(u64),
    PrintedBy(WrongRow),
}

/// What shows that a recursion would never end.
pub enum Runaway {
    /// This call was made while the same one was open.
    Cycle(String),
    /// This argument went on below zero.
    Past(Course),
    /// It is far deeper than anything in the input can call for.
    BeyondInput,
}

impl Finding {
    pub fn names_a_call(&self) -> bool {
        match self {
            Self::Overflow { overflow, .. } => overflow.call.is_some(),
            Self::OverflowInParse | Self::OverflowInIndex(_) => false,
            Self::Buffer(_) | Self::LargeFrames(_) => false,
            _ => true,
        }
    }
}

/// The causes that need no second look.
pub fn from_facts(facts: &Facts) -> Option<Finding> {
    let usage = facts.usage;
    let writes = usage.writes.unwrap_or(0);
    let is_busy_writing = writes as f64 >= WRITES_A_SECOND * usage.time.as_secs_f64()
        || usage.kernel_time >= usage.time / 4;
    match facts.fault {
        Fault::Time(_) if writes > MANY_WRITES && is_busy_writing => Some(Finding::Buffer(writes)),
        Fault::Panic { message, .. }
            if message.contains("kind: PosOverflow") || message.contains("kind: NegOverflow") =>
        {
            Some(Finding::OverflowInParse)
        }
        _ => None,
    }
}

pub fn from_look(facts: &Facts, seen: &Summary) -> Option<Finding> {
    let did_not_end = matches!(
        facts.fault,
        Fault::Time(_) | Fault::Memory(_) | Fault::Output(_) | Fault::StackOverflow(_)
    );
    match &seen.end {
        End::Overflowed(overflow) if !is_meant(overflow, facts) => {
            let unstopped = unstopped(overflow, did_not_end);
            Some(Finding::Overflow { overflow: overflow.clone(), unstopped })
        }
        End::Stopped | End::OutOfStack if did_not_end => {
            from_depth(facts, seen).or_else(|| from_time(facts, seen))
        }
        _ => wrapped_index(facts.fault).or(seen.wrong_row.clone().map(Finding::PrintedBy)),
    }
}

/// A sum or a difference that also wraps around on a case that passes does no harm.
fn is_meant(overflow: &Overflow, facts: &Facts) -> bool {
    facts.has_passed && overflow.is_usual
}

/// In `f(n - 1)` with `n` at 0, the fault is not the subtraction, but that it was reached.
fn unstopped(overflow: &Overflow, did_not_end: bool) -> Option<(String, i128)> {
    if overflow.operation != "subtract" || !(overflow.is_in_recursive_call || did_not_end) {
        return None;
    }
    let code = overflow.place.code.replace(' ', "");
    let goes_below_zero = |(name, number): &&(String, i128)| {
        let is_too_much = |step| {
            let argument = format!("{name}-{step}");
            ["(", ",", "="].iter().any(|before| code.contains(&format!("{before}{argument}")))
        };
        (0..=2).contains(number) && (number + 1..=3).any(is_too_much)
    };
    overflow.numbers.iter().find(goes_below_zero).cloned()
}

fn wrapped_index(fault: &Fault) -> Option<Finding> {
    let Fault::Panic { message, .. } = fault else { return None };
    let index: u64 = message.split_once("but the index is ")?.1.parse().ok()?;
    if index < WRAPPED_INDEX {
        return None;
    }
    Some(Finding::OverflowInIndex(index.wrapping_neg()))
}

/// A probed run has larger frames, so its depth counts only beside what the judged run did.
fn from_depth(facts: &Facts, seen: &Summary) -> Option<Finding> {
    let depth = seen.depth;
    let did_overflow = matches!(facts.fault, Fault::StackOverflow(_));
    let is_out_of_stack = did_overflow && matches!(seen.end, End::OutOfStack);
    if depth < DEEP {
        return if is_out_of_stack { Some(from_short_chain(seen)) } else { None };
    }
    let chain = seen.chain.as_ref()?;
    let base_case = |sign| Some(Finding::BaseCase { sign, depth, calls: chain.labels.clone() });
    let too_deep =
        |course| Some(Finding::TooDeep { function: chain.function.clone(), depth, course });

    if let Some(course) = chain.courses.iter().find(|course| nears_its_base(course)) {
        if did_overflow || depth >= LOOK_DEPTH {
            return too_deep(Some(course.clone()));
        }
        return None;
    }
    if let Some(call) = cycle(chain) {
        return base_case(Runaway::Cycle(call));
    }
    if let Some(course) = chain.courses.iter().find(|course| has_run_past(course)) {
        return base_case(Runaway::Past(course.clone()));
    }
    // Some right recursions take a call for each cell of a square.
    let reach = facts.input_size.0.saturating_add(facts.largest_number);
    let most_needed = if facts.has_passed { reach.saturating_mul(reach) } else { reach };
    if depth as u64 / 4 > most_needed {
        return base_case(Runaway::BeyondInput);
    }
    if did_overflow && facts.has_passed {
        return too_deep(None);
    }
    None
}

/// Large frames fill the stack early, but a runaway can still be known by its arguments.
fn from_short_chain(seen: &Summary) -> Finding {
    if let Some(chain) = &seen.chain {
        let is_plain = |value: &Value| !value.is_table && !value.text.is_empty();
        let is_all_seen = chain.courses.iter().flat_map(|course| &course.values).all(is_plain);
        if let (Some(call), true) = (cycle(chain), is_all_seen) {
            let calls = chain.labels.clone();
            return Finding::BaseCase { sign: Runaway::Cycle(call), depth: seen.depth, calls };
        }
    }
    Finding::LargeFrames(seen.depth)
}

fn from_time(facts: &Facts, seen: &Summary) -> Option<Finding> {
    if !matches!((facts.fault, &seen.end), (Fault::Time(_), End::Stopped)) || seen.calls == 0 {
        return None;
    }
    match &seen.repeats {
        Some(repeats @ Repeats { compared, alike, same_state, other_state, .. })
            if 2 * alike > *compared && *same_state >= 3 && *same_state > 2 * other_state =>
        {
            Some(Finding::Repeat(repeats.clone()))
        }
        _ => Some(Finding::Calls { count: seen.calls, input_size: facts.input_size }),
    }
}

/// The numbers of a course, unless one of its values is not a number.
fn numbers(course: &Course) -> Option<Vec<i128>> {
    course.values.iter().map(|value| value.number).collect()
}

fn is_falling(numbers: &[i128]) -> bool {
    numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0] > pair[1])
}

/// Whether it falls with every call, and is still above the values at which calls returned.
fn nears_its_base(course: &Course) -> bool {
    match (numbers(course), &course.base) {
        (Some(numbers), Some(base)) => is_falling(&numbers) && numbers.last() > Some(base.end()),
        _ => false,
    }
}

/// Whether it fell from zero or more to far below zero, and below every value at which calls returned.
fn has_run_past(course: &Course) -> bool {
    let Some(numbers) = numbers(course).filter(|numbers| is_falling(numbers)) else { return false };
    let floor = course.base.as_ref().map_or(0, |base| *base.start()).min(0);
    !course.is_lent && numbers[0] >= 0 && numbers[numbers.len() - 1] < floor - 100
}

/// The innermost call, if the same call is open above it.
fn cycle(chain: &Chain) -> Option<String> {
    let last = chain.labels.len() - 1;
    let (lent, own): (Vec<_>, Vec<_>) = chain.courses.iter().partition(|course| course.is_lent);
    let are_equal = |courses: &[&Course], at: usize| {
        courses.iter().all(|course| course.values.get(at) == course.values.get(last))
    };
    let earlier = (0..last).rfind(|&at| are_equal(&own, at))?;

    let is_seen = |course: &&Course| {
        course.values.last().is_some_and(|value| !value.text.is_empty() || value.number.is_some())
    };
    let goes_round = (earlier..last).any(|at| !are_equal(&own, at));
    let is_known = own.iter().any(is_seen) || own.iter().chain(&lent).all(is_seen);
    let stands_still = are_equal(&lent, earlier) && is_known && !chain.has_hidden_state;
    if !goes_round && !stands_still {
        return None;
    }
    Some(chain.labels[last].clone())
}

#[cfg(test)]
mod tests;
