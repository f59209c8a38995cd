//! What `cargo test` demands of a problem. It changes the current folder, so it runs alone.

#[path = "common/fixture.rs"]
mod fixture;

use fixture::{Fixture, OBEDIENT};
use std::process::ExitCode;

#[test]
fn every_file_must_get_its_verdict() {
    let silent = "fn main() {}";
    for (file, source, wanted) in [
        ("src/main.rs", OBEDIENT, ExitCode::SUCCESS),
        ("src/main.rs", silent, ExitCode::FAILURE),
        ("samples/2.in", "no output beside it", ExitCode::FAILURE),
        ("approaches/right.rs", OBEDIENT, ExitCode::SUCCESS),
        ("approaches/wrong.rs", silent, ExitCode::FAILURE),
        ("mistakes/wa_silent.rs", silent, ExitCode::SUCCESS),
        ("mistakes/pe_silent.rs", silent, ExitCode::FAILURE),
        ("mistakes/wa_right.rs", OBEDIENT, ExitCode::FAILURE),
        ("mistakes/unnamed.rs", silent, ExitCode::FAILURE),
        ("attempts/1.rs", "fn main( {", ExitCode::SUCCESS),
    ] {
        let fixture = Fixture::new();
        let dir = fixture.write(file, source).problem.dir.to_str().unwrap();
        assert_eq!(judge_tests::test_problem(dir, env!("CARGO_TARGET_TMPDIR")), wanted, "{file}");
    }
}
