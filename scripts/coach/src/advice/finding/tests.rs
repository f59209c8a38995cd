use super::*;
use crate::advice::chain::Chain;
use crate::advice::why;
use judge_tests::base::Usage;
use judge_tests::verdict::{SourceLine, Verdict};
use std::time::Duration;
use tracer::recording::Value;
use tracer::Holding;

const TIME: Fault = Fault::Time(Duration::from_secs(1));
const STACK: Fault = Fault::StackOverflow(judge_tests::verdict::Stack::Main);
const WRONG: Fault = Fault::Rejected(Verdict::Wa, String::new());

fn facts(fault: &Fault, has_passed: bool, largest_number: u64) -> Facts<'_> {
    Facts {
        fault,
        usage: Usage::default(),
        stderr_lines: 0,
        has_passed,
        input_size: Bytes(10),
        largest_number,
        largest_printed: 0,
    }
}

fn said(finding: Option<Finding>) -> String {
    finding.map(|finding| why::words(&finding, true)).unwrap_or_default()
}

/// An empty `wanted` stands for no finding at all.
#[track_caller]
fn check(said: &str, wanted: &str) {
    assert!(said.contains(wanted) && said.is_empty() == wanted.is_empty(), "{wanted:?}: {said}");
}

fn series(numbers: &[i128], base: Option<i128>) -> Series {
    let value = |&n: &i128| Value { number: Some(n), digest: Some(n as u64), ..Value::default() };
    let values = numbers.iter().map(value).collect();
    Series { name: "n".into(), holding: Holding::Owned, values, base: base.map(|base| base..=base) }
}

fn stopped(depth: usize, series: Vec<Series>) -> Summary {
    let labels = series[0].numbers().iter().map(|n| format!("f(n={n})")).collect();
    let chain = Chain { function: "f".into(), has_hidden_state: false, labels, series };
    Summary { end: End::Stopped, depth, chain: Some(chain), ..Summary::default() }
}

#[test]
fn a_long_chain_is_judged_by_the_series_of_its_arguments() {
    const BIG: u64 = 2_000_000_000;
    for (fault, depth, numbers, base, largest_number, wanted) in [
        (STACK, RERUN_DEPTH, &[9, 3, 0, 0][..], None, 9, "f(n=0): it leads to itself again"),
        (TIME, RERUN_DEPTH, &[1, 2, 1, 2], Some(7), BIG, "lead back to each other"),
        (TIME, RERUN_DEPTH, &[3, 1, -1, -999], Some(0), BIG, "n goes on below zero: 3, 1, -1"),
        (STACK, RERUN_DEPTH, &[0, 1, 2, 131_071], Some(5), 9, "on an input of only 10 B"),
        (
            STACK,
            RERUN_DEPTH,
            &[900_000, 899_999, 770_000],
            Some(1),
            BIG,
            "too deep: f was at least 131,072",
        ),
        (TIME, RERUN_DEPTH, &[900_000, 899_999, 770_000], Some(1), BIG, "n is down to 1"),
        (STACK, RERUN_DEPTH, &[0, 1, 2, 131_071], Some(5), BIG, "too deep"),
        (STACK, RERUN_DEPTH, &[1, 2, 1, -1], Some(7), BIG, "f(n=1)\n  f(n=2)\n  f(n=1)"),
        (STACK, RERUN_DEPTH, &[900_000, 899_999, 770_000], None, 9, "too deep"),
        (TIME, 5000, &[9000, 8999, 4000], Some(1), 100_000, ""),
        (TIME, 5000, &[1, 2, 5000], Some(9), 100_000, ""),
        (TIME, 40, &[1, 2, 3], None, 9, ""),
        (Fault::Memory(Bytes(1)), 5000, &[1, 2, 5000], Some(9), 100_000, ""),
    ] {
        let seen = stopped(depth, vec![series(numbers, base)]);
        check(&said(from_rerun(&facts(&fault, true, largest_number), &seen)), wanted);
    }
}

