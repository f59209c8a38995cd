use super::*;
use crate::advice::chain::Chain;
use crate::advice::why;
use judge_tests::base::Usage;
use judge_tests::verdict::{SourceLine, Verdict};
use std::time::Duration;
use tracer::recording::Value;
use tracer::Holding;
use Passed::{NoCase, SomeCases};
use Wraps::{AlsoWhenRight, OnlyHere};

const TIME: Fault = Fault::Time(Duration::from_secs(1));
const STACK: Fault = Fault::StackOverflow(judge_tests::verdict::Stack::Main);
const WRONG: Fault = Fault::Rejected(Verdict::Wa, String::new());

/// Whether the program passed a smaller case before it failed.
#[derive(PartialEq)]
enum Passed {
    SomeCases,
    NoCase,
}

/// Where a line overflows: only on the case that fails, or also on one that passes.
#[derive(PartialEq)]
enum Wraps {
    OnlyHere,
    AlsoWhenRight,
}

fn judged(fault: &Fault, passed: Passed, largest_number: u64) -> JudgedRun<'_> {
    JudgedRun {
        fault,
        usage: Usage::default(),
        stderr_lines: 0,
        has_passed: passed == SomeCases,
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
        check(&said(from_rerun(&judged(&fault, SomeCases, largest_number), &seen)), wanted);
    }
}

#[test]
fn equal_arguments_are_no_cycle_while_something_else_moves_on() {
    let position = Series { holding: Holding::Mutable, ..series(&[0, 1, 2], None) };
    let seen = stopped(RERUN_DEPTH, vec![series(&[7, 7, 7], None), position]);
    check(&said(from_rerun(&judged(&STACK, SomeCases, 1_000_000), &seen)), "too deep");
}

#[test]
fn nor_while_a_value_is_unknown() {
    let unknown = Series { values: vec![Value::default(); 4], ..series(&[], None) };
    for holding in [Holding::Owned, Holding::Mutable] {
        let slots = vec![series(&[1, 2, 1, 2], None), Series { holding, ..unknown.clone() }];
        let seen = stopped(RERUN_DEPTH, slots);
        check(&said(from_rerun(&judged(&TIME, SomeCases, 1_000_000), &seen)), "");
    }
}

#[test]
fn nor_while_the_function_can_reach_what_was_not_compared() {
    let mut seen = stopped(40, vec![series(&[7, 7, 7], None)]);
    check(&said(from_rerun(&judged(&TIME, SomeCases, 9), &seen)), "leads to itself");
    seen.chain.as_mut().unwrap().has_hidden_state = true;
    check(&said(from_rerun(&judged(&TIME, SomeCases, 9), &seen)), "");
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
        check(&said(from_rerun(&judged(&fault, SomeCases, 3), &seen)), wanted);
    }
}

#[test]
fn a_repeat_needs_the_same_arguments_and_the_same_state() {
    let most_frequent = "f(n=1)".into();
    let most = RepeatedCalls {
        compared: 100,
        alike: 90,
        most_frequent,
        frequency: 30,
        is_state_still: true,
    };
    let words = "90 of its first 100 calls repeat the arguments of an earlier one\n  \
                 f(n=1) was called 30 times\nCompute each result once";
    for (repeats, wanted) in [
        (most.clone(), words),
        (RepeatedCalls { alike: 50, ..most.clone() }, ""),
        (RepeatedCalls { is_state_still: false, ..most }, ""),
    ] {
        let seen = Summary { end: End::Stopped, repeats: Some(repeats), ..Summary::default() };
        check(&said(from_rerun(&judged(&TIME, SomeCases, 9), &seen)), wanted);
    }
}

