//! Samples, inputs, the reference and the limits, as people really save them.

use crate::fixture::{Fixture, MANIFEST, OBEDIENT};
use judge_tests::base::Bytes;
use judge_tests::problem::Limits;
use judge_tests::verdict::Verdict::{Ac, Wa};
use std::fs;
use std::time::Duration;

#[test]
fn a_program_sees_no_bom_no_cr_and_a_final_newline() {
    let fixture = Fixture::new();
    let source =
        r#"fn main() { println!("{:?}", std::io::read_to_string(std::io::stdin()).unwrap()); }"#;
    fixture.write("src/main.rs", source).sample("1", "\u{feff}a\r\nb", "\u{feff}\"a\\nb\\n\"\r\n");
    fixture.judge().assert(Ac, &[]);
}

#[test]
fn a_file_that_is_not_utf8_is_named() {
    for file in ["samples/1.in", "samples/1.out", "src/main.rs", "Cargo.toml", "reference.rs"] {
        Fixture::new().write(file, b"\xff\xfe3\0").assert_error(&[file, "save it as UTF-8"]);
    }
}

#[test]
fn half_a_sample_is_an_error() {
    Fixture::new().write("samples/2.in", "3").assert_error(&["samples/2.in has no 2.out", "paste"]);
    Fixture::new()
        .write("samples/2.out", "3")
        .assert_error(&["samples/2.out has no 2.in", "paste"]);
}

#[test]
fn no_sample_is_never_a_pass() {
    let fixture = Fixture::new();
    fixture.sample("1", "", "\u{feff}\n").assert_error(&["no sample", "samples/1.out"]);
    fs::remove_dir_all(fixture.problem.dir.join("samples")).unwrap();
    fixture.assert_error(&["no sample", "samples/1.out"]);
}

#[test]
fn samples_run_by_number_until_one_fails() {
    let fixture = Fixture::new();
    fixture.sample("2", "a", "a").sample("10", "b", "c").sample("11", "d", "d");
    assert_eq!(fixture.judge().cases, ["samples/1.in", "samples/2.in", "samples/10.in"]);
}

#[test]
fn inputs_run_smallest_first_around_the_samples() {
    let fixture = Fixture::new();
    fixture.write("inputs/a.in", "the largest").write("inputs/b.in", "hi");
    fixture.judge().assert(Ac, &["3 cases,", "not checked in 2 cases: no reference.rs"]);

    let outcome = fixture.write("reference.rs", OBEDIENT).judge();
    assert_eq!(outcome.cases, ["inputs/b.in", "samples/1.in", "inputs/a.in"]);
    assert!(!outcome.report.contains('('), "{}", outcome.report);
}

