//! The one test that every problem runs. Each problem's manifest points at this file.

use std::process::ExitCode;

#[test]
fn judge() -> ExitCode {
    // The folder is read at run time: checkouts that share a target folder share this program too.
    let Ok(dir) = std::env::var("CARGO_MANIFEST_DIR") else {
        println!("error: CARGO_MANIFEST_DIR names no problem\nhelp: run this test with cargo test");
        return ExitCode::FAILURE;
    };
    judge_tests::test_problem(&dir, env!("CARGO_TARGET_TMPDIR"))
}
