//! The one test that every problem runs. Each problem's manifest points at this file.

use std::process::ExitCode;

#[test]
fn judge() -> ExitCode {
    judge_tests::test_problem(env!("CARGO_MANIFEST_DIR"), env!("CARGO_TARGET_TMPDIR"))
}
