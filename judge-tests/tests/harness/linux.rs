//! Signals, and process trees that take a shell to set up.

use crate::fixture::{ends_soon, first_core, Fixture, MANIFEST};
use crate::{told_to, Outcome};
use judge_tests::judge::Candidate;
use judge_tests::verdict::Verdict::{Ac, Mle, Re, Tle};
use std::fs;
use std::process::Command;

/// Judges a shell script. If it names the file `$0`, it writes there a process ID that must end.
fn judge_script(fixture: &Fixture, script: &str) -> Outcome {
    let pid_file = fixture.root.join("pid");
    let words = vec!["sh".into(), "-c".into(), script.into(), pid_file.clone().into()];
    let outcome = fixture.judge_candidate(Candidate::Command(words)).unwrap();
    if script.contains("\"$0\"") {
        let pid = fs::read_to_string(pid_file).unwrap();
        assert!(ends_soon(&pid), "{script:?} left a process behind");
    }
    outcome
}

#[test]
fn a_signal_is_named() {
    told_to("abort").judge().assert(Re, &["SIGABRT"]);
}

#[test]
fn the_memory_of_descendants_counts() {
    judge_script(&Fixture::new(), "(tail /dev/zero & echo $! > \"$0\"); sleep 600")
        .assert(Mle, &[]);
}

#[test]
fn memory_within_the_margin_is_still_mle_and_comes_before_the_exit_status() {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", MANIFEST.replace("128", "8"));
    judge_script(&fixture, "dd if=/dev/zero of=/dev/null bs=14M count=1; exit 1").assert(Mle, &[]);
}

#[test]
fn a_child_that_holds_the_pipe_neither_delays_the_verdict_nor_survives() {
    judge_script(&Fixture::new(), "sleep 600 & echo $! > \"$0\"; cat").assert(Ac, &[]);
    let escapes = "setsid sh -c 'echo $$ > \"$0\"; exec sleep 600' \"$0\" &
                   until [ -s \"$0\" ]; do sleep 0.01; done; cat";
    judge_script(&Fixture::new(), escapes).assert(Ac, &[]);
}

#[test]
fn a_stopped_program_takes_its_children_with_it() {
    let script = "while :; do :; done & echo $! > \"$0\"; wait";
    judge_script(Fixture::new().hurried(), script).assert(Tle, &["시간 초과"]);
}

#[test]
fn the_time_of_children_that_have_ended_counts() {
    let child = "n=0; while [ $n -lt 10000 ]; do n=$((n + 1)); done";
    let script = format!("for round in $(seq 40); do ({child}); done; exec sleep 600");
    judge_script(Fixture::new().hurried(), &script).assert(Tle, &["ran for more than"]);
}

#[test]
fn words_about_an_overflow_do_not_fail_a_program_that_ends_well() {
    judge_script(&Fixture::new(), "echo 'RecursionError: caught' >&2; cat").assert(Ac, &[]);
}

#[test]
fn closing_the_pipes_does_not_escape_the_limits() {
    judge_script(Fixture::new().hurried(), "cat; exec sleep 600 >&- 2>&-").assert(Tle, &[]);
}

#[test]
fn a_silent_stack_overflow_in_c_is_named() {
    let fixture = Fixture::new();
    fixture.write("a.c", "int main(void) { return main() + 1; }");
    assert!(Command::new("cc")
        .arg("a.c")
        .current_dir(&fixture.problem.dir)
        .status()
        .unwrap()
        .success());
    let candidate = Candidate::Command(vec![fixture.problem.dir.join("a.out").into()]);
    fixture.judge_candidate(candidate).unwrap().assert(Re, &["stack overflow"]);
}

#[test]
fn a_program_that_ends_by_itself_over_the_limit_is_tle() {
    told_to("burn").write("Cargo.toml", MANIFEST.replace("20000", "1")).judge().assert(Tle, &[]);
}

#[test]
fn a_program_whose_name_is_cut_inside_a_character_is_measured() {
    let script =
        "ln -s $(command -v tail) \"$0\"2447별찍기연습; exec \"$0\"2447별찍기연습 /dev/zero";
    judge_script(&Fixture::new(), &script.replace("\"$0\"", "\"${0%pid}\"")).assert(Mle, &[]);
}

#[test]
fn core_dumps_are_off_even_where_they_go_to_a_pipe() {
    let soft_limit = "set -- $(grep core /proc/self/limits); echo $5";
    let hard_limit = Command::new("sh").args(["-c", "ulimit -Hc"]).output().unwrap().stdout;
    let wanted = if hard_limit == b"0\n" { "0" } else { "1" };
    judge_script(Fixture::new().sample("1", "", wanted), soft_limit).assert(Ac, &[]);
}

#[test]
fn a_program_that_waits_for_a_core_is_not_asleep() {
    let fixture = Fixture::new();
    let core = first_core();
    // This loop keeps the core busy for longer than the judged program's wall-clock limit.
    let spin = ["-c", &core, "timeout", "4.5", "sh", "-c", "while :; do :; done"];
    let mut rival = Command::new("taskset").args(spin).spawn().unwrap();
    let work = "n=0; while [ $n -lt 80000 ]; do n=$((n + 1)); done; cat";
    let script = format!("exec taskset -c {core} nice -n 19 sh -c '{work}'");
    fixture.write("Cargo.toml", MANIFEST.replace("20000", "500"));
    judge_script(&fixture, &script).assert(Ac, &[]);
    rival.wait().unwrap();
}
