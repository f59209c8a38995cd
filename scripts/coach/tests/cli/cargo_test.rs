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
    fixture.write("../../Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/p4779']");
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

    first.write(SOLUTION, format!("{PLAIN}\n// #[test]\n#[test]\nfn mine() {{ panic!(\"ran\") }}"));
    let manifest = first.read("problems/p4779/Cargo.toml");
    let line = 1 + manifest.lines().position(|line| line == "test = false").unwrap();
    let remedy = format!("delete `test = false` at problems/p4779/Cargo.toml:{line}\n");
    cargo_test(&first, target).gives(0, &["src/main.rs:3 is not run", &remedy]);
    let without = manifest.replace("test = false\n", "");
    fs::write(first.root.join("problems/p4779/Cargo.toml"), without).unwrap();
    cargo_test(&first, target).gives(101, &["test mine ... FAILED"]);
}
