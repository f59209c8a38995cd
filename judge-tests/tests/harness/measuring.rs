//! What Linux and Windows both measure: CPU time, memory and the processes that a program starts.

use crate::fixture::{stops_soon, Fixture, MANIFEST};
use crate::told_to;
use judge_tests::verdict::Verdict::{Ac, Mle, Tle};

#[test]
fn spinning_is_tle() {
    told_to("spin").hurried().judge().assert(Tle, &["more than 0.1 s"]);
}

#[test]
fn waiting_is_not_computing() {
    told_to("nap").write("Cargo.toml", MANIFEST.replace("20000", "1000")).judge().assert(Ac, &[]);
}

#[test]
fn allocating_without_end_is_mle() {
    told_to("hoard").judge().assert(Mle, &["more than 128 MB", "메모리 초과"]);
}

#[test]
fn memory_and_stack_that_are_only_reserved_are_free() {
    told_to("reserve").judge().assert(Ac, &[]);
}

#[test]
fn the_usage_is_that_of_the_largest_case() {
    let report = told_to("fill").sample("2", "hello", "hello").judge().report;
    let megabytes = report.split(" MB").next().unwrap().rsplit(' ').next().unwrap().parse::<f64>();
    assert!(megabytes.unwrap() >= 30.0, "{report}");
}

#[test]
fn a_child_ends_with_a_program_that_ends_or_is_stopped() {
    for (order, millis, verdict) in [("breed", "20000", Ac), ("brood", "100", Tle)] {
        let fixture = Fixture::new();
        let pulse = fixture.root.join("pulse");
        let order = format!("{order} {}", pulse.display());
        fixture.sample("1", &order, &order).write("Cargo.toml", MANIFEST.replace("20000", millis));
        fixture.judge().assert(verdict, &[]);
        assert!(stops_soon(&pulse));
    }
}

#[cfg(windows)]
#[test]
fn a_silent_stack_overflow_is_known_by_its_exit_code() {
    told_to("status C00000FD")
        .judge()
        .assert(judge_tests::verdict::Verdict::Re, &["stack overflow\n"]);
}