#[test]
fn answers_follow_changes_to_an_input_and_to_the_reference() {
    let fixture = Fixture::new();
    fixture.write("reference.rs", OBEDIENT).write("inputs/1.in", "a").judge().assert(Ac, &[]);
    fixture.write("inputs/1.in", "b").judge().assert(Ac, &[]);
    fixture.write("reference.rs", r#"fn main() { println!("hello"); }"#);
    fixture.judge().assert(Wa, &["inputs/1.in\n", "hello      b       <"]);
}

#[test]
fn a_broken_reference_is_an_error_and_not_a_verdict() {
    let fixture = Fixture::new();
    fixture.write("reference.rs", "fn main() {").assert_error(&["reference.rs does not compile"]);
    fixture
        .write("reference.rs", "fn main() {}")
        .assert_error(&["reference.rs fails on", "samples/1.in"]);
    fixture.write("reference.rs", OBEDIENT).write("inputs/1.in", "panic");
    fixture.assert_error(&["reference.rs fails on", "inputs/1.in", "as asked"]);
}

#[test]
fn limits_may_have_comments_spacing_and_crlf() {
    let fixture = Fixture::new();
    let manifest = "\u{feff}[ package . metadata ] # limits\r\n# time-limit-ms = 9\r\n\
                    \ttime-limit-ms=1_500# fast\r\n\"memory-limit-mb\"  =  64";
    let limits = fixture.write("Cargo.toml", manifest).problem.limits().unwrap();
    assert_eq!(limits, Limits { time: Duration::from_millis(1500), memory: Bytes::mb(64) });
}

#[test]
fn a_bad_limit_names_the_line_to_write() {
    let help = "write `memory-limit-mb = 256` under [package.metadata]";
    for value in ["0", "-1", "1.5", "\"256\"", "256 MB", "", "99999999999999999999"] {
        let manifest = MANIFEST.replace("128", value);
        Fixture::new().write("Cargo.toml", manifest).assert_error(&["Cargo.toml:3:", help]);
    }
    let elsewhere = MANIFEST.replace("memory", "[other]\nmemory");
    Fixture::new().write("Cargo.toml", elsewhere).assert_error(&["has no memory-limit-mb", help]);
}

#[test]
fn a_number_in_quotes_is_told_to_lose_them() {
    let manifest = MANIFEST.replace("20000", "\"1000\"");
    Fixture::new().write("Cargo.toml", manifest).assert_error(&["time-limit-ms", "without quotes"]);
}

#[test]
fn a_sample_past_the_size_limit_is_refused() {
    let fixture = Fixture::new();
    let file = fs::File::create(fixture.problem.dir.join("samples/1.in")).unwrap();
    file.set_len(Bytes::mb(257).0).unwrap();
    fixture.assert_error(&["samples/1.in is over the limit of 256 MB"]);
}

#[test]
fn a_file_that_looks_like_a_case_is_never_passed_over() {
    for name in ["2.in.txt", "2.IN", "input2.txt", "2.ans", "예제 2.txt", "output", "2/in"] {
        for folder in ["samples", "inputs"] {
            let file = format!("{folder}/{name}");
            let named = file.trim_end_matches("/in");
            Fixture::new().write(&file, "3").assert_error(&[named, "is not named like a case"]);
        }
    }
    Fixture::new().write("checker.rs.txt", "").assert_error(&["checker.rs.txt", "rename it"]);
    Fixture::new().write("inputs/2.out", "3").assert_error(&["inputs/2.out has no 2.in"]);
}

#[test]
fn litter_and_notes_are_passed_over() {
    let fixture = Fixture::new();
    for name in [
        ".DS_Store",
        "1.in~",
        ".1.in.swp",
        "#1.in#",
        "1.in.bak",
        "Thumbs.db",
        "README.md",
        "notes.txt",
    ] {
        fixture.write(&format!("samples/{name}"), "x");
    }
    fixture.judge().assert(Ac, &["1 case"]);
}

#[test]
fn limits_are_read_however_toml_spells_them() {
    let table = "[package.metadata]\n";
    let limits = "time-limit-ms = 7\nmemory-limit-mb = 8";
    for manifest in [
        "[package]\nmetadata.time-limit-ms = 7\nmetadata.'memory-limit-mb' = 8".into(),
        "[package]\nmetadata = { a = [1, { b = 2 }], time-limit-ms = 7, memory-limit-mb = 8 }".into(),
        format!("{table}grid = [\n[1, 2],\n[\"]\"], # [\n]\n{limits}"),
        format!("{table}note = \"\"\"\n[other]\ntime-limit-ms = 1\\\"\"\"\"\nurl = 'a#[\\'\n{limits}"),
        format!("[[test]]\ntime-limit-ms = 1\nempty = \"\"\n{table}{limits}\n[package.metadata.x]\ntime-limit-ms = 1"),
    ] {
        let limits = Fixture::new().write("Cargo.toml", &manifest).problem.limits();
        let wanted = Limits { time: Duration::from_millis(7), memory: Bytes::mb(8) };
        assert_eq!(limits.unwrap(), wanted, "{manifest}");
    }
}
