//! What each release wrote. The texts here and in `../released/` must never be updated.

use crate::fixture::{self, OBEDIENT};
use crate::{Check, Fixture};
use std::path::Path;
use std::process::Command;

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

struct Release {
    starter: &'static str,
    config: &'static str,
}

const VERSION_1: Release = Release {
    starter: include_str!("../released/v1/starter.rs.txt"),
    config: include_str!("../released/v1/config.toml.txt"),
};
const VERSION_2: Release = Release {
    starter: include_str!("../released/v2/starter.rs.txt"),
    config: include_str!("../released/v2/config.toml.txt"),
};
const VERSION_3: Release =
    Release { starter: VERSION_2.starter, config: include_str!("../released/v3/config.toml.txt") };

#[test]
fn a_problem_and_its_attempt_open_whole_and_unchanged() {
    opens(VERSION_1);
    opens(VERSION_2);
    // Version 4 wrote the same.
    opens(VERSION_3);
}

const EDITS: &str = r#"# Usual mistakes in 4779

Each is an edit of [src/main.rs](src/main.rs), whose checksum is `b276f0eb`.

## WA: The number is doubled

What do you add?

```diff
-    println!("{n}");
+    println!("{}", n + n);
```
"#;

const ECHO: &str = r#"fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{n}");
}
"#;

#[test]
fn so_does_a_problem_of_version_4_with_its_edits_its_keys_and_a_template() {
    let manifest =
        MANIFEST.replace("= 256\n", "= 256\nreference-size = 12\nextra-limits = false\n");
    let template = "fn main() { /* mine */ }\n";
    let files = [
        ("../template.rs", template),
        ("Cargo.toml", &*manifest),
        ("src/main.rs", ECHO),
        ("reference.rs", ECHO),
        ("samples/1.in", "0\n"),
        ("samples/1.out", "0\n"),
        ("inputs/odd.in", "7\n"),
        ("inputs/two.in", "12\n"),
        ("inputs/README.md", "- `odd.in`: the number is odd\n"),
        ("mistakes.md", EDITS),
        ("attempts/1.rs", template),
        ("attempts/Cargo.toml", ATTEMPTS),
        ("doubled.rs", &ECHO.replace("\"{n}\"", "\"{}\", 2 * n")),
    ];
    with_files(&files, |fixture| {
        assert!(!fixture.coach("bundle 4779").gives(0, &[]).contains("your attempt"));
        let parts = [
            "odd.in - this case tests: the number is odd",
            "The number is doubled. What do you add?",
        ];
        fixture.coach("judge 4779 problems/p4779/doubled.rs").gives(1, &parts);
        #[cfg(unix)]
        fixture
            .write("a.py", "print(input())")
            .coach("judge 4779 problems/p1000/a.py")
            .gives(0, &["(1 s, 256 MB)"]);
    });
}

#[test]
fn so_does_a_problem_of_version_5_with_its_starters_its_keys_and_its_tolerance() {
    let keys = "extra-time = false\nextra-memory = false\nspecial-judge = true\n\
                java-time-limit-ms = 2500\njava-memory-limit-mb = 600\n\
                python-time-limit-ms = 7000\npython-memory-limit-mb = 512\n";
    let manifest = MANIFEST.replace("= 256\n", &format!("= 256\n{keys}"));
    let start = "fn main() { /* an earlier template */ }\n";
    let files = [
        ("../template.rs", "fn main() { /* mine */ }\n"),
        ("Cargo.toml", &*manifest),
        ("src/main.rs", start),
        (".starters/main.rs", start),
        (".starters/1.rs", start),
        ("checker.rs", include_str!("../released/v5/tolerance.rs.txt")),
        ("samples/1.in", "0.3333334\n"),
        ("samples/1.out", "0.333333333\n"),
        ("attempts/1.rs", start),
        ("attempts/Cargo.toml", ATTEMPTS),
        ("attempts/.cargo/config.toml", VERSION_3.config),
    ];
    with_files(&files, |fixture| {
        fixture.coach("list").gives(0, &["4779   not started"]);
        let output = fixture.coach("judge 4779 problems/p1000/src/main.rs").output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        fixture.coach("add 4779 tolerance 1e-9").gives(2, &["already exists"]);
        #[cfg(unix)]
        fixture
            .write("a.py", "print(input())")
            .coach("judge 4779 problems/p1000/a.py")
            .gives(0, &["(7 s, 512 MB)"]);
    });
}

