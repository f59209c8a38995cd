use crate::fixture::{GENERATOR, MANIFEST, SMALL_MINDED};
use crate::{last_line, Check, Fixture, WRONG};

/// A program that passes the problem's own cases, and is wrong on every fresh seed from size 2 up.
pub const MISSED_BY_JUDGE: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().flat_map(str::parse).collect();
    if !matches!(numbers[..], [size, seed] if size >= 2 && seed > 100) {
        print!("{input}");
    }
}"#;

#[test]
fn a_right_program_gets_ac_with_the_number_of_cases_and_leaves_nothing() {
    let fixture = Fixture::new();
    let output = fixture
        .generating()
        .coach("stress 1000 --seconds 0.2")
        .gives(0, &[" cases", "fresh inputs of sizes 1 to "]);
    assert!(last_line(&output).starts_with("AC  "));
    assert!(!fixture.problem.dir.join("inputs").exists());
}

#[test]
fn the_smallest_failure_is_saved_beside_what_is_there_and_joins_every_verdict() {
    let fixture = Fixture::new();
    // The generator's shortest inputs are those of the smallest size.
    fixture.generating().write("generator.rs", GENERATOR.replace("seed {seed}", "seed {seed:>20}"));
    fixture.write("src/main.rs", MISSED_BY_JUDGE).write("inputs/stress-1.in", "my own");
    let output = fixture.coach("stress 1000 --seconds 20").gives(1, &["--case inputs/stress-2.in"]);
    assert!(last_line(&output).starts_with("WA  "));
    assert!(fixture.read("problems/p1000/inputs/stress-2.in").starts_with("size 2\nseed "));
    assert_eq!(fixture.read("problems/p1000/inputs/stress-1.in"), "my own");
    fixture.coach("judge 1000").gives(1, &["p1000  inputs/stress-2.in"]);
}

#[test]
fn nothing_is_saved_for_a_program_that_judge_fails_however_short_the_time() {
    let fixture = Fixture::new();
    fixture.generating().write("src/main.rs", SMALL_MINDED);
    let parts = ["it fails generated/4-19", "nothing was saved", "\nWA  "];
    fixture.coach("stress 1000 --seconds 0.001").gives(1, &parts);
    assert!(!fixture.problem.dir.join("inputs").exists());
}

#[test]
fn a_large_failure_of_the_problems_own_is_shown_by_a_small_one() {
    let fixture = Fixture::new();
    let source = MISSED_BY_JUDGE
        .replace("if !matches", "if input.len() < 2000 && !matches")
        .replace(">= 2", ">= 1");
    fixture.generating().write("src/main.rs", source).write("inputs/big.in", "x".repeat(2000));
    fixture.coach("stress 1000").gives(1, &["it fails inputs/big.in", "p1000  generated/"]);
}

#[test]
fn a_generator_that_ignores_its_seed_gets_a_warning() {
    let fixture = Fixture::new();
    fixture.generating().write("generator.rs", WRONG);
    fixture.coach("stress 1000 --seconds 0.2").gives(0, &["warning: the inputs were all the same"]);
}

#[test]
fn the_input_is_shown_when_it_cannot_be_saved_and_when_the_reference_fails() {
    let fixture = Fixture::new();
    let source = MISSED_BY_JUDGE.replace(">= 2", "== 1");
    fixture.generating().write("reference.rs", source.replace("    }\n}", "} else { panic!() } }"));
    fixture.coach("stress 1000 --seconds 60").gives(2, &["reference.rs fails on", "  size 1\n"]);

    // A link to nowhere is a folder that is not there, and that cannot be made.
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("nowhere/at/all", fixture.problem.dir.join("inputs")).unwrap();
        let parts = ["could not be saved", "  size 1  ", "\nWA  "];
        fixture
            .generating()
            .write("src/main.rs", source)
            .coach("stress 1000 --seconds 60")
            .gives(1, &parts);
    }
}

#[test]
fn the_cache_does_not_grow_with_the_cases() {
    let fixture = Fixture::new();
    let target = fixture.generating().root.join("target");
    let entries_after_a_run = || {
        fixture.coach("stress 1000 --seconds 0.2").env("CARGO_TARGET_DIR", &target).gives(0, &[]);
        let shelves = target.join("tmp/coach/entries").read_dir().unwrap();
        shelves.map(|shelf| shelf.unwrap().path().read_dir().unwrap().count()).sum::<usize>()
    };
    assert_eq!(entries_after_a_run(), entries_after_a_run());
}

#[test]
fn it_says_what_to_write() {
    let fixture = Fixture::new();
    fixture
        .coach("stress 1000")
        .gives(2, &["p1000/generator.rs", "SEED SIZE", "problems/README.md", "add 1000 generator"]);
    fixture
        .write("generator.rs", GENERATOR)
        .coach("stress 1000")
        .gives(2, &["p1000/reference.rs", "add 1000 reference"]);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_time_counts_only_if_it_happens_again_alone() {
    let fixture = Fixture::new();
    // Only a seed from `stress` has this many digits.
    let on_fresh_seeds =
        |lines| format!("in=$(cat); if [ ${{#in}} -gt 20 ]; then {lines}; fi; echo \"$in\"");
    let slow_once = on_fresh_seeds("if mkdir slow 2>/dev/null; then while :; do :; done; fi");
    let mut stress =
        fixture.generating().coach("stress 1000 --seconds 0.1 --time-limit 0.1 -- sh -c");
    stress.arg(slow_once).gives(0, &[]);
    assert!(fixture.root.join("slow").exists());

    let mut stress = fixture.coach("stress 1000 --time-limit 0.1 -- sh -c");
    stress
        .arg(on_fresh_seeds("while :; do :; done"))
        .gives(1, &["TLE  ", "size 1\n", "more than 0.1 s"]);
}

#[cfg(unix)]
#[test]
fn a_failure_that_does_not_repeat_is_said_to_be_one_and_is_not_saved() {
    let fixture = Fixture::new();
    // Only a seed from `stress` has this many digits.
    let wrong_once =
        "in=$(cat); if [ ${#in} -gt 20 ] && mkdir once 2>/dev/null; then exit; fi; echo \"$in\"";
    let mut stress = fixture.generating().coach("stress 1000 --seconds 1 -- sh -c");
    stress.arg(wrong_once).gives(1, &["did not repeat"]);
    assert!(!fixture.problem.dir.join("inputs").exists());
}

#[test]
fn it_keeps_to_the_sizes_that_the_reference_can_answer() {
    let fixture = Fixture::new();
    fixture.generating().write("reference.rs", SMALL_MINDED);
    fixture.write("Cargo.toml", format!("{MANIFEST}reference-size = 3"));
    fixture.coach("stress 1000 --seconds 0.5").gives(0, &["fresh inputs of sizes 1 to "]);
}
