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
    let went_deep = match fault {
        Fault::Panic { .. } | Fault::Exit { .. } => false,
        Fault::StackOverflow(_) => log.depth > SHORT_CHAIN,
        _ => log.depth >= RUNAWAY_DEPTH,
    };
    if went_deep {
        return format!(
            "\nthe calls had not come back:\n{}{}\n\n",
            progress(log, last),
            why_so_deep(log, last)
        );
    }
    let says = |words| matches!(fault, Fault::Panic { message, .. } if message.contains(words));
    let call = format!("{}(", last.name);
    let likely = match fault {
        Fault::Panic { place: Some(place), .. }
            if says("subtract with overflow") && place.code.contains(&call) =>
        {
            "a subtraction went below zero, which an unsigned value cannot.\n        \
             Should the last call be a base case?"
        }
        _ if says("subtract with overflow") => {
            "a subtraction overflowed: an unsigned value cannot go below zero"
        }
        _ if says("multiply with overflow") => {
            "a multiplication overflowed: its type is too small for the product"
        }
        _ if says("add with overflow") => {
            "an addition overflowed: its type is too small for the sum"
        }
        _ if says("out of bounds") || says("out of range") => {
            "an index is outside its list: check the last call's arguments, and the list's size"
        }
        Fault::StackOverflow(_) => "so few calls fill the stack only with large arrays: use a Vec",
        Fault::Time(_) if log.repeats > log.calls / 2 => {
            "most calls repeat an earlier one: compute each result once"
        }
        _ => return format!("\nthe calls that led there:\n{}\n", chain(log)),
    };
    format!("\nthe calls that led there:\n{}likely: {likely}\n\n", chain(log))
}

fn why_so_deep(log: &Log, last: &Call) -> String {
    let mut seen = BTreeSet::new();
    let is_telling = |call: &Call| {
        call.is_whole
            || !call.arguments.is_empty() && call.arguments.iter().all(|(_, v)| !v.ends_with('…'))
    };
    let calls = || log.open.iter().filter(|call| call.function == last.function);
    let changed_sign = last.arguments.iter().enumerate().find(|&(index, (_, value))| {
        let first =
            calls().next().and_then(|first| first.arguments.get(index)?.1.parse::<i128>().ok());
        first > Some(0) && value.parse::<i128>().is_ok_and(|value| value < -100)
    });
    match (log.open.iter().find(|call| is_telling(call) && !seen.insert(*call)), changed_sign) {
        (Some(call), _) if call.is_whole => format!("likely: {call} leads to itself again, so no base case stops it"),
        (Some(call), _) => format!("{call} comes up twice. Unless something that is not shown changes, it needs a base case"),
        (_, Some((_, (name, _)))) => format!("likely: {name} went on far below zero: the calls step over the base case, or have none"),
        _ => "No call was seen twice, so it may still have been making progress. A traced call needs\n\
              more stack and time than a judged one: try a smaller input"
            .into(),
    }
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