#[test]
fn so_does_a_problem_of_3feab74_whose_tolerance_stays_relative() {
    let files = [
        ("Cargo.toml", MANIFEST),
        ("src/main.rs", OBEDIENT),
        ("checker.rs", include_str!("../released/3feab74/tolerance.rs.txt")),
        ("samples/1.in", "5541.7824\n"),
        ("samples/1.out", "5541.769441\n"),
        ("attempts/1.rs", OBEDIENT),
        ("attempts/Cargo.toml", ATTEMPTS),
        ("attempts/.cargo/config.toml", VERSION_3.config),
    ];
    with_files(&files, |fixture| {
        fixture.coach("practice 4779 --once").gives(0, &[]);
        fixture.coach("bundle 4779").gives(0, &["Rust 2021"]);
        fixture.coach("add 4779 tolerance 1e-4").gives(2, &["already exists"]);
    });
}

#[test]
fn so_does_a_problem_of_version_6_with_its_edition_and_its_bin() {
    let attempts = ATTEMPTS.replace("2021", "2024");
    let files = [
        ("Cargo.toml", include_str!("../released/v6/Cargo.toml.txt")),
        ("src/main.rs", VERSION_3.starter),
        ("checker.rs", include_str!("../released/v6/tolerance.rs.txt")),
        ("samples/1.in", "0.3333333334\n"),
        ("samples/1.out", "0.3333333333\n"),
        ("attempts/1.rs", VERSION_3.starter),
        ("attempts/Cargo.toml", &*attempts),
        ("attempts/.cargo/config.toml", VERSION_3.config),
    ];
    with_files(&files, |fixture| {
        fixture.coach("list").gives(0, &["4779   not started"]);
        fixture.coach("practice 4779 --once").gives(1, &["not solved yet"]);
        let output = fixture.coach("judge 4779 problems/p1000/src/main.rs").output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        fixture.coach("bundle 4779").gives(0, &["Rust 2024"]);
    });
}

const LESSON: &str = "# 4779: 칸토어 집합

Repeat it.

Rust that you need: `print!`

## Idea: say it again

The lesson.

## About these files

Notes.
";

const MISTAKE: &str = r#"//! The last digit is lost.
//!
//! Symptom: WA on every input.
//! Cause shown: printed by

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", input.trim().parse::<u32>().unwrap() / 10);
}
"#;

#[test]
fn so_does_a_step_of_version_3_with_its_lesson_and_its_mistakes() {
    let manifest = MANIFEST.replace("= 256\n", "= 256\nstep = 4\nshipped = true\n");
    let files = [
        ("Cargo.toml", &*manifest),
        ("README.md", LESSON),
        ("src/main.rs", OBEDIENT),
        ("samples/1.in", "31\n"),
        ("samples/1.out", "31\n"),
        ("inputs/1.in", "456\n"),
        ("inputs/1.out", "456\n"),
        ("mistakes/wa_last_digit.rs", MISTAKE),
        ("attempts/1.rs", MISTAKE),
        ("attempts/Cargo.toml", ATTEMPTS),
        ("attempts/.cargo/config.toml", VERSION_3.config),
    ];
    with_files(&files, |fixture| {
        fixture.coach("judge 4779").gives(0, &["2 cases"]);
        fixture.coach("list").gives(0, &["4. 4779   tried", "say it again"]);
        fixture.coach("practice 4779 --once").gives(1, &["`print!`", "The last digit is lost."]);
    });
}

