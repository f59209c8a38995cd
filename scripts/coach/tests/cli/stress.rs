use crate::fixture::{GENERATOR, SMALL_MINDED};
use crate::{last_line, Check, Fixture, WRONG};

#[test]
fn a_right_program_gets_ac_with_the_number_of_cases_and_leaves_nothing() {
    let fixture = Fixture::new();
    let output = fixture.generating().coach("stress 1000 --seconds 0.2").gives(0, &[" case"]);
    assert!(last_line(&output).starts_with("AC  "));
    assert!(!fixture.problem.dir.join("inputs").exists());
}

#[test]
fn the_smallest_failure_is_saved_beside_what_is_there_and_joins_every_verdict() {
    let fixture = Fixture::new();
    fixture.generating().write("src/main.rs", SMALL_MINDED).write("inputs/stress-1.in", "my own");
    let output = fixture.coach("stress 1000 --seconds 2").gives(1, &["--case inputs/stress-2.in"]);
    assert!(last_line(&output).starts_with("WA  "));
    assert!(fixture.read("problems/p1000/inputs/stress-2.in").starts_with("size 4\nseed "));
    assert_eq!(fixture.read("problems/p1000/inputs/stress-1.in"), "my own");
    fixture.coach("judge 1000").gives(1, &["p1000  inputs/stress-2.in"]);
}

#[test]
fn the_same_input_is_not_saved_twice() {
    let fixture = Fixture::new();
    fixture.generating().write("generator.rs", WRONG).write("src/main.rs", "fn main() {}");
    fixture.write("inputs/mine.in", "\u{feff}jello\r\n");
    fixture.coach("stress 1000").gives(1, &["inputs/mine.in"]);
    assert_eq!(fixture.problem.dir.join("inputs").read_dir().unwrap().count(), 1);
}

#[test]
fn the_cache_does_not_grow_with_the_cases() {
    let fixture = Fixture::new();
    let target = fixture.generating().root.join("target");
    let entries_after_a_run = || {
        fixture.coach("stress 1000 --seconds 0.2").env("CARGO_TARGET_DIR", &target).gives(0, &[]);
        let shelves = target.join("tmp/coach/kept").read_dir().unwrap();
        shelves.map(|shelf| shelf.unwrap().path().read_dir().unwrap().count()).sum::<usize>()
    };
    assert_eq!(entries_after_a_run(), entries_after_a_run());
}

#[test]
fn it_says_what_to_write() {
    let fixture = Fixture::new();
    fixture
        .coach("stress 1000")
        .gives(2, &["p1000/generator.rs", "SEED SIZE", "problems/README.md"]);
    fixture.write("generator.rs", GENERATOR).coach("stress 1000").gives(2, &["p1000/reference.rs"]);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_time_counts_only_if_it_happens_again_alone() {
    let fixture = Fixture::new();
    let slow_once = "if mkdir slow 2>/dev/null; then while :; do :; done; fi; cat";
    fixture
        .generating()
        .coach("stress 1000 --seconds 0.1 --time-limit 0.1 -- sh -c")
        .arg(slow_once)
        .gives(0, &[]);
    let slow = "while :; do :; done";
    fixture
        .coach("stress 1000 --time-limit 0.05 -- sh -c")
        .arg(slow)
        .gives(1, &["TLE  ", "size 1\n", "more than 0.05 s"]);
}
