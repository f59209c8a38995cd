//! Says what the calls that were still open tell about a failure.

use super::log::{Call, Log};
use judge_tests::show::grouped;
use judge_tests::Fault;
use std::collections::BTreeSet;

/// A program that is stopped with this many calls open is taken to have run away.
const RUNAWAY_DEPTH: usize = 1000;
/// How many calls are listed from each end of a long chain.
const ENDS: usize = 4;
/// A chain this short is listed whole, and is too short to be a runaway.
const SHORT_CHAIN: usize = 3 * ENDS;

pub fn diagnose(log: &Log, fault: &Fault) -> String {
    let Some(last) = log.open.last() else { return String::new() };
    let ran_away = match fault {
        Fault::Panic { .. } | Fault::Exit(_) => false,
        Fault::StackOverflow => log.depth > SHORT_CHAIN,
        _ => log.depth >= RUNAWAY_DEPTH,
    };
    if ran_away {
        let mut seen = BTreeSet::new();
        let likely = match log.open.iter().find(|call| !seen.insert(call.to_string())) {
            Some(call) => format!("{call} leads to itself again, so no base case stops it"),
            None => "the arguments step over the base case, or never come near it".into(),
        };
        return format!("\nthe calls never came back:\n{}likely: {likely}\n", progress(log, last));
    }
    let likely = match fault {
        Fault::Panic { message, .. } if message.contains("subtract with overflow") => {
            "a value went below zero: a call passed the base case, or an offset is too large"
        }
        Fault::Panic { message, .. } if message.contains("out of") => {
            "the last call is outside the grid: check its offsets, their order and the grid's size"
        }
        Fault::StackOverflow => "these few calls keep huge arrays on the stack: use a Vec",
        Fault::Time => "the same calls are made again and again, or one of these never ends",
        _ => "the last of these calls got arguments that it does not expect",
    };
    format!("\nthe calls that led there:\n{}likely: {likely}\n", chain(log))
}

/// How each argument of the function that repeats changes from one call to the next.
fn progress(log: &Log, last: &Call) -> String {
    let calls: Vec<_> = log.open.iter().filter(|c| c.function == last.function).take(8).collect();
    let mut text = String::new();
    for (index, (name, _)) in last.arguments.iter().enumerate() {
        let values = calls.iter().filter_map(|call| Some(call.arguments.get(index)?.1.as_str()));
        text +=
            &format!("  {}: {name}={}, ...\n", last.name, values.collect::<Vec<_>>().join(", "));
    }
    if text.is_empty() {
        return chain(log);
    }
    text
}

fn chain(log: &Log) -> String {
    let line = |call: &Call| format!("  {call}\n");
    if log.depth <= SHORT_CHAIN {
        return log.open.iter().map(line).collect();
    }
    // Of a very deep stack, the log holds only the outer part.
    let inner = if log.open.len() == log.depth { ENDS } else { 0 };
    let mut text: String = log.open.iter().take(ENDS).map(line).collect();
    text += &format!("  ... {} more\n", grouped(log.depth - ENDS - inner));
    text.extend(log.open[log.open.len() - inner..].iter().map(line));
    text
}
