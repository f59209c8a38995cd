//! Generated cases, and answers that are stated in `inputs/`.

use crate::fixture::{Fixture, GENERATOR, MANIFEST, OBEDIENT, SMALL_MINDED};
use judge_tests::verdict::Verdict::{Ac, Re, Wa};

#[test]
fn the_set_is_fixed_and_goes_from_tiny_to_largest_among_the_files() {
    let fixture = Fixture::new();
    fixture.generating().write("inputs/big.in", "x".repeat(20_000)).write("inputs/a.in", "a");
    let outcome = fixture.judge();
    outcome.assert(Ac, &["55 cases"]);
    assert_eq!(
        outcome.cases[..4],
        ["inputs/a.in", "samples/1.in", "generated/1-1", "generated/1-2"]
    );
    assert_eq!(outcome.cases[49..52], ["generated/75-48", "inputs/big.in", "generated/100-49"]);
}

#[test]
fn a_failure_shows_its_input_and_no_larger_case_is_made() {
    let fixture = Fixture::new();
    let generator = GENERATOR.replace("seed, \"404\"", "size, \"100\"");
    fixture.generating().write("generator.rs", generator);
    fixture.assert_error(&["generator.rs fails on generated/100-49", "no such seed"]);
    let report = ["generated/4-19\n", "  size 4    size 4     size 3    <\n  seed 19   seed 19"];
    fixture.write("src/main.rs", SMALL_MINDED).judge().assert(Wa, &report);
}

#[test]
fn a_generator_that_is_silent_or_does_not_compile_is_an_error() {
    let fixture = Fixture::new();
    fixture.generating().write("generator.rs", "fn main() {}");
    fixture.assert_error(&["generator.rs fails on generated/1-1", "printed nothing"]);
    fixture.write("generator.rs", "fn main( {").assert_error(&["generator.rs does not compile"]);
}

#[test]
fn a_generator_without_a_reference_gives_cases_whose_answers_are_not_checked() {
    let fixture = Fixture::new();
    fixture.write("generator.rs", GENERATOR).write("inputs/1.in", "a").write("inputs/1.out", "a");
    fixture.judge().assert(Ac, &["54 cases", "not checked in 52 cases: no reference.rs"]);
}

#[test]
fn a_stated_answer_needs_no_reference_and_must_agree_with_one() {
    let fixture = Fixture::new();
    fixture
        .write("inputs/1.in", "a")
        .write("inputs/1.out", "\u{feff}a\r\n")
        .write("inputs/2.in", "b");
    fixture.judge().assert(Ac, &["3 cases", "not checked in 1 case: no reference.rs"]);
    fixture.write("inputs/1.out", "z").judge().assert(Wa, &["z          a       <"]);
    fixture.write("reference.rs", OBEDIENT);
    fixture.assert_error(&["reference.rs fails on inputs/1.in", "disagrees with", "inputs/1.out"]);
}

#[test]
fn a_reference_answers_nothing_until_it_has_passed_the_samples() {
    let fixture = Fixture::new();
    // This input is smaller than the sample, so it comes first.
    fixture.write("inputs/a.in", "a").write("reference.rs", "fn main() { println!(\"z\"); }");
    fixture.assert_error(&["reference.rs fails on samples/1.in"]);
}

#[test]
fn a_small_input_is_shown_whole_and_a_large_one_cut() {
    let fixture = Fixture::new();
    let small: String = (1..=100).map(|n| n.to_string() + "\n").collect();
    fixture
        .sample("1", &small, "x")
        .judge()
        .assert(Wa, &["input:\n  1\n", "\n  100\n\n  expected"]);
    fixture
        .sample("1", &"12 ".repeat(10_000), "x")
        .judge()
        .assert(Wa, &["input (29 KB)", "\n  12 12 12", "…"]);
}

/// A problem whose reference never ends on an input of size 4 or more.
fn with_a_brute_force(metadata: &str) -> Fixture {
    let fixture = Fixture::new();
    let endless = SMALL_MINDED.replace(
        "4_u32..) =>",
        "4_u32..) => loop { std::hint::black_box(size); } Some(size @ 4_u32..) =>",
    );
    let manifest = MANIFEST.replace("20000", "100") + metadata;
    fixture.generating().write("reference.rs", endless).write("Cargo.toml", manifest);
    fixture
}

#[test]
fn a_reference_that_is_too_slow_is_told_a_size_that_would_do() {
    with_a_brute_force("").assert_error(&["generated/4-19", "`reference-size = 3`"]);
}

#[test]
fn past_the_reference_size_only_the_answers_go_unchecked() {
    let fixture = with_a_brute_force("reference-size = 3");
    fixture.write("src/main.rs", SMALL_MINDED).judge().assert(Ac, &["53 cases", "not checked"]);
    let crashing = SMALL_MINDED.replace("4_u32..) => print", "100_u32..) => panic");
    fixture.write("src/main.rs", crashing).judge().assert(Re, &["generated/100-49"]);
}

#[test]
fn a_file_takes_its_place_by_its_size() {
    let fixture = Fixture::new();
    fixture
        .generating()
        .write("inputs/small.in", "x".repeat(1023))
        .write("inputs/middle.in", "x".repeat(16 * 1024));
    fixture.write("inputs/9.in", "9").write("inputs/a8.in", "\u{feff}8\r\n");
    let cases = fixture.judge().cases;
    let names = ["inputs/a8.in", "inputs/9.in", "inputs/small.in", "inputs/middle.in"];
    assert_eq!(
        names.map(|name| cases.iter().position(|case| case == name).unwrap()),
        [0, 1, 43, 44]
    );
}
