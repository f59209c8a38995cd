//! What the unit tests share.

#[path = "../../../judge-tests/src/random.rs"]
mod random;

pub use random::Random;

use judge_tests::program::Builder;

/// Cargo names its `tmp` folder only to integration tests. A unit test runs from `debug/deps`.
pub fn builder() -> Builder {
    let test = std::env::current_exe().unwrap();
    Builder::open(&test.ancestors().nth(3).unwrap().join("tmp")).unwrap()
}
