use super::*;
use crate::advice::chain::Chain;
use crate::advice::{why, Language};
use crate::trace::log::Value;
use judge_tests::{Place, Stack, Usage};
use std::time::Duration;

const TIME: Fault = Fault::Time(Duration::from_secs(1));
const STACK: Fault = Fault::StackOverflow(Stack::Main);

fn facts(fault: &Fault, has_passed: bool, largest_number: u64) -> Facts<'_> {
    Facts { fault, usage: Usage::default(), has_passed, input_size: Bytes(10), largest_number }
}

fn said(finding: Option<Finding>) -> String {
    finding.map(|finding| why(&finding, Language::Rust)).unwrap_or_default()
}

/// An empty `wanted` stands for no finding at all.
#[track_caller]
fn check(said: &str, wanted: &str) {
    assert!(said.contains(wanted) && said.is_empty() == wanted.is_empty(), "{wanted:?}: {said}");
}

fn course(numbers: &[i128], base: Option<i128>) -> Course {
    let value = |&n: &i128| Value { text: n.to_string(), number: Some(n), is_table: false };
    let values = numbers.iter().map(value).collect();
    Course { name: "n".into(), is_lent: false, values, base: base.map(|base| base..=base) }
}

fn stopped(depth: usize, courses: Vec<Course>) -> Summary {
    let labels = courses[0].values.iter().map(|value| format!("f(n={})", value.text)).collect();
    let chain = Chain { function: "f".into(), has_hidden_state: false, labels, courses };
    Summary { end: End::Stopped, calls: depth, depth, chain: Some(chain), ..Summary::default() }
}

#[test]
fn a_long_chain_is_judged_by_the_course_of_its_arguments() {
    const BIG: u64 = 2_000_000_000;
    for (fault, depth, numbers, base, largest_number, wanted) in [
        (STACK, LOOK_DEPTH, &[9, 3, 0, 0][..], None, 9, "f(n=0) leads to itself again"),
        (TIME, LOOK_DEPTH, &[1, 2, 1, 2], Some(7), BIG, "f(n=1) leads to itself again"),
        (TIME, LOOK_DEPTH, &[3, 1, -1, -999], Some(0), BIG, "n goes on below zero: 3, 1, -1"),
        (STACK, LOOK_DEPTH, &[0, 1, 2, 131_071], Some(5), 9, "far more than this input can need"),
        (
            STACK,
            LOOK_DEPTH,
            &[900_000, 899_999, 770_000],
            Some(1),
            BIG,
            "too deep: f was at least 131,072",
        ),
        (TIME, LOOK_DEPTH, &[900_000, 899_999, 770_000], Some(1), BIG, "n is down to 1"),
        (STACK, LOOK_DEPTH, &[0, 1, 2, 131_071], Some(5), BIG, "too deep"),
        (STACK, LOOK_DEPTH, &[1, 2, 1, -1], Some(7), BIG, "f(n=1) leads to itself again"),
        (STACK, LOOK_DEPTH, &[900_000, 899_999, 770_000], None, 9, "too deep"),
        // A right recursion can be deep at the moment at which its time is up.
        (TIME, 5000, &[9000, 8999, 4000], Some(1), 100_000, "5,000 recursive calls on"),
        (TIME, 5000, &[1, 2, 5000], Some(9), 100_000, "5,000 recursive calls on"),
        (TIME, 40, &[1, 1, 1], None, 9, "40 recursive calls on"),
        (Fault::Memory(Bytes(1)), 5000, &[1, 2, 5000], Some(9), 100_000, ""),
    ] {
        let seen = stopped(depth, vec![course(numbers, base)]);
        check(&said(from_look(&facts(&fault, true, largest_number), &seen)), wanted);
    }
}

#[test]
fn equal_arguments_are_no_cycle_while_something_else_moves_on() {
    let position = Course { is_lent: true, ..course(&[0, 1, 2], None) };
    let seen = stopped(LOOK_DEPTH, vec![course(&[7, 7, 7], None), position]);
    check(&said(from_look(&facts(&STACK, true, 1_000_000), &seen)), "too deep");
}

#[test]
fn a_probed_run_that_runs_out_of_stack_proves_nothing_alone() {
    for (fault, numbers, wanted) in [
        (STACK, &[3, 2][..], "is very large"),
        (STACK, &[1, 1], "leads to itself"),
        (TIME, &[3, 2], ""),
        (Fault::Rejected(judge_tests::Verdict::Wa, String::new()), &[1, 1], ""),
    ] {
        let seen = Summary { end: End::OutOfStack, ..stopped(2, vec![course(numbers, None)]) };
        check(&said(from_look(&facts(&fault, true, 3), &seen)), wanted);
    }
}

#[test]
fn a_repeat_needs_the_same_arguments_and_the_same_state() {
    for (alike, same_state, other_state, wanted) in [
        (90, 9, 0, "90 of its first 100 calls repeat"),
        (50, 9, 0, "100 recursive calls on"),
        (90, 2, 0, "100 recursive calls on"),
        (90, 9, 5, "100 recursive calls on"),
    ] {
        let repeats = Repeats {
            compared: 100,
            alike,
            same_state,
            other_state,
            most_repeated: "f(n=1)".into(),
            most_often: 30,
        };
        let seen =
            Summary { end: End::Stopped, calls: 100, repeats: Some(repeats), ..Summary::default() };
        check(&said(from_look(&facts(&TIME, true, 9), &seen)), wanted);
    }
}

#[test]
fn an_overflow_is_named_unless_it_also_happens_where_the_program_is_right() {
    for (operation, code, is_usual, has_passed, wanted) in [
        ("multiply", "n * f(n - 1)", false, true, "a product here"),
        ("subtract", "n * f(n - 1)", false, false, "n is 0 here, and no base case stopped it"),
        ("subtract", "f(len - 1)", false, false, "a difference here"),
        ("add", "f(n + step)", true, true, ""),
        ("add", "f(n + step)", true, false, "a sum here"),
    ] {
        let overflow = Overflow {
            operation: operation.into(),
            place: Place { file: "a.rs".into(), line: 5, code: code.into() },
            call: Some("f(n=0)".into()),
            numbers: vec![("n".into(), 0)],
            is_in_recursive_call: true,
            is_usual,
        };
        let seen = Summary { end: End::Overflowed(overflow), ..Summary::default() };
        check(&said(from_look(&facts(&TIME, has_passed, 9), &seen)), wanted);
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
