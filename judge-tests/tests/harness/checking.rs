//! Checkers.

use crate::fixture::{Fixture, OBEDIENT};
use judge_tests::verdict::Verdict::{Ac, Ole, Pe, Re, Wa};

fn checked() -> Fixture {
    let fixture = Fixture::new();
    fixture.write("checker.rs", include_str!("../programs/checker.rs"));
    fixture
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
