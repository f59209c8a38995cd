//! A problem and an attempt, as format version 1 wrote them. This text must never be updated.

use crate::fixture::OBEDIENT;
use crate::{Check, Fixture};

const MANIFEST: &str = r#"[package]
name = "p4779"
version = "0.1.0"
edition = "2021"
rust-version = "1.73"
publish = false

# The limits from the problem's statement.
[package.metadata]
time-limit-ms = 1000
memory-limit-mb = 256

[[test]]
name = "judge"
path = "../../judge-tests/suite.rs"

[dev-dependencies]
judge-tests = { path = "../../judge-tests" }
"#;

const ATTEMPTS: &str = r#"# This lists your attempts so that an editor can serve them. It is a workspace of its own,
# so an attempt that does not compile disturbs nothing else.
[workspace]

[package]
name = "p4779-attempts"
version = "0.1.0"
edition = "2021"
publish = false

[[bin]]
name = "attempt-1"
path = "1.rs"
"#;

const STARTER: &str = include_str!("../../templates/starter-v1.rs");

#[test]
fn it_opens_whole_and_unchanged() {
    let files = [
        ("Cargo.toml", MANIFEST),
        (
            "README.md",
            "# 4779: 칸토어 \\*집합\n\nStatement: <https://www.acmicpc.net/problem/4779>\n",
        ),
        ("src/main.rs", OBEDIENT),
        ("reference.rs", OBEDIENT),
        ("samples/1.in", "3\n"),
        ("samples/1.out", "3\n"),
        ("inputs/1.in", "4\n"),
        ("hints.md", "## Look\n\nclosely\n"),
        ("attempts/1.rs", STARTER),
        ("attempts/Cargo.toml", ATTEMPTS),
    ];
    let fixture = Fixture::new();
    for (name, text) in files {
        fixture.write(&format!("../p4779/{name}"), text);
    }
    fixture.coach("judge 4779").gives(0, &["(1 s, 256 MB)", "2 cases"]);
    fixture.coach("list").gives(0, &["4779   not started  칸토어 *집합"]);
    fixture.coach("practice 4779 --once").gives(1, &["attempts/1.rs", "expected 3, found not"]);
    fixture.coach("hint 4779").gives(0, &["closely"]);
    fixture.coach("bundle 4779").gives(0, &["target/submit/p4779/main.rs"]);
    for (name, text) in files {
        assert_eq!(fixture.read(&format!("problems/p4779/{name}")), text);
    }
    assert!(std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../judge-tests/suite.rs")
        .exists());
}
