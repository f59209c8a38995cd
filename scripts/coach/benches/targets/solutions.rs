//! The solutions against a program that only writes.

use crate::measure::{median, time, Bench};
use judge_tests::text::MAX_DATA;
use judge_tests::{Build, Bundle, Compiled, Problem};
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

pub fn against_plain_writes(bench: &mut Bench, id: &str, n: usize) {
    let ours = bench.compile(id, &bench.source(&format!("problems/{id}/src/main.rs")));
    let base = bench.compile("plain", PLAIN_WRITES);
    let (our_input, output) = (bench.file("n", &n.to_string()), bench.file("output", ""));
    into_file(&ours, &our_input, &output);
    let base_input = bench.file("size", &output.metadata().unwrap().len().to_string());

    let name = format!("{id} into a pipe / plain writes");
    bench.ratio(
        &name,
        (1.1, 301),
        || into_pipe(&ours, &our_input),
        || into_pipe(&base, &base_input),
    );
    bench.ratio(
        &format!("{id} into a file / plain writes"),
        (1.4, 301),
        || into_file(&ours, &our_input, &output),
        || into_file(&base, &base_input, &output),
    );
    let (_, memory) = usage(bench, &problem(bench, id), &ours.with_extension("rs"), n);
    bench.check(&format!("{id} memory"), memory, 3.0, "MB");
}

fn problem(bench: &Bench, id: &str) -> Problem {
    Problem::at(&bench.root.join("problems").join(id)).unwrap()
}

/// The median milliseconds and megabytes, as the judge measures them.
fn usage(bench: &Bench, problem: &Problem, file: &Path, n: usize) -> (f64, f64) {
    let (bundle, limits) = (Bundle::read(file).unwrap(), problem.limits().unwrap());
    let Ok(Compiled::Ready(program)) = bench.builder.compile(bundle, Build::Site, limits) else {
        panic!("{file:?} does not compile")
    };
    let input = bench.file("n", &n.to_string());
    let measure = |_| {
        let run = program.run(&input, MAX_DATA, |_| Ok(())).unwrap();
        run.result.unwrap();
        let bytes = run.usage.memory.map_or(f64::NAN, |memory| memory.0 as f64);
        (run.usage.time.as_secs_f64() * 1000.0, bytes / 1024.0 / 1024.0)
    };
    let (times, memories) = (0..21).map(measure).unzip();
    (median(times), median(memories))
}

fn into_pipe(program: &Path, input: &Path) -> f64 {
    let (input, mut buffer) = (File::open(input).unwrap(), [0; 64 * 1024]);
    let start = Instant::now();
    let mut child = Command::new(program).stdin(input).stdout(Stdio::piped()).spawn().unwrap();
    while child.stdout.as_mut().unwrap().read(&mut buffer).unwrap() > 0 {}
    assert!(child.wait().unwrap().success());
    start.elapsed().as_secs_f64()
}

fn into_file(program: &Path, input: &Path, output: &Path) -> f64 {
    fs::remove_file(output).unwrap();
    let (input, output) = (File::open(input).unwrap(), File::create(output).unwrap());
    time(Command::new(program).stdin(input).stdout(output), 0)
}
