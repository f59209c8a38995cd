//! Causes from real runs. `tests/cli/advice.rs` has many more.

use crate::testing;
use judge_tests::judge::{Judgement, Submission};
use judge_tests::problem::Problem;
use std::fs;

/// The advice for a program that passes the first sample, and fails on the input `order`.
fn why(order: &str) -> String {
    let builder = testing::builder();
    let folder = builder.cache.empty_folder().unwrap();
    let problem = Problem::at(&folder.path.join("p1000")).unwrap();
    for (name, text) in [
        ("Cargo.toml", "[package.metadata]\ntime-limit-ms = 100\nmemory-limit-mb = 64"),
        ("src/main.rs", include_str!("../../tests/programs/lookalikes.rs")),
        ("samples/1.in", "ab"),
        ("samples/1.out", "2"),
        ("samples/2.in", order),
        ("samples/2.out", "0"),
    ] {
        let path = problem.dir.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let submission = Submission::rust(&problem, &problem.solution()).unwrap();
    let Judgement::Failed(failure) = submission.judge(&builder).unwrap() else {
        panic!("it passed")
    };
    super::explain(&submission, &failure, &builder).text
}

#[test]
fn a_memo_that_forgets_is_a_repeat() {
    let why = why("forgetful");
    assert!(why.contains("repeat") && why.contains("forgetful(n="), "{why}");
}

#[test]
fn a_board_that_moves_on_is_not() {
    assert_eq!(why("queens"), "");
}

#[test]
fn an_index_that_wrapped_around_is_given_with_its_sign_and_its_call() {
    let why = why("negative");
    assert!(why.contains("overflow: that index is -5, in pick(at="), "{why}");
}

#[test]
fn a_sum_that_also_wraps_where_the_program_is_right_is_not_blamed() {
    assert_eq!(why("wrong"), "");
    // This overflow is reported, which proves that the rerun works on this program.
    assert!(why("wrapping").contains("a sum here"));
}
