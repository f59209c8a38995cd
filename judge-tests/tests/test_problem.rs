//! What `cargo test` requires of a problem, and what it says.

#[path = "common/fixture.rs"]
mod fixture;

use fixture::{assert_has, Fixture, MANIFEST, OBEDIENT};
use std::env;
use std::process::{Command, ExitCode};

const TEST: &str = "every_file_must_get_its_verdict";

/// `test_problem` prints and changes the current folder, so this test starts itself for each call.
#[test]
fn every_file_must_get_its_verdict() -> ExitCode {
    if let Ok(dir) = env::var("PROBLEM_DIR") {
        return judge_tests::test_problem(&dir, env!("CARGO_TARGET_TMPDIR"));
    }
    let silent = "fn main() {}";
    let entry =
        |heading: &str, removed: &str| format!("## {heading}\r\n\r\n```diff\r\n-{removed}\r\n```");
    let printing = r#"    print!("{input}");"#;
    let stale = "whose checksum is `0`\n".to_string() + &entry("WA: Silent", "gone");
    for (file, source, passes, words) in [
        ("src/main.rs", OBEDIENT, true, "src/main.rs  AC"),
        ("src/main.rs", silent, false, "src/main.rs must get AC"),
        ("samples/2.in", "no output beside it", false, "2.in has no 2.out"),
        ("approaches/right.rs", OBEDIENT, true, "right.rs  AC"),
        ("approaches/wrong.rs", silent, false, "wrong.rs must get AC"),
        (
            "approaches/right.rs",
            OBEDIENT,
            true,
            "p1000: the solution and 1 approach get AC on 1 sample",
        ),
        ("approaches/a.py", "", false, "a.py cannot be tested"),
        ("approaches/a.rs.txt", OBEDIENT, false, "a.rs.txt cannot be tested"),
        ("approaches/A.RS", OBEDIENT, false, "A.RS cannot be tested"),
        ("mistakes/wa_a.cpp", "", false, "wa_a.cpp cannot be tested"),
        ("approaches/notes.txt", "", true, "the solution gets AC"),
        ("approaches/a.rs.bak", "", true, "the solution gets AC"),
        ("inputs/1.in", "", true, "1 more case (answers not checked in 1 case: no reference.rs)"),
        ("inputs/1.in", "panic", false, "src/main.rs must get AC"),
        ("mistakes/wa_silent.rs", silent, true, "; 1 mistake failed as expected"),
        ("mistakes/wa_silent.rs", silent, true, "wa_silent.rs  WA"),
        ("mistakes/pe_silent.rs", silent, false, "pe_silent.rs must get PE"),
        ("mistakes/wa_right.rs", OBEDIENT, false, "wa_right.rs must get WA"),
        ("mistakes/unnamed.rs", silent, false, "unnamed.rs is not named for the verdict"),
        ("mistakes.md", &entry("WA: Silent", printing), true, "mistakes.md:1  WA"),
        ("mistakes.md", &entry("RE: Silent", printing), false, "mistakes.md:1 must get RE"),
        ("mistakes.md", &entry("Silent", printing), false, "does not start with a verdict"),
        ("mistakes.md", &entry("WA: Silent", "gone"), false, "occur 0 times"),
        ("mistakes.md", "## WA: Silent", false, "has no edit"),
        ("mistakes.md", &stale, true, "its edits are for another src/main.rs"),
        (
            "Cargo.toml",
            &format!("{MANIFEST}extra_limits = false"),
            true,
            "`extra_limits` is unknown",
        ),
        ("samples/1.out", "other", false, "see more: cargo coach judge 1000"),
        ("attempts/1.rs", "fn main( {", true, "src/main.rs  AC"),
    ] {
        check(&Fixture::new(), file, source, passes, words);
    }

    let generating = Fixture::new();
    check(generating.generating(), "inputs/1.in", "a", true, "on 1 sample and 53 more cases\n");

    let untested = Fixture::new();
    untested.write("Cargo.toml", format!("{MANIFEST}[[bin]]\ntest = false"));
    for (end, passes) in [
        ("#[cfg(test)] mod tests { #[test] fn mine() {} }", false),
        ("mod tests {\n\t#[ test ]\nfn mine() {} }", false),
        ("// #[test]\nconst A: &str = \"#[test]\";", true),
    ] {
        let words = if passes { "src/main.rs  AC" } else { "delete the line `test = false`" };
        check(&untested, "src/main.rs", &format!("{OBEDIENT}{end}"), passes, words);
    }

    let shipped = Fixture::new();
    shipped.write("Cargo.toml", format!("{MANIFEST}shipped = true"));
    check(&shipped, "mistakes/wa_right.rs", OBEDIENT, true, "src/main.rs  AC");
    check(&shipped, "approaches/wrong.rs", silent, false, "wrong.rs must get AC");
    ExitCode::SUCCESS
}

fn check(fixture: &Fixture, file: &str, source: &str, passes: bool, words: &str) {
    let mut test = Command::new(env::current_exe().unwrap());
    // A note must be seen without `--nocapture`.
    let is_a_note = words.contains("another src") || words.contains("unknown");
    test.arg(TEST)
        .args((!is_a_note).then_some("--nocapture"))
        .env("PROBLEM_DIR", &fixture.write(file, source).problem.dir);
    let output = test.output().unwrap();
    assert_has(&String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), &[words]);
    assert_eq!(output.status.success(), passes, "{file}");
}