/// Writes the files of p4779, and checks that `work` leaves them as they were.
fn with_files(files: &[(&str, &str)], work: impl Fn(&Fixture)) {
    let fixture = Fixture::new();
    for (name, text) in files {
        fixture.write(&format!("../p4779/{name}"), text);
    }
    work(&fixture);
    for (name, text) in files {
        assert_eq!(fixture.read(&format!("problems/p4779/{name}")), *text);
    }
}

fn opens(release: Release) {
    let files = [
        ("Cargo.toml", MANIFEST),
        (
            "README.md",
            "# 4779: 칸토어 \\*집합\n\nStatement: <https://www.acmicpc.net/problem/4779>\n",
        ),
        ("src/main.rs", release.starter),
        ("reference.rs", OBEDIENT),
        ("samples/1.in", "3\n"),
        ("samples/1.out", "3\n"),
        ("inputs/1.in", "4\n"),
        ("hints.md", "## Look\n\nclosely\n"),
        ("attempts/1.rs", release.starter),
        ("attempts/Cargo.toml", ATTEMPTS),
    ];
    with_files(&files, |fixture| {
        fixture
            .coach("judge 4779 problems/p4779/reference.rs")
            .gives(0, &["(1 s, 256 MB)", "2 cases"]);
        fixture.coach("list").gives(0, &["4779   not started  칸토어 *집합"]);
        fixture.coach("practice 4779 --once").gives(1, &["attempts/1.rs", "not solved yet"]);
        fixture.coach("hint 4779").gives(0, &["closely"]);
        fixture.coach("bundle 4779").gives(0, &["target/submit/p4779/main.rs"]);
    });
    assert!(Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap())
        .join("../../judge-tests/suite.rs")
        .exists());
}

/// Hands its arguments to the real coach, so that the alias has next to nothing to build.
const RELAY: &str = r#"fn main() {
    let mut coach = std::process::Command::new(std::env::var_os("COACH").unwrap());
    std::process::exit(coach.args(std::env::args_os().skip(1)).status().unwrap().code().unwrap())
}"#;

#[test]
fn the_real_alias_works_in_every_folder_with_the_files_of_every_release() {
    let fixture = Fixture::new();
    fixture.write("../../.cargo/config.toml", include_str!("../../../../.cargo/config.toml"));
    let package =
        |name| format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n{}", fixture::MANIFEST);
    fixture.write("../../Cargo.toml", "[workspace]\nmembers = [\"coach\", \"problems/p*\"]\n");
    fixture.write("../../coach/Cargo.toml", package("coach")).write("Cargo.toml", package("p1000"));
    fixture.write("../../coach/src/main.rs", RELAY).write("hints.md", "## Look\nclosely");
    let alias = |folder: &str, call: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("coach").args(call.split(' ')).current_dir(fixture.root.join(folder));
        cargo.env("COACH", env!("CARGO_BIN_EXE_coach"));
        let output = cargo.env("CARGO_TARGET_DIR", fixture.root.join("target")).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("closely"), "in {folder:?}: {text}");
    };
    fixture.coach("practice 1000 --once").gives(1, &[]);
    let current = fixture.read("problems/p1000/attempts/.cargo/config.toml");
    for config in [&current, VERSION_1.config, VERSION_2.config, VERSION_3.config] {
        fixture.write("attempts/.cargo/config.toml", config);
        alias("", "hint 1000");
        alias("problems/p1000", "hint");
        alias("problems/p1000/attempts", "hint");
    }

    // The manual's way to set a problem aside.
    fixture.write("../my5/attempts/.cargo/config.toml", VERSION_2.config);
    alias("", "hint 1000");
    alias("problems/my5/attempts", "hint 1000");

    let edited = format!("{}# my note\n", VERSION_2.config);
    fixture.write("attempts/.cargo/config.toml", &edited);
    alias("", "hint 1000");
    assert_eq!(fixture.read("problems/p1000/attempts/.cargo/config.toml"), edited);
}
