//! `practice` and `hint`.

use crate::fixture::{assert_has, OBEDIENT};
use crate::judge::writing;
use crate::{last_line, Check, Fixture, WRONG};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

const FIRST: &str = "problems/p1000/attempts/1.rs";

/// A `practice` that is running.
pub struct Session(Child, Receiver<String>);

impl Session {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self(child, lines)
    }

    /// Reads what `practice` prints, up to the line that contains `part`.
    #[track_caller]
    pub fn until(&mut self, part: &str) -> String {
        let mut text = String::new();
        while !text.replace('\\', "/").contains(part) {
            let line = self.1.recv_timeout(Duration::from_secs(60));
            text += &(line.unwrap_or_else(|_| panic!("no {part:?} in:\n{text}")) + "\n");
        }
        text
    }

    pub fn enter(&mut self, line: &str) -> &mut Self {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        self
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_round_goes_from_a_failing_starter_to_submitting_the_attempt() {
    let fixture = Fixture::new();
    fixture.write("README.md", "# 1000: 메아리\n\nRepeat it.\n\n## Approaches\n\nA spoiler.\n");
    let start =
        fixture.coach("practice 1000 --once").gives(1, &["1000: 메아리\nRepeat it.", FIRST]);
    assert!(last_line(&start).starts_with("WA ") && !start.contains("spoiler"));

    fixture.write("attempts/1.rs", OBEDIENT).write("approaches/other.rs", OBEDIENT);
    fixture.write("hints.md", "These lead to approaches/other.rs.\n## Look");
    let submit = format!("cargo coach bundle 1000 {FIRST} --copy");
    let parts = ["to imitate: problems/p1000/approaches/other.rs\n", &submit];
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
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    let mut seen = session.until("then Enter");
    assert_has(&seen, &["samples/1.in:\nhello", FIRST, "\ns skip, t task"]);
    fixture.write("attempts/1.rs", "fn main( {");
    seen += &session.until("CE  ");

    // Save by renaming a new file that has the old time and size, as on a drive with coarse times.
    let right = WRONG.replace("jello", "hello");
    let attempt = fixture.root.join(FIRST);
    let swap = attempt.with_extension("swp");
    let time = attempt.metadata().unwrap().modified();
    for (source, verdict) in [(&*right, "\nAC  "), (WRONG, "\nWA  ")] {
        fs::write(&swap, source).unwrap();
        let file = fs::File::options().write(true).open(&swap).unwrap();
        file.set_modified(*time.as_ref().unwrap()).unwrap();
        fs::remove_file(&attempt).unwrap();
        fs::rename(&swap, &attempt).unwrap();
        seen += &session.until(verdict);
    }
    fixture.write("samples/1.out", "jello");
    seen += &session.until("\nAC  ");
    seen += &session.enter("").until("\nAC  ");
    fixture.write("log.txt", "no verdict reads this").write("inputs/notes.md", "or this");
    thread::sleep(Duration::from_millis(400));
    seen += &session.enter("q").until("resume with");

    let codes = seen
        .lines()
        .filter_map(|line| ["AC  ", "WA  ", "CE  "].into_iter().find(|c| line.starts_with(c)));
    assert_eq!(codes.collect::<String>(), "CE  AC  WA  AC  AC  ");
}

#[test]
fn keys_give_a_hint_and_the_calls_on_the_case_that_failed() {
    let fixture = Fixture::new();
    fixture.write("hints.md", "## Look\nclosely");
    fixture.write("attempts/1.rs", OBEDIENT.replace("1_000_000", "1000"));
    fixture.sample("2", "deep", "shallow");
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    session.until("h hint");
    session.enter("ㅗ").until("closely");
    let calls = session.enter("c").until("--case samples/2.in --html");
    assert_has(&calls, &["descend(calls=1000) = 1000\n"]);
}

const COUNTDOWN: &str = "fn down(n: u32) -> u32 { if n == 0 { 0 } else { 1 + down(n - 1) } }
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    input.lines().for_each(|line| println!(\"{}\", down(line.parse().unwrap())));
}";

#[test]
fn after_ac_come_the_idea_and_the_calls_beside_the_solutions() {
    let fixture = Fixture::new();
    let readme = "# 1000: A\n\nTask.\n\n## Idea: count down\n\nThe lesson.\n\n## Other\n\nNotes.\n";
    fixture.write("README.md", readme).sample("1", "3", "3").write("src/main.rs", COUNTDOWN);
    fixture.write("attempts/1.rs", COUNTDOWN.replace("n == 0 { 0 }", "n < 2 { n }"));
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    let at_once = session.until("\nAC  ");
    assert_has(&at_once, &["Idea: count down\n\nThe lesson.\n"]);
    assert!(!at_once.contains("Notes") && !at_once.contains("yours"), "{at_once}");
    session.until("  yours: 3 calls, 3 deep\n  the solution: 4 calls, 4 deep\n");

    fixture.write("attempts/1.rs", "fn main() { println!(\"3\") }");
    let note = ["no recursion", "meant to teach: count down", "\nAC  "];
    fixture.coach("practice 1000 --once").gives(0, &note);
    fixture.coach("list").gives(0, &["solved"]);
}

#[test]
fn the_cause_follows_the_verdict_and_keys_take_an_input() {
    let fixture = Fixture::new();
    fixture.sample("1", "300", "300").write("attempts/1.rs", COUNTDOWN.replace("-> u32", "-> u8"));
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    assert!(!session.until("\nWA  ").contains("why:"));
    session.until("why: overflow at line 1, in down(n=256)");
    session.enter(r"r 2 \n 5").until("its output on your input:\n2\n5\n");
    session.enter("ㅊ 1").until("down(n=1) = 1\n└─ down(n=0) = 0\n");
}

#[test]
fn a_question_mark_lists_the_keys_and_r_shows_the_right_answer_too() {
    let fixture = Fixture::new();
    fixture.generating().write("attempts/1.rs", WRONG);
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    session.until("\nWA  ");
    assert_has(&session.enter("?").until("these keys"), &["the next hint", "q   quit"]);
    session.enter("r mine").until("  mine    mine       jello   <");
}

#[test]
fn after_a_tle_the_calls_are_those_of_that_case_if_it_is_small() {
    let fixture = Fixture::new();
    let slow = "fn f(n: usize) { while n > 2 { std::hint::black_box(()) } if n > 0 { f(n - 1) } }
        fn main() { f(std::io::read_to_string(std::io::stdin()).unwrap().len()); print!(\"1\") }";
    fixture.write("Cargo.toml", crate::fixture::MANIFEST.replace("20000", "200"));
    fixture
        .sample("1", "a", "1")
        .sample("2", &"long".repeat(300), "1")
        .write("attempts/1.rs", slow);
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    session.until("\nTLE  ");
    session.enter("c").until("its calls on samples/1.in:\nf(n=2)");
    fixture.sample("2", "long", "1");
    session.until("p1000  samples/2.in (long)");
    session.enter("c").until("its calls on samples/2.in:\nf(n=5)");
}

#[test]
fn w_shows_the_solutions_calls_beside_the_attempts() {
    let fixture = Fixture::new();
    fixture.sample("1", "1", "1").write("src/main.rs", COUNTDOWN);
    fixture.write("attempts/1.rs", COUNTDOWN.replace("n == 0 { 0 }", "n < 2 { 7 }"));
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    session.until("w solution");
    let beside = format!(
        "input: 1\nyours (1 call){:19}the solution (2 calls)\ndown(n=1) = 7{:20}down(n=1) = 1\n",
        "", ""
    );
    session.enter("w").until(&format!("the calls on samples/1.in:\n{beside}"));
    session.enter("ㅈ 2").until("down(n=2) = 8");

    let trace = |file| fixture.coach(&format!("trace 1000 {file} --input 1 --with-solution"));
    assert!(trace(FIRST).gives(0, &[]).starts_with(&beside));
    fixture.write("../../flat.rs", WRONG).write("../../a.py", "");
    assert!(trace("").gives(0, &[]).starts_with("input: 1\nthe solution\ndown(n=1) = 1\n"));
    let allocator = "#[global_allocator] static A: std::alloc::System = std::alloc::System;";
    fixture.write("../../own.rs", format!("{allocator} {COUNTDOWN}")).write("../../bad.rs", "fn");
    for (file, status, reason) in [
        ("flat.rs", 0, "found no recursion"),
        ("a.py", 0, "not a Rust file"),
        ("own.rs", 0, "its own allocator"),
        ("bad.rs", 1, "does not compile"),
    ] {
        trace(file).gives(status, &["yours has no tree", reason, "the solution\ndown(n=1) = 1\n"]);
    }
    trace("nosuch.py").gives(2, &["cannot read nosuch.py"]);
    fixture.coach("trace 1000 --input x --with-solution").gives(2, &["one that the task allows"]);
    fixture.coach("trace 1000 a.py --input 1").gives(2, &["not a Rust file"]);
}

#[test]
fn fresh_inputs_come_before_an_ac_and_one_that_fails_is_saved_and_judged_once() {
    let fixture = Fixture::new();
    fixture.generating().write("src/main.rs", include_str!("../../templates/starter.rs"));
    let report = fixture.write("attempts/1.rs", WRONG).coach("practice 1000 --once").gives(1, &[]);
    assert!(!report.contains("fresh"), "{report}");
    fixture
        .write("attempts/1.rs", OBEDIENT)
        .coach("practice 1000 --once")
        .gives(0, &["(fresh inputs of sizes"]);

    fixture.write("attempts/1.rs", crate::stress::MISSED_BY_JUDGE.replace(">= 2", ">= 1"));
    fixture.coach("list").gives(0, &["solved"]);
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    assert_has(
        &session.until("\nWA  "),
        &["Trying fresh inputs", "saved in problems/p1000/inputs/stress-1.in"],
    );
    thread::sleep(Duration::from_millis(600));
    assert!(!session.enter("q").until("resume with").contains("WA  "));
    fixture.coach("list").gives(0, &["tried"]);
    fixture.coach("judge 1000").arg(FIRST).gives(1, &["inputs/stress-1.in"]);
}

#[test]
fn a_long_input_stands_below_the_fault() {
    let fixture = Fixture::new();
    fixture
        .sample("1", &"1\n".repeat(20), "1")
        .write("attempts/1.rs", "fn main() { panic!(\"here\") }");
    let report = fixture.coach("practice 1000 --once").gives(1, &[]);
    assert!(report.find(": here").unwrap() < report.rfind("input:").unwrap(), "{report}");
}

#[test]
fn the_starter_takes_a_println() {
    let fixture = Fixture::new();
    fixture.coach("practice 1000 --once").gives(1, &[]);
    let starter = fixture.read(FIRST);
    let last = starter.lines().rev().nth(1).unwrap();
    fixture.write("attempts/1.rs", starter.replace(last, "println!(\"{}\", words[0]);"));
    fixture.coach("practice 1000 --once").gives(0, &[]);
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

#[test]
fn a_sample_that_is_added_meanwhile_is_judged_before_any_verdict() {
    let fixture = Fixture::new();
    fixture.write(
        "attempts/1.rs",
        writing(&fixture, &[("samples/2.in", "a"), ("samples/2.out", "b")]),
    );
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    assert!(!session.until("\nWA  ").contains("\nAC  "));
}

#[test]
fn a_save_meanwhile_changes_neither_the_verdict_nor_its_cause() {
    let fixture = Fixture::new();
    let warned_of = "fn main() { let mut n = 0; print!(\"{n}\");\nn = 1;\n}";
    fixture.generating().write("attempts/1.rs", writing(&fixture, &[("attempts/1.rs", warned_of)]));
    fixture.coach("practice 1000 --once").gives(0, &["(fresh inputs"]);
    assert!(!fixture.problem.dir.join("inputs").exists());

    let fixture = Fixture::new();
    fixture
        .sample("1", "a", "b")
        .write("attempts/1.rs", writing(&fixture, &[("attempts/1.rs", warned_of)]));
    assert!(!fixture.coach("practice 1000 --once").gives(1, &["\nWA  "]).contains("never read"));
}

#[test]
fn quitting_while_it_works_leaves_no_scratch_folder() {
    let fixture = Fixture::new();
    let target = fixture.write("attempts/1.rs", WRONG).root.join("target");
    fixture
        .coach_reading("practice 1000", "q\n")
        .env("CARGO_TARGET_DIR", &target)
        .gives(0, &["\nWA  "]);
    let left = target.join("tmp/coach").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(left.filter(|name| name != "added").collect::<Vec<_>>(), ["entries"]);
}
