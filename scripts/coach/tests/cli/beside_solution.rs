//! The next step after a failure with no known cause. Here p1000 asks for 2 to the power of N.

use crate::fixture::MANIFEST;
use crate::practice::Session;
use crate::{Check, Fixture};
use judge_tests::base::show::width;

const SOLUTION: &str = "fn power_of_two(exponent: u64, depth_of_this_call: u64) -> u64 {
    if exponent == 0 { return 1 }
    let half = power_of_two(exponent - 1, depth_of_this_call + 1);
    half + half
}
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", power_of_two(text.trim().parse().unwrap(), 0))
}";

/// The first sample has the largest tree. The attempt is the solution, with a new last line.
fn with_ending(ending: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", format!("{}shipped = true", MANIFEST.replace("20000", "300")));
    for (number, exponent) in (1..).zip([50, 9, 4, 3, 2, 1]) {
        fixture.sample(
            &format!("{number}"),
            &format!("{exponent}"),
            &format!("{}", 1_u64 << exponent),
        );
    }
    fixture
        .write("src/main.rs", SOLUTION)
        .write("attempts/1.rs", SOLUTION.replace("half + half", ending));
    fixture
}

const JUDGE: &str = "judge 1000 problems/p1000/attempts/1.rs";

#[test]
fn it_is_on_the_failing_case_with_the_smallest_trees() {
    for ending in ["half + 2_u64.min(half)", "assert!(exponent != 3); half + half"] {
        let fixture = with_ending(ending);
        fixture
            .coach(JUDGE)
            .gives(1, &["p1000  samples/1.in", "--case samples/4.in --with-solution"]);
        let mut session = Session::start(&mut fixture.coach("practice 1000"));
        session.until("type w");
        session.enter("w").until("the calls on samples/4.in");
    }
}

#[test]
fn after_a_tle_it_is_on_a_readable_case_with_more_calls() {
    // Its calls differ in their depth, so that no cause is known.
    let fixture = with_ending("half + std::hint::black_box(power_of_two(exponent - 1, depth_of_this_call + (1 << exponent) + 64))");
    fixture.coach(JUDGE).gives(1, &["--case samples/3.in --with-solution", "\nTLE  "]);
    let fixture = with_ending("loop { std::hint::black_box(half); }");
    fixture.coach(JUDGE).gives(1, &["--case samples/1.in --time-limit 0.1 --with-solution"]);
}

#[test]
fn both_trees_start_on_the_first_line_and_keep_every_call() {
    let fixture = with_ending("half + 1");
    let mut trace =
        fixture.coach("trace 1000 problems/p1000/attempts/1.rs --input 50 --with-solution");
    let trees = trace.gives(0, &["51 └ power_of_two(0, 50) = 1", "a right answer"]);
    assert!(trees.lines().next().unwrap().ends_with("the solution"), "{trees}");
    assert!(trees.lines().all(|line| width(line) <= 80), "{trees}");
}
