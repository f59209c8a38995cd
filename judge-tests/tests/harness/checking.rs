//! Checkers, and the generator in the manual.

use crate::fixture::{Fixture, OBEDIENT};
use judge_tests::Verdict::{Ac, Ole, Pe, Re, Wa};

const TOLERANCE: &str = include_str!("../../../scripts/coach/templates/tolerance.rs");

fn checked() -> Fixture {
    let fixture = Fixture::new();
    fixture.write("checker.rs", include_str!("../programs/checker.rs"));
    fixture
}

/// The Rust block in problems/README.md that has this word in it.
fn example(word: &str) -> String {
    let manual = include_str!("../../../problems/README.md");
    let mut blocks = manual.split("```rust").skip(1).filter_map(|rest| rest.split("```").next());
    blocks.find(|block| block.contains(word)).unwrap().into()
}

#[test]
fn its_exit_status_is_the_verdict_and_its_words_the_reason() {
    let fixture = checked();
    fixture.sample("1", "a b", "b a").judge().assert(Ac, &[]);
    fixture.sample("1", "a b", "b c").judge().assert(Wa, &["says: other words\nthan the answer's"]);
    fixture.judge().assert(Wa, &["yours\n  a b     b c"]);
    fixture.sample("1", "ugly", "ugly").judge().assert(Pe, &["no reason"]);
}

#[test]
fn it_checks_the_reference_too() {
    let fixture = checked();
    fixture.write("reference.rs", OBEDIENT).sample("1", "a b", "b a").judge().assert(Ac, &[]);
    fixture.write("inputs/1.in", "ugly").assert_error(&["reference.rs fails on inputs/1.in"]);
    fixture
        .sample("1", "a b", "b c")
        .assert_error(&["reference.rs fails on samples/1.in", "other words"]);
}

#[test]
fn other_faults_come_before_it() {
    checked().sample("1", "fail", "fail").judge().assert(Re, &[]);
    checked().sample("1", "flood", "flood").judge().assert(Ole, &[]);
}

#[test]
fn one_that_goes_wrong_is_an_error() {
    for (order, cause) in
        [("confused", ": 3"), ("crash", "as asked"), ("endless", "more than 1 MB")]
    {
        checked()
            .sample("1", order, order)
            .assert_error(&["checker.rs fails on samples/1.in", cause]);
    }
}

#[test]
fn the_checker_for_decimals_allows_a_tolerance() {
    let fixture = Fixture::new();
    fixture.write("checker.rs", TOLERANCE);
    for (output, verdict) in [
        ("0.3333334 2000000001", Ac),
        ("0.3334 2000000000", Wa),
        ("NaN 2000000000", Wa),
        ("0.333333333", Wa),
        ("0.333333333 2e9 0", Wa),
        ("third 2e9", Wa),
    ] {
        fixture.sample("1", output, "0.333333333 2000000000").judge().assert(verdict, &[]);
    }
}

#[test]
fn with_the_checker_for_decimals_words_and_infinities_must_be_equal() {
    let fixture = Fixture::new();
    fixture.write("checker.rs", TOLERANCE);
    for (output, answer, verdict) in [
        ("IMPOSSIBLE", "IMPOSSIBLE", Ac),
        ("7", "IMPOSSIBLE", Wa),
        ("inf", "inf", Ac),
        ("0", "inf", Wa),
        ("inf", "1e308", Wa),
        ("0", "NaN", Wa),
    ] {
        fixture.sample("1", output, answer).judge().assert(verdict, &[]);
    }
}

#[test]
fn the_manuals_generator_makes_cases() {
    let fixture = Fixture::new();
    fixture
        .generating()
        .write("generator.rs", example("SEED SIZE"))
        .judge()
        .assert(Ac, &["53 cases"]);
}