#[test]
fn an_overflow_is_named_unless_it_also_happens_where_the_program_is_right() {
    for (operation, wraps, passed, largest_printed, wanted) in [
        ("multiply", AlsoWhenRight, SomeCases, 0, "a product here"),
        ("add", OnlyHere, SomeCases, 0, "a sum here"),
        ("add", AlsoWhenRight, SomeCases, 0, ""),
        ("add", OnlyHere, NoCase, 0, "a sum here"),
        ("subtract", OnlyHere, SomeCases, 0, ""),
        ("subtract", OnlyHere, SomeCases, u64::MAX, "cannot go below zero"),
        ("subtract", AlsoWhenRight, SomeCases, u64::MAX, ""),
    ] {
        let overflow = overflow_at(5, operation, wraps);
        let seen = Summary { overflow: Some(overflow), ..Summary::default() };
        let fault = WRONG;
        let judged = JudgedRun { largest_printed, ..judged(&fault, passed, 9) };
        check(&said(from_rerun(&judged, &seen)), wanted);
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
        check(&said(from_judged_run(&JudgedRun { usage, ..judged(&TIME, SomeCases, 9) })), wanted);
    }
}

fn overflow_at(line: usize, operation: &str, wraps: Wraps) -> Overflow {
    let place = SourceLine { file: "a.rs".into(), line, code: String::new() };
    Overflow {
        operation: operation.into(),
        place,
        callers: Callers::default(),
        is_usual: wraps == AlsoWhenRight,
        starts_a_runaway: false,
    }
}

fn panic_at(line: usize, message: &str) -> Fault {
    Fault::Panic { message: message.into(), place: Some(overflow_at(line, "", OnlyHere).place) }
}

const BELOW_ZERO: &str = "the len is 2 but the index is 18446744073709551613";

#[test]
fn a_subtraction_is_blamed_only_with_a_sign_that_it_was_not_meant() {
    let (blamed, other) = ("overflow at line 5", "");
    for (fault, wraps, passed, largest_printed, wanted) in [
        (panic_at(5, "attempt to subtract with overflow"), AlsoWhenRight, SomeCases, 0, blamed),
        (panic_at(5, BELOW_ZERO), AlsoWhenRight, SomeCases, 0, blamed),
        (panic_at(6, BELOW_ZERO), OnlyHere, SomeCases, 0, blamed),
        (panic_at(6, BELOW_ZERO), AlsoWhenRight, SomeCases, 0, "that index is -3"),
        (panic_at(5, "the len is 2 but the index is 4294967296"), OnlyHere, SomeCases, 0, other),
        (WRONG, AlsoWhenRight, NoCase, WRAPPED_NUMBER + 1, blamed),
        (WRONG, OnlyHere, SomeCases, i32::MAX as u64 + 1, other),
        (TIME, OnlyHere, SomeCases, 0, blamed),
        (TIME, AlsoWhenRight, SomeCases, 0, other),
        (TIME, OnlyHere, NoCase, 0, other),
        (STACK, OnlyHere, SomeCases, 0, other),
    ] {
        let seen =
            Summary { overflow: Some(overflow_at(5, "subtract", wraps)), ..Summary::default() };
        check(
            &said(from_rerun(&JudgedRun { largest_printed, ..judged(&fault, passed, 9) }, &seen)),
            wanted,
        );
    }
    let runaway = Overflow { starts_a_runaway: true, ..overflow_at(5, "subtract", AlsoWhenRight) };
    let seen =
        Summary { overflow: Some(runaway), ..stopped(RERUN_DEPTH, vec![series(&[1, 1], None)]) };
    check(&said(from_rerun(&judged(&STACK, SomeCases, 9), &seen)), "no base case stops");
}

#[test]
fn the_callers_that_are_not_listed_are_counted() {
    for (depth, end) in [(2, "called by f(1)"), (4, "called by f(3)"), (9, "f(3)\n  and 5 more")] {
        let labels = (0..depth).map(|n| format!("f({n})")).collect();
        let words = said(Some(Finding::Panic(Callers { labels, depth, may_have_changed: false })));
        assert!(words.ends_with(end), "{words}");
    }
}

