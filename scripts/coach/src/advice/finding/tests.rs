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

fn overflow_at(line: usize, operation: &str, is_usual: bool) -> Overflow {
    let place = SourceLine { file: "a.rs".into(), line, code: String::new() };
    Overflow {
        operation: operation.into(),
        place,
        callers: Callers::default(),
        is_usual,
        starts_a_runaway: false,
    }
}

fn panic_at(line: usize, message: &str) -> Fault {
    Fault::Panic { message: message.into(), place: Some(overflow_at(line, "", false).place) }
}

const BELOW_ZERO: &str = "the len is 2 but the index is 18446744073709551613";

#[test]
fn a_subtraction_is_blamed_only_with_a_sign_that_it_was_not_meant() {
    let (blamed, other) = ("overflow at line 5", "");
    for (fault, is_usual, has_passed, largest_printed, wanted) in [
        (panic_at(5, "attempt to subtract with overflow"), true, true, 0, blamed),
        (panic_at(5, BELOW_ZERO), true, true, 0, blamed),
        (panic_at(6, BELOW_ZERO), false, true, 0, blamed),
        (panic_at(6, BELOW_ZERO), true, true, 0, "that index is -3"),
        (panic_at(5, "the len is 2 but the index is 4294967296"), false, true, 0, other),
        (WRONG, true, false, WRAPPED_NUMBER + 1, blamed),
        (WRONG, false, true, i32::MAX as u64 + 1, other),
        (TIME, false, true, 0, blamed),
        (TIME, true, true, 0, other),
        (TIME, false, false, 0, other),
        (STACK, false, true, 0, other),
    ] {
        let seen =
            Summary { overflow: Some(overflow_at(5, "subtract", is_usual)), ..Summary::default() };
        check(
            &said(from_rerun(&Facts { largest_printed, ..facts(&fault, has_passed, 9) }, &seen)),
            wanted,
        );
    }
    let runaway = Overflow { starts_a_runaway: true, ..overflow_at(5, "subtract", true) };
    let seen =
        Summary { overflow: Some(runaway), ..stopped(RERUN_DEPTH, vec![series(&[1, 1], None)]) };
    check(&said(from_rerun(&facts(&STACK, true, 9), &seen)), blamed);
}

#[test]
fn a_panic_is_given_a_call_only_if_the_rerun_panicked_at_the_same_line() {
    let in_a_call = Callers { labels: vec!["f(1)".into()], depth: 1, may_have_changed: false };
    for (line, callers, message, wanted, names_a_call) in [
        (5, &in_a_call, "no", "it panicked in f(1)", true),
        (6, &in_a_call, "no", "", false),
        (5, &Callers::default(), "no", "", false),
        (5, &in_a_call, BELOW_ZERO, "-3, in f(1)", true),
        (6, &in_a_call, BELOW_ZERO, "-3\n", false),
    ] {
        let seen = Summary { end: End::Panicked(line, callers.clone()), ..Summary::default() };
        let finding = from_rerun(&facts(&panic_at(5, message), true, 9), &seen);
        assert_eq!(finding.as_ref().is_some_and(Finding::names_a_call), names_a_call);
        check(&said(finding), wanted);
    }
    assert!(!Finding::Buffer(1).names_a_call());
}

#[test]
fn a_depth_is_judged_against_what_the_input_can_need() {
    let (rising, falling, circling) = (&[1, 2, 3][..], &[9, 8, 7][..], &[1, 2, 1][..]);
    // The input has 10 bytes, so with a largest number of 10 a right program may need
    // 20 * 20 calls.
    for (fault, depth, numbers, has_passed, wanted) in [
        (TIME, 1604, rising, true, "on an input of only"),
        (TIME, 1603, rising, true, ""),
        (TIME, DEEP, rising, false, "on an input of only"),
        (TIME, DEEP - 1, rising, false, ""),
        (TIME, 1604, falling, true, ""),
        (TIME, 1604, &[2, 1, 0], true, "on an input of only"),
        (STACK, 1603, rising, true, "too deep"),
        (STACK, 1603, falling, false, ""),
    ] {
        let seen = stopped(depth, vec![series(numbers, None)]);
        check(&said(from_rerun(&facts(&fault, has_passed, 10), &seen)), wanted);
    }
    let mut seen = stopped(DEEP, vec![series(circling, None)]);
    seen.chain.as_mut().unwrap().has_hidden_state = true;
    for (size, wanted) in [(DEEP - 1, "lead back"), (DEEP, "")] {
        let facts = Facts { input_size: Bytes(size as u64), ..facts(&TIME, true, 10) };
        check(&said(from_rerun(&facts, &seen)), wanted);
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
        check(&said(from_rerun(&facts(&fault, true, 9), &seen)), wanted);
    }
}

#[test]
fn the_facts_alone_show_a_number_that_is_too_large_and_a_flood_on_stderr() {
    for (message, wanted) in [
        ("kind: PosOverflow", "does not fit"),
        ("kind: NegOverflow", "does not fit"),
        ("kind: Empty", ""),
    ] {
        check(&said(from_facts(&facts(&panic_at(1, message), true, 9))), wanted);
    }
    for (writes, wanted) in [(200_000, "1,000 lines to stderr"), (199_999, "")] {
        let usage =
            Usage { time: Duration::from_secs(2), writes: Some(writes), ..Usage::default() };
        check(
            &said(from_facts(&Facts { usage, stderr_lines: 1000, ..facts(&TIME, true, 9) })),
            wanted,
        );
    }
}
