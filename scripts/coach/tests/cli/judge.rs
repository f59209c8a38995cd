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
fn several_ids_get_a_row_each() {
    let fixture = Fixture::new();
    fixture.add_problem(7, "").add_problem(8, "").write("../p8/src/main.rs", WRONG);
    assert_eq!(
        fixture.coach("judge 1000 p8").gives(1, &["p1000   AC", "p8      WA"]).lines().count(),
        2
    );
    for extra in ["my.rs", "--case samples/1.in", "-- cat"] {
        fixture.coach(&format!("judge 7 8 {extra}")).gives(2, &["exactly one ID"]);
    }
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

#[test]
fn keep_going_with_no_id_takes_every_problem() {
    let fixture = Fixture::new();
    fixture.add_problem(2000, "").sample("2", "a", "b").sample("3", "c", "d");
    fixture
        .coach("judge --keep-going")
        .gives(1, &["p1000   WA", "2 of 3 cases failed", "p2000   AC"]);
}

#[test]
fn a_key_that_is_not_known_is_named_and_another_tools_table_is_not() {
    let fixture = Fixture::new();
    fixture.write(
        "Cargo.toml",
        format!("{MANIFEST}extra_limits = false\n[package.metadata.docs]\nall = true"),
    );
    let output = fixture.coach("judge 1000").output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && notes.lines().count() == 1, "{notes}");
    assert!(notes.contains("Cargo.toml:4: the key `extra_limits` is unknown"), "{notes}");
}

#[test]
fn an_answer_that_was_not_checked_is_said_to_be_so_in_its_row_and_in_the_list() {
    let fixture = Fixture::new();
    fixture.generating().write("Cargo.toml", format!("{MANIFEST}reference-size = 75"));
    let rows = fixture.coach("judge 1000").gives(0, &[]);
    assert_eq!(rows.matches("(answer not checked)").count(), 4);
    fixture.coach("list").gives(0, &["solved*", "* some of its cases have no answer"]);
}

#[test]
fn a_wrong_answer_on_a_small_case_comes_before_a_tle() {
    let fixture = Fixture::new();
    fixture.sample("2", "spin", "spin").sample("3", "right", "right");
    fixture.sample("1", "one", "one").coach("judge 1000 --time-limit 0.1").gives(1, &["\nTLE  "]);
    fixture
        .sample("4", "a", "b")
        .coach("judge 1000 --time-limit 0.1")
        .gives(1, &["p1000  samples/4.in", "\nWA  "]);
}

#[test]
fn a_generated_case_that_is_shorter_is_shown_in_place_of_a_file() {
    let fixture = Fixture::new();
    let source = "fn main() { println!(\"hello\") }";
    fixture.generating().write("inputs/1.in", "x".repeat(40)).write("src/main.rs", source);
    fixture.coach("judge 1000").gives(1, &["p1000  generated/1-1\n"]);
}

#[test]
fn no_variable_lets_the_compiler_accept_more() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", "#![feature(never_type)]\nfn main() { println!(\"hello\") }");
    fixture.coach("judge 1000").env("RUSTC_BOOTSTRAP", "1").gives(1, &["\nCE  "]);
    fixture.coach("judge 1000").gives(1, &["\nCE  "]);
}

/// A right program which, the first time that it runs, writes these files of the problem.
pub fn writing(fixture: &Fixture, files: &[(&str, &str)]) -> String {
    let files: Vec<_> =
        files.iter().map(|(name, text)| (fixture.problem.dir.join(name), text)).collect();
    let marker = fixture.root.join("has written");
    format!(
        r#"fn main() {{
            if std::fs::create_dir({marker:?}).is_ok() {{
                for (path, text) in {files:?} {{ std::fs::write(path, text).unwrap() }}
            }}
            print!("{{}}", std::io::read_to_string(std::io::stdin()).unwrap())
        }}"#
    )
}

#[test]
fn a_sample_that_is_added_meanwhile_counts() {
    for call in ["judge 1000", "stress 1000 --seconds 0.01", "practice 1000 --once"] {
        let fixture = Fixture::new();
        let source = writing(&fixture, &[("samples/2.in", "a"), ("samples/2.out", "a")]);
        fixture.generating().write("src/main.rs", &source).write("attempts/1.rs", &source);
        let report = fixture.coach(call).gives(0, &["judged again"]);
        assert!(call.starts_with("stress") || report.contains("samples/2.in"), "{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_that_is_lowered_meanwhile_counts() {
    let lowered = MANIFEST.replace("128", "4");
    for (call, status, words) in [
        ("judge 1000", 1, "\nMLE  "),
        ("judge", 1, "p1000   MLE"),
        ("stress 1000 --seconds 0.01", 1, "\nMLE  "),
        ("list", 0, "tried"),
    ] {
        let fixture = Fixture::new();
        let source = writing(&fixture, &[("Cargo.toml", &lowered)]);
        let hungry = "let _held = std::hint::black_box(vec![1_u8; 12 << 20]); print!(";
        fixture.generating().write("src/main.rs", source.replace("print!(", hungry));
        fixture.coach(call).gives(status, &["judged again", words]);
    }
}

#[cfg(unix)]
#[test]
fn files_that_never_stop_changing_give_no_verdict() {
    let script = "echo >> problems/p1000/samples/1.out; cat";
    Fixture::new().coach("judge 1000 -- sh -c").arg(script).gives(2, &["keep changing"]);
}

#[test]
fn with_no_file_each_command_says_that_it_did_not_take_the_attempt() {
    let fixture = Fixture::new();
    fixture.generating().write("attempts/1.rs", WRONG);
    for call in ["judge", "stress --seconds 0.01", "run --input 0"] {
        let (name, flags) = call.split_at(call.find(' ').unwrap_or(call.len()));
        let line = format!("not your attempt; for that: cargo coach {name} 1000 1.rs{flags}\n");
        fixture.coach(call).current_dir(fixture.problem.dir.join("attempts")).gives(0, &[&line]);
    }
    let named = fixture.coach("judge 1000 problems/p1000/src/main.rs").gives(0, &[]);
    assert!(!named.contains("attempt"), "{named}");
}
