//! This test makes its own process large, so it runs alone.

#![cfg(target_os = "linux")]

#[path = "common/fixture.rs"]
mod fixture;

use judge_tests::base::Bytes;
use judge_tests::judge::{Judgement, Submission};
use judge_tests::program::Builder;
use std::fs::File;
use std::io::{BufWriter, Write};

#[test]
fn a_program_is_charged_neither_for_what_the_judge_once_held_nor_for_a_long_line() {
    drop(std::hint::black_box(vec![1_u8; 200 << 20]));
    let fixture = fixture::Fixture::new();
    let source =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    fixture.write("src/main.rs", source);
    for name in ["1.in", "1.out", "2.in", "2.out"] {
        let file = File::create(fixture.problem.dir.join("samples").join(name)).unwrap();
        let mut file = BufWriter::new(file);
        (0..1000).for_each(|_| file.write_all("1000000 ".repeat(1000).as_bytes()).unwrap());
    }
    let builder = Builder::open(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();
    let submission = Submission::rust(&fixture.problem, &fixture.problem.solution()).unwrap();
    let Judgement::Accepted(accepted) = submission.judge(&builder).unwrap() else {
        panic!("it was not accepted");
    };
    let usage = accepted.usage;
    assert!(Some(Bytes(0)) < usage.memory && usage.memory < Some(Bytes::mb(8)), "{usage}");
}
