//! What the unit tests share.

#[path = "../../../judge-tests/scan/src/random.rs"]
mod random;

pub use random::Random;

use judge_tests::program::Builder;

/// A builder whose cache is in the target folder. Cargo names that only to integration tests.
pub fn builder() -> Builder {
    let test = std::env::current_exe().unwrap();
    Builder::open(&test.ancestors().nth(3).unwrap().join("tmp")).unwrap()
}
