//! The real `cargo test`, on a problem that `new` made from a saved page.

use crate::editions::LET_CHAIN;
use crate::{Check, Fixture};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const PLAIN: &str = r#"fn main() { println!("2") }"#;
const NO_MAIN: &str = r#"#![no_main]
#[no_mangle]
extern "C" fn main() -> i32 {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    assert_eq!(input.trim(), "1");
    println!("2");
    0
}"#;
const SOLUTION: &str = "../p4779/src/main.rs";
const PASSED: &str = "p4779: the solution gets AC on 1 sample (samples only: no reference.rs)\n";

/// A checkout whose only problem is 4779, with the one sample `1` and `2`.
fn checkout(flags: &str) -> Fixture {
    let fixture = Fixture::new();
    let page = include_str!("../pages/sum.html").replace("sample-", "x-").replace("label-spj", "x");
    fixture.write("../../page.html", page);
    fixture
        .coach(&format!("new page.html --time-limit 20 --memory-limit 128 {flags}"))
        .gives(0, &[]);
    fixture.coach_reading("add 4779 sample", "1\n---\n2\n").gives(0, &[]);
    fixture.write("../../Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/p4*']");
    let harness = PathBuf::from(env::var("CARGO_MANIFEST_DIR").unwrap()).join("../../judge-tests");
    std::os::unix::fs::symlink(harness, fixture.root.join("judge-tests")).unwrap();
    fixture
}

fn cargo_test(fixture: &Fixture, target: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--color=never"]).current_dir(&fixture.root).stdin(Stdio::null());
    cargo.env("CARGO_TARGET_DIR", target).env("CARGO_PROFILE_TEST_DEBUG", "false");
    cargo.env("CARGO_INCREMENTAL", "0");
    cargo
}

/// One test holds all of these, since they share one build of the harness.
#[test]
fn it_judges_its_own_checkout_and_runs_nothing_else() {
    let [first, second, of_2024] = ["", "", "--edition 2024"].map(checkout);
    let target = &first.root.join("target");

    an_older_checkout_is_tested(target);
    // Both solutions are older than the build, so Cargo reuses the first checkout's programs.
    second.write(SOLUTION, PLAIN.replace('2', "3"));
    let report = cargo_test(first.write(SOLUTION, PLAIN), target).gives(0, &[PASSED]);
    assert!(!report.contains("running 0 tests") && !report.contains("note"), "{report}");
    cargo_test(&second, target).gives(101, &["must get AC", "\nWA  "]);

    for (fixture, source, edition) in
        [(&first, PLAIN, "2021"), (&first, NO_MAIN, "2021"), (&of_2024, LET_CHAIN, "2024")]
    {
        cargo_test(fixture.write(SOLUTION, source), target).gives(0, &[PASSED]);
        fixture.coach("bundle 4779").gives(0, &[&format!("the language Rust {edition}\n")]);
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "--emit=metadata", "main.rs"]);
        rustc.current_dir(fixture.root.join("target/submit/p4779")).gives(0, &[]);
        let wrong = source.replace("\"2\"", "\"3\"");
        cargo_test(fixture.write(SOLUTION, wrong), target).gives(101, &["\nWA  "]);
    }

    a_folder_that_is_not_judged_fails(first.write(SOLUTION, PLAIN), target);
    a_test_of_the_users_own_is_run_or_fails(&first, target);
}

/// Its harness has the version of the first seven releases, and passes everything.
fn an_older_checkout_is_tested(target: &Path) {
    let old = checkout("");
    fs::remove_file(old.root.join("judge-tests")).unwrap();
    for (name, manifest) in [
        ("Cargo.toml", include_str!("../../../../judge-tests/Cargo.toml")),
        ("scan/Cargo.toml", include_str!("../../../../judge-tests/scan/Cargo.toml")),
    ] {
        let version = manifest.lines().find(|line| line.starts_with("version")).unwrap();
        let manifest = manifest.replace(version, "version = '0.1.0'");
        old.write(&format!("../../judge-tests/{name}"), manifest);
    }
    let tests = ["tests/harness/main.rs", "tests/parent_memory.rs", "tests/test_problem.rs"];
    for name in ["src/lib.rs", "scan/src/lib.rs"].into_iter().chain(tests) {
        old.write(&format!("../../judge-tests/{name}"), "");
    }
    old.write("../../judge-tests/suite.rs", "#[test] fn old() {}");
    cargo_test(&old, target).gives(0, &["test old ... ok"]);
}

fn a_folder_that_is_not_judged_fails(fixture: &Fixture, target: &Path) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["new", "--vcs=none", "problems/p4000"]).current_dir(&fixture.root).gives(0, &[]);
    let cause = "problems/p4000/Cargo.toml lacks its [[test]]";
    fixture.coach("judge 4000").gives(2, &[cause]);
    fixture.coach("bundle 4000").gives(2, &[cause]);
    let report = cargo_test(fixture, target).gives(101, &[cause]);
    let lines = report.split_once("end of that file\n").unwrap().1.split("\n\n\n").next().unwrap();
    let limits = crate::fixture::MANIFEST;
    let manifest = fixture.read("problems/p4000/Cargo.toml") + limits + lines;
    fixture.write("../p4000/Cargo.toml", manifest).write("../p4000/samples/1.in", "");
    fixture.write("../p4000/samples/1.out", "Hello, world!");
    cargo_test(fixture, target).gives(0, &["p4000: the solution gets AC"]);

    let folder = |name| fixture.root.join("problems").join(name);
    fs::rename(folder("p4000"), folder("4000")).unwrap();
    cargo_test(fixture, target).gives(101, &["problems/4000 is not judged", "with `my`"]);
    fs::rename(folder("4000"), folder("my4000")).unwrap();
    cargo_test(fixture, target).gives(0, &[PASSED]);
}

fn a_test_of_the_users_own_is_run_or_fails(first: &Fixture, target: &Path) {
    first.write(SOLUTION, format!("{PLAIN}\n// #[test]\n#[test]\nfn mine() {{ panic!(\"ran\") }}"));
    let manifest = first.read("problems/p4779/Cargo.toml");
    let line = 1 + manifest.lines().position(|line| line == "test = false").unwrap();
    let remedy = format!("delete the line `test = false` at problems/p4779/Cargo.toml:{line}\n");
    cargo_test(first, target).gives(101, &["src/main.rs:3 is not run", &remedy]);
    let without = manifest.replace("test = false\n", "");
    fs::write(first.root.join("problems/p4779/Cargo.toml"), without).unwrap();
    cargo_test(first, target).gives(101, &["test mine ... FAILED"]);
}
