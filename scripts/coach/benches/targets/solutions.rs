//! The solutions against a program that only writes.

use crate::measure::{median, time, Bench};
use judge_tests::base::text::MAX_DATA;
use judge_tests::problem::Problem;
use judge_tests::program::{Build, Bundle, Compiled};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Each block ends in a newline, so that stdout passes it on in one write.
const PLAIN_WRITES: &str = "
use std::io::{self, Write};
fn main() {
    let mut left: usize = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    let block = vec![b'\\n'; 256 * 1024];
    while left > 0 {
        let size = left.min(block.len());
        io::stdout().write_all(&block[..size]).unwrap();
        left -= size;
    }
}";

const ROUNDS: usize = 301;

/// Times the program that only writes against itself, to show how much noise a ratio has.
pub fn noise(bench: &mut Bench) {
    let base = bench.compile("plain", PLAIN_WRITES);
    let input = bench.file("size", "5000000");
    let run = || into_pipe(&base, &input);
    bench.ratio("plain writes into a pipe / themselves", 1.05, ROUNDS, run, run);
}

pub fn against_plain_writes(bench: &mut Bench, id: &str, n: usize) {
    let ours = bench.compile(id, &bench.source(&format!("problems/{id}/src/main.rs")));
    let base = bench.compile("plain", PLAIN_WRITES);
    let our_input = bench.file("n", &n.to_string());
    let output = bench.file("output", "");
    into_file(&ours, &our_input, &output);
    let base_input = bench.file("size", &output.metadata().unwrap().len().to_string());

    bench.ratio(
        &format!("{id} into a pipe / plain writes"),
        1.25,
        ROUNDS,
        || into_pipe(&ours, &our_input),
        || into_pipe(&base, &base_input),
    );
    bench.ratio(
        &format!("{id} into a file / plain writes"),
        1.4,
        ROUNDS,
        || into_file(&ours, &our_input, &output),
        || into_file(&base, &base_input, &output),
    );
    let problem = Problem::at(&bench.root.join("problems").join(id)).unwrap();
    let memory = megabytes(bench, &problem, &our_input);
    bench.check(&format!("{id} memory"), memory, 3.0, "MB");
}

/// The solution's peak memory in MB, as the judge measures it: the median of several runs.
fn megabytes(bench: &Bench, problem: &Problem, input: &Path) -> f64 {
    let bundle = Bundle::read(problem, &problem.solution()).unwrap();
    let compiled = bench.builder.compile(bundle, Build::site(), problem.limits().unwrap());
    let Ok(Compiled::Ready(program)) = compiled else { panic!("{} does not compile", problem.id) };
    let measure = |_| {
        let run = program.run(input, MAX_DATA, |_| Ok(())).unwrap();
        run.result.unwrap();
        run.usage.memory.unwrap().0 as f64 / 1024.0 / 1024.0
    };
    median((0..21).map(measure).collect())
}

fn into_pipe(program: &Path, input: &Path) -> f64 {
    let input = File::open(input).unwrap();
    let mut buffer = [0; 64 * 1024];
    let start = Instant::now();
    let mut child = Command::new(program).stdin(input).stdout(Stdio::piped()).spawn().unwrap();
    while child.stdout.as_mut().unwrap().read(&mut buffer).unwrap() > 0 {}
    assert!(child.wait().unwrap().success());
    start.elapsed().as_secs_f64()
}

fn into_file(program: &Path, input: &Path, output: &Path) -> f64 {
    fs::remove_file(output).unwrap();
    let input = File::open(input).unwrap();
    let output = File::create(output).unwrap();
    time(Command::new(program).stdin(input).stdout(output), 0)
}