#[test]
fn equal_arguments_are_no_cycle_while_something_else_moves_on() {
    let position = Series { holding: Holding::Mutable, ..series(&[0, 1, 2], None) };
    let seen = stopped(RERUN_DEPTH, vec![series(&[7, 7, 7], None), position]);
    check(&said(from_rerun(&facts(&STACK, true, 1_000_000), &seen)), "too deep");
}

#[test]
fn nor_while_a_value_is_unknown() {
    let unknown = Series { values: vec![Value::default(); 4], ..series(&[], None) };
    for holding in [Holding::Owned, Holding::Mutable] {
        let slots = vec![series(&[1, 2, 1, 2], None), Series { holding, ..unknown.clone() }];
        let seen = stopped(RERUN_DEPTH, slots);
        check(&said(from_rerun(&facts(&TIME, true, 1_000_000), &seen)), "");
    }
}

#[test]
fn nor_while_the_function_can_reach_what_was_not_compared() {
    let mut seen = stopped(40, vec![series(&[7, 7, 7], None)]);
    check(&said(from_rerun(&facts(&TIME, true, 9), &seen)), "leads to itself");
    seen.chain.as_mut().unwrap().has_hidden_state = true;
    check(&said(from_rerun(&facts(&TIME, true, 9), &seen)), "");
}

#[test]
fn a_probed_run_that_runs_out_of_stack_proves_nothing_alone() {
    for (fault, numbers, wanted) in [
        (STACK, &[3, 2][..], "is very large"),
        (STACK, &[1, 1], "leads to itself"),
        (TIME, &[3, 2], ""),
        (WRONG, &[1, 1], ""),
    ] {
        let seen = Summary { end: End::OutOfStack, ..stopped(2, vec![series(numbers, None)]) };
        check(&said(from_rerun(&facts(&fault, true, 3), &seen)), wanted);
    }
}

#[test]
fn a_repeat_needs_the_same_arguments_and_the_same_state() {
    for (alike, is_state_still, wanted) in
        [(90, true, "90 of its first 100 calls repeat"), (50, true, ""), (90, false, "")]
    {
        let most_frequent = "f(n=1)".into();
        let repeats =
            RepeatedCalls { compared: 100, alike, most_frequent, frequency: 30, is_state_still };
        let seen = Summary { end: End::Stopped, repeats: Some(repeats), ..Summary::default() };
        check(&said(from_rerun(&facts(&TIME, true, 9), &seen)), wanted);
    }
}

#[test]
fn an_overflow_is_named_unless_it_also_happens_where_the_program_is_right() {
    for (operation, is_usual, has_passed, largest_printed, wanted) in [
        ("multiply", true, true, 0, "a product here"),
        ("add", false, true, 0, "a sum here"),
        ("add", true, true, 0, ""),
        ("add", false, false, 0, "a sum here"),
        ("subtract", false, true, 0, ""),
        ("subtract", false, true, u64::MAX, "cannot go below zero"),
        ("subtract", true, true, u64::MAX, ""),
    ] {
        let overflow = Overflow {
            operation: operation.into(),
            place: SourceLine { file: "a.rs".into(), line: 5, code: String::new() },
            callers: Callers::default(),
            is_usual,
            starts_a_runaway: false,
        };
        let seen = Summary { overflow: Some(overflow), ..Summary::default() };
        let fault = WRONG;
        let facts = Facts { largest_printed, ..facts(&fault, has_passed, 9) };
        check(&said(from_rerun(&facts, &seen)), wanted);
    }
}

#[test]
fn writes_are_blamed_only_if_they_can_have_taken_the_time() {
    for (writes, kernel_millis, wanted) in [
        (Some(900_000), 0, "900,000 separate writes"),
        (Some(20_000), 400, "buffer"),
        (Some(20_000), 30, ""),
        (Some(10_000), 900, ""),
        (None, 900, ""),
    ] {
        let kernel_time = Duration::from_millis(kernel_millis);
        let usage = Usage { time: Duration::from_secs(1), kernel_time, memory: None, writes };
        check(&said(from_facts(&Facts { usage, ..facts(&TIME, true, 9) })), wanted);
    }
}
