//! This test makes its own process large, so it runs alone.

#![cfg(target_os = "linux")]

#[path = "common/fixture.rs"]
mod fixture;

use judge_tests::{Bytes, Cache, Submission};

#[test]
fn a_program_is_not_charged_for_what_the_judge_once_held() {
    drop(std::hint::black_box(vec![1_u8; 200 << 20]));
    let fixture = fixture::Fixture::new();
    let cache = Cache::open(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();
    let submission = Submission::rust(&fixture.problem, fixture.problem.solution()).unwrap();
    let memory = submission.judge(&cache, |_, _, _| {}).unwrap().usage.memory.unwrap();
    assert!(Bytes(0) < memory && memory < Bytes::mb(50), "{memory}");
}
