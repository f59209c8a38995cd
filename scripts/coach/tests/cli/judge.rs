use crate::fixture::MANIFEST;
use crate::{last_line, Check, Fixture, WRONG};

#[test]
fn the_last_line_and_the_status_give_the_verdict() {
    let fixture = Fixture::new();
    fixture.write("../../my file.rs", WRONG).write("broken.rs", "fn main( {");
    let right = fixture.coach("judge p1000").gives(0, &["samples/1.in", " ms"]);
    assert!(last_line(&right).starts_with("AC "));
    let wrong = fixture
        .coach("judge 1000")
        .arg("my file.rs")
        .gives(1, &["run 1000 'my file.rs' --case samples/1.in"]);
    assert!(last_line(&wrong).starts_with("WA "));
    let mut inside = fixture.coach("judge ../broken.rs");
    let broken = inside.current_dir(fixture.problem.dir.join("src")).gives(1, &["../broken.rs:1"]);
    assert!(last_line(&broken).starts_with("CE "));
}

#[test]
fn with_no_id_every_problem_gets_a_row_even_after_an_error() {
    let fixture = Fixture::new();
    fixture.write("../p999/Cargo.toml", MANIFEST).write("../p999/src/main.rs", WRONG);
    fixture.coach("judge").gives(2, &["cannot judge p999", "p1000   AC"]);
    fixture.write("../p999/samples/1.in", "").write("../p999/samples/1.out", "hello");
    let rows =
        fixture.coach("judge").gives(1, &["p999    WA", "cargo coach judge 999\np1000   AC"]);
    assert_eq!(rows.lines().count(), 2);
}

#[test]
fn flags_replace_the_limits() {
    let fixture = Fixture::new();
    fixture.sample("1", "spin", "spin");
    fixture
        .coach("judge 1000 --time-limit 0.05 --memory-limit 64")
        .gives(1, &["(0.05 s, 64 MB)", "TLE"]);
}

#[test]
fn a_missing_compiler_is_an_error_and_not_ce() {
    let fixture = Fixture::new();
    fixture.coach("judge 1000").env("RUSTC", "no-such-rustc").gives(2, &["cannot run rustc"]);
}

#[test]
fn the_command_that_is_offered_keeps_the_limits() {
    let fixture = Fixture::new();
    let call = "1000 --case samples/1.in --time-limit 2.5 --memory-limit 528";
    fixture.write("src/main.rs", WRONG);
    fixture.coach("judge 1000 --time-limit 2.5 --memory-limit 528").gives(1, &[call]);
    fixture.coach(&format!("run {call}")).gives(0, &["jello"]);
}

#[test]
fn one_case_or_every_case_is_judged_on_request() {
    let fixture = Fixture::new();
    fixture.sample("2", "a", "b").sample("3", "fail", "fail").sample("4", "c", "d");
    let one = fixture.coach("judge 1000 --case samples/1.in").gives(0, &["only samples/1.in"]);
    assert!(!one.contains("samples/2.in"));
    fixture.coach("judge 1000 --case samples/3.in").gives(1, &["\nRE  "]);
    let tally =
        ["3 of 4 cases failed", "WA on 2: samples/2.in, samples/4.in", "RE on 1: samples/3.in"];
    assert!(last_line(&fixture.coach("judge 1000 --keep-going").gives(1, &tally)).starts_with("WA"));
}
