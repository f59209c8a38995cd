//! The judge against a shell loop and the bare compiler, and its own memory.

use crate::measure::{time, Bench};
use judge_tests::problem::Problem;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};

const LOOP: &str = r#"for input in *.in; do "$1" < "$input" | cmp - "$input.out" || exit 1; done"#;

pub fn all(bench: &mut Bench) {
    let root = bench.root.clone();
    let source = bench.source("problems/p2448/src/main.rs");
    let right = bench.compile("right", &source);

    let mut shell = Command::new("sh");
    shell.args(["-c", LOOP, "sh"]).arg(&right).current_dir(answered_inputs(bench, &right));
    let judge = || time(coach(&root, "judge 2448").arg(right.with_extension("rs")), 0);
    bench.ratio("warm judge / shell loop", 1.0, 101, judge, || time(&mut shell, 0));

    let end_of_row = r"block.push(b'\n');";
    let slip = format!("if row == 3071 {{ block.pop(); block.push(b' '); }} {end_of_row}");
    let wrong = bench.compile("wrong", &source.replace(end_of_row, &slip));
    let fail = || time_to_verdict(coach(&root, "judge 2448 --").arg(&wrong));
    let pass = || time(coach(&root, "judge 2448 --").arg(&right), 0);
    bench.ratio("last star wrong, to the verdict / pass", 1.1, 51, fail, pass);

    after_an_edit(bench, "edit to verdict / rustc -O", 1.5, "judge 2448", &source, 0);

    bench.check(
        "judge's memory, 19 MB of output",
        peak_mb(&mut coach(&root, "judge 2448")),
        16.0,
        "MB",
    );
    let peak = peak_mb(&mut coach(&tenfold(bench), "judge 1"));
    bench.check("judge's memory, 190 MB of output", peak, 16.0, "MB");

    let mut test = Command::new(env!("CARGO"));
    test.args(["test", "--quiet", "-p", "p2448"]).current_dir(&root).stdout(Stdio::null());
    time(&mut test, 0);
    bench.check("warm cargo test -p p2448", time(&mut test, 0), 3.0, "s");
}

/// In a pipe, a failure's verdict comes on stderr, before its cause is looked for.
fn time_to_verdict(judge: &mut Command) -> f64 {
    let start = Instant::now();
    let mut child = judge.stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    assert!(line.starts_with("(WA") && child.wait().unwrap().code() == Some(1), "{line}");
    seconds
}

/// Judges a source that has just changed, against compiling it.
pub fn after_an_edit(
    bench: &mut Bench,
    name: &str,
    target: f64,
    call: &str,
    source: &str,
    status: i32,
) {
    let file = bench.file("edited.rs", source);
    let mut judge = coach(&bench.root, call);
    time(judge.arg(&file).stderr(Stdio::null()), status);
    let edit_and_judge = || {
        fs::write(&file, format!("{source}// {:?}\n", SystemTime::now())).unwrap();
        time(&mut judge, status)
    };
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "edited.rs"]).current_dir(&bench.scratch.path);
    bench.ratio(name, target, 21, edit_and_judge, || time(&mut rustc, 0));
}

/// A folder with the input of each case of 2448, and the answer beside it.
fn answered_inputs(bench: &Bench, solution: &Path) -> PathBuf {
    let files = Problem::at(&bench.root.join("problems/p2448")).unwrap().judged_files();
    let inputs = files.iter().filter(|file| file.extension().is_some_and(|kind| kind == "in"));
    for (number, input) in inputs.enumerate() {
        let copy = bench.file(&format!("loop/{number}.in"), &fs::read_to_string(input).unwrap());
        let answer = File::create(copy.with_extension("in.out")).unwrap();
        time(Command::new(solution).stdin(File::open(copy).unwrap()).stdout(answer), 0);
    }
    bench.scratch.path.join("loop")
}

pub fn coach(root: &Path, call: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coach"));
    command.args(call.split(' ')).current_dir(root).stdout(Stdio::null());
    command
}

/// A workspace with one problem, whose largest answer is ten times that of 2448.
fn tenfold(bench: &Bench) -> PathBuf {
    let source = r#"fn main() {
        let rows = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        let row = "* ".repeat(3100);
        (0..rows).for_each(|_: usize| println!("{row}"));
    }"#;
    let file = |name: &str, text: &str| bench.file(&format!("tenfold/problems/p1/{name}"), text);
    file("Cargo.toml", "[package.metadata]\ntime-limit-ms = 10000\nmemory-limit-mb = 256");
    file("src/main.rs", source);
    file("reference.rs", source);
    file("samples/1.in", "1");
    file("samples/1.out", &"* ".repeat(3100));
    file("inputs/1.in", "32200");
    bench.file("tenfold/Cargo.toml", "").with_file_name("")
}

/// The process's own peak. What `wait` reports would include its children, such as rustc.
pub fn peak_mb(command: &mut Command) -> f64 {
    let mut child = command.spawn().unwrap();
    let mut peak_kb = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let field = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        peak_kb = field.map_or(peak_kb, |kb| kb.parse().unwrap());
        std::thread::sleep(Duration::from_micros(200));
    }
    assert!(child.wait().unwrap().success(), "{command:?}");
    peak_kb / 1024.0
}
