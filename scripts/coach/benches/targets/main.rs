//! `cargo bench`: measures the speed and memory targets, and fails if one is missed.
//! It needs Linux. `scripts/coach/README.md` has the method.

mod course;
mod judge;
mod measure;
mod solutions;

use measure::Bench;
use std::process::ExitCode;

fn main() -> ExitCode {
    // `cargo test --all-targets` starts this too, unoptimised and beside other tests.
    if !std::env::args().any(|word| word == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut bench = Bench::new();
    measure::on_one_core(|| {
        solutions::noise(&mut bench);
        solutions::against_plain_writes(&mut bench, "p2447", 2187);
        solutions::against_plain_writes(&mut bench, "p2448", 3072);
    });
    judge::all(&mut bench);
    course::stress(&mut bench);
    course::trace(&mut bench);
    course::explanations(&mut bench);
    course::ladder(&mut bench);
    bench.finish()
}
