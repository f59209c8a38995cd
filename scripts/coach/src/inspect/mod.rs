//! A program on one input, without a verdict: for `run` and `trace`, and for the keys of `practice`.

mod beside_solution;
mod calls;
mod output;

pub use beside_solution::beside_solution;
pub use calls::{calls, Calls};
pub use output::{compile, output};

use judge_tests::{Builder, Origin, Submission, Verdict};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Inspection<'a> {
    pub submission: &'a Submission<'a>,
    pub input: &'a Path,
    /// The case whose input it is, if any.
    pub case: Option<&'a Origin>,
    pub builder: &'a Builder,
}

/// Why a program did not compile, or what ended it early.
pub struct Mishap {
    pub verdict: Verdict,
    pub text: String,
}

impl From<judge_tests::CompileError> for Mishap {
    fn from(error: judge_tests::CompileError) -> Self {
        Self { verdict: Verdict::Ce, text: crate::advice::compile_error(&error) }
    }
}