#[test]
fn a_panic_is_given_a_call_only_if_the_rerun_panicked_at_the_same_line() {
    let in_a_call = Callers { labels: vec!["f(1)".into()], depth: 1, may_have_changed: false };
    for (line, callers, message, wanted) in [
        (5, &in_a_call, "no", "it panicked in f(1)"),
        (6, &in_a_call, "no", ""),
        (5, &Callers::default(), "no", ""),
        (5, &in_a_call, BELOW_ZERO, "-3, in f(1)"),
        (6, &in_a_call, BELOW_ZERO, "-3\n"),
    ] {
        let seen = Summary { end: End::Panicked(line, callers.clone()), ..Summary::default() };
        let finding = from_rerun(&judged(&panic_at(5, message), SomeCases, 9), &seen);
        assert_eq!(finding.as_ref().is_some_and(Finding::names_a_call), wanted.contains("f(1)"));
        check(&said(finding), wanted);
    }
    assert!(!Finding::Buffer(1).names_a_call());
}

#[test]
fn a_depth_is_judged_against_what_the_input_can_need() {
    let (rising, falling, circling) = (&[1, 2, 3][..], &[9, 8, 7][..], &[1, 2, 1][..]);
    // The input has 10 bytes, so with a largest number of 10 a right program may need
    // 20 * 20 calls.
    for (fault, depth, numbers, passed, wanted) in [
        (TIME, 1604, rising, SomeCases, "on an input of only"),
        (TIME, 1603, rising, SomeCases, ""),
        (TIME, DEEP, rising, NoCase, "on an input of only"),
        (TIME, DEEP - 1, rising, NoCase, ""),
        (TIME, 1604, falling, SomeCases, ""),
        (TIME, 1604, &[2, 1, 0], SomeCases, "on an input of only"),
        (STACK, 1603, rising, SomeCases, "too deep"),
        (STACK, 1603, falling, NoCase, ""),
    ] {
        let seen = stopped(depth, vec![series(numbers, None)]);
        check(&said(from_rerun(&judged(&fault, passed, 10), &seen)), wanted);
    }
    let mut seen = stopped(DEEP, vec![series(circling, None)]);
    seen.chain.as_mut().unwrap().has_hidden_state = true;
    for (size, wanted) in [(DEEP - 1, "lead back"), (DEEP, "")] {
        let judged = JudgedRun { input_size: Bytes(size as u64), ..judged(&TIME, SomeCases, 10) };
        check(&said(from_rerun(&judged, &seen)), wanted);
    }
}

#[test]
fn waste_is_blamed_only_for_the_limit_that_it_can_break() {
    let most_frequent = "f(n=1)".into();
    let repeats = RepeatedCalls {
        compared: 100,
        alike: 51,
        most_frequent,
        frequency: 30,
        is_state_still: true,
    };
    let copies = Some(Copies { name: "list".into(), length: 500 });
    for (fault, end, copies, wanted) in [
        (TIME, End::Stopped, None, "repeat"),
        (TIME, End::OutOfStack, None, ""),
        (Fault::Memory(Bytes(1)), End::Stopped, None, ""),
        (Fault::Memory(Bytes(1)), End::Finished, copies.clone(), "its own list"),
        (Fault::Output(Bytes(1)), End::Finished, copies, ""),
    ] {
        let seen = Summary { end, copies, repeats: Some(repeats.clone()), ..Summary::default() };
        check(&said(from_rerun(&judged(&fault, SomeCases, 9), &seen)), wanted);
    }
}

#[test]
fn the_judged_run_alone_shows_a_number_that_is_too_large_and_a_flood_on_stderr() {
    for (message, wanted) in [
        ("kind: PosOverflow", "does not fit"),
        ("kind: NegOverflow", "does not fit"),
        ("kind: Empty", ""),
    ] {
        check(&said(from_judged_run(&judged(&panic_at(1, message), SomeCases, 9))), wanted);
    }
    for (writes, wanted) in [(200_000, "1,000 lines to stderr"), (199_999, "")] {
        let usage =
            Usage { time: Duration::from_secs(2), writes: Some(writes), ..Usage::default() };
        check(
            &said(from_judged_run(&JudgedRun {
                usage,
                stderr_lines: 1000,
                ..judged(&TIME, SomeCases, 9)
            })),
            wanted,
        );
    }
}
