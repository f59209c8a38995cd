//! Chooses the cause of a failure. These functions run nothing and read no file.

use super::chain::Course;
use super::summary::{End, Facts, Overflow, Repeats, Summary, WrongRow, DEEP};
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
        unstopped: Option<Unstopped>,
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
        deepest: usize,
        input_size: Bytes,
    },
    Buffer(u64),
    PrintedBy(WrongRow),
}

/// What shows that an overflow comes from a call that should never have been made.
pub enum Unstopped {
    /// This argument had this value.
    Argument(String, i128),
    /// So many calls were open, which is more than the input can call for.
    Depth(usize),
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
    match &seen.end {
        End::Overflowed(overflow) if !is_meant(overflow, facts) => {
            let unstopped = unstopped(overflow, facts, seen);
            Some(Finding::Overflow { overflow: overflow.clone(), unstopped })
        }
        End::Stopped | End::OutOfStack if did_not_end(facts) => {
            from_depth(facts, seen).or_else(|| from_time(facts, seen))
        }
        _ => wrapped_index(facts.fault).or(seen.wrong_row.clone().map(Finding::PrintedBy)),
    }
}

/// A sum or a difference that also wraps around on a case that passes does no harm.
fn is_meant(overflow: &Overflow, facts: &Facts) -> bool {
    facts.has_passed && overflow.is_usual
}

fn did_not_end(facts: &Facts) -> bool {
    matches!(
        facts.fault,
        Fault::Time(_) | Fault::Memory(_) | Fault::Output(_) | Fault::StackOverflow(_)
    )
}

/// In `f(n - 1)` with `n` at 0, the fault is not the subtraction, but that it was reached.
fn unstopped(overflow: &Overflow, facts: &Facts, seen: &Summary) -> Option<Unstopped> {
    if overflow.operation == "subtract" {
        let code = overflow.place.code.replace(' ', "");
        let courses = seen.chain.iter().flat_map(|chain| &chain.courses);
        let never_stopped = courses.filter(|course| course.is_falling() && course.base.is_none());
        let never_stopped: Vec<_> = never_stopped.map(|course| &course.name).collect();
        for (name, number) in &overflow.numbers {
            let takes = |step| {
                let starts = ["(", ",", "=", "*"].map(|before| format!("{before}{name}-{step}"));
                *number < step && starts.iter().any(|start| code.contains(start))
            };
            let is_the_step = overflow.is_in_recursive_call
                || did_not_end(facts)
                || never_stopped.contains(&name);
            if *number >= 0 && is_the_step && (1..=3).any(takes) {
                return Some(Unstopped::Argument(name.clone(), *number));
            }
        }
    }
    if did_not_end(facts) && seen.depth as u64 > facts.reach() {
        return Some(Unstopped::Depth(seen.depth));
    }
    None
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

    if let Some(course) = chain.courses.iter().find(|course| course.nears_its_base()) {
        if did_overflow || depth >= LOOK_DEPTH {
            return too_deep(Some(course.clone()));
        }
        return None;
    }
    if let Some(call) = chain.cycle() {
        return base_case(Runaway::Cycle(call));
    }
    if let Some(course) = chain.courses.iter().find(|course| course.has_run_past()) {
        return base_case(Runaway::Past(course.clone()));
    }
    // Some right recursions take a call for each cell of a square.
    let reach = facts.reach();
    let most_needed = if facts.has_passed { reach.saturating_mul(reach) } else { reach };
    let may_reach_zero =
        |course: &Course| course.is_falling() && course.numbers().last() > Some(&0);
    if depth as u64 / 4 > most_needed && !chain.courses.iter().any(may_reach_zero) {
        return base_case(Runaway::BeyondInput);
    }
    if did_overflow && facts.has_passed {
        return too_deep(None);
    }
    None
}

/// Large frames fill the stack early, but a runaway can still be known by its arguments.
fn from_short_chain(seen: &Summary) -> Finding {
    if let Some(chain) = seen.chain.as_ref().filter(|chain| chain.is_plain()) {
        if let Some(call) = chain.cycle() {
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
        _ => Some(Finding::Calls {
            count: seen.calls,
            deepest: seen.deepest,
            input_size: facts.input_size,
        }),
    }
}

#[cfg(test)]
mod tests;
