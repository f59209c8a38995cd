//! `practice` and `hint`.

use crate::fixture::OBEDIENT;
use crate::{last_line, Check, Fixture, WRONG};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

const FIRST: &str = "problems/p1000/attempts/1.rs";

#[test]
fn a_round_goes_from_a_failing_starter_to_submitting_the_attempt() {
    let fixture = Fixture::new();
    fixture.write("README.md", "# 1000: 메아리\n\nRepeat it.\n\n## Approaches\n\nA spoiler.\n");
    let start =
        fixture.coach("practice 1000 --once").gives(1, &["1000: 메아리\nRepeat it.", FIRST]);
    assert!(last_line(&start).starts_with("WA ") && !start.contains("spoiler"));

    fixture.write("attempts/1.rs", OBEDIENT).write("approaches/other.rs", OBEDIENT);
    let submit = format!("cargo coach bundle 1000 {FIRST} --copy");
    let parts = ["yours ", "solution ", "problems/p1000/approaches/", &submit];
    assert!(last_line(&fixture.coach("practice 1000 --once").gives(0, &parts)).starts_with("AC "));
}

#[test]
fn starting_again_keeps_every_earlier_attempt() {
    let fixture = Fixture::new();
    fixture.write("attempts/1.rs", "one").write("attempts/9.rs", "nine");
    fixture.coach("practice 1000 --once --fresh").gives(1, &["attempts/10.rs"]);
    fixture.coach("practice 1000 --once").gives(1, &["attempts/10.rs"]);
    assert_eq!(
        [fixture.read(FIRST), fixture.read("problems/p1000/attempts/9.rs")],
        ["one", "nine"]
    );
}

#[test]
fn a_manifest_outside_the_workspace_lists_each_attempt() {
    let fixture = Fixture::new();
    for call in ["practice 1000 --once", "practice 1000 --once --fresh", "practice 1000 --once"] {
        fixture.coach(call).gives(1, &[]);
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["metadata", "--format-version=1"])
        .current_dir(fixture.problem.dir.join("attempts"));
    let metadata = cargo.gives(0, &["1.rs\"", "2.rs\""]);
    assert!(metadata.split("\"workspace_root\":").nth(1).unwrap().contains("attempts\""));
}

#[test]
fn each_save_is_judged_once_however_it_is_written() {
    let fixture = Fixture::new();
    let mut practice = fixture.coach("practice 1000").stdout(Stdio::piped()).spawn().unwrap();
    let (stdout, (sender, verdicts)) = (practice.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        for line in BufReader::new(stdout).lines().map(Result::unwrap) {
            if ["AC  ", "WA  ", "CE  "].iter().any(|code| line.starts_with(code)) {
                sender.send(line[..2].to_string()).unwrap();
            }
        }
    });
    let next = || verdicts.recv_timeout(Duration::from_secs(60)).unwrap_or_default();
    let attempt = fixture.root.join(FIRST);

    let mut seen = vec![next()];
    fixture.write("attempts/1.rs", "fn main( {");
    seen.push(next());
    // By renaming, and with the old time kept, as on a drive with coarse times.
    let (swap, time) = (attempt.with_extension("swp"), attempt.metadata().unwrap().modified());
    for source in [OBEDIENT, WRONG] {
        fs::write(&swap, source).unwrap();
        let file = fs::File::options().write(true).open(&swap).unwrap();
        file.set_modified(*time.as_ref().unwrap()).unwrap();
        fs::remove_file(&attempt).unwrap();
        fs::rename(&swap, &attempt).unwrap();
        seen.push(next());
    }
    seen.extend(verdicts.recv_timeout(Duration::from_secs(1)));

    practice.kill().unwrap();
    practice.wait().unwrap();
    assert_eq!(seen, ["WA", "CE", "AC", "WA"]);
}

#[test]
fn hints_come_one_at_a_time() {
    let fixture = Fixture::new();
    fixture.coach("hint 1000").gives(2, &["no hints", "problems/p1000/hints.md"]);
    fixture.write("hints.md", "\u{feff}## Look\r\n\r\nfirst\r\n\r\n## Think\r\nsecond");
    let first = fixture.coach("hint 1000").gives(0, &[]);
    assert_eq!(first, "hint 1 of 2: Look\n\nfirst\n\nnext: cargo coach hint 1000 2\n");
    fixture
        .coach("hint 2")
        .current_dir(&fixture.problem.dir)
        .gives(0, &["second", "the last hint"]);
    for level in ["0", "3", "x"] {
        fixture.coach("hint 1000").arg(level).gives(2, &["from 1 to 2"]);
    }
}
