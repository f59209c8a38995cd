//! Runs or traces a program on one input.
//! The commands `run` and `trace` use this, and so do the keys of `practice`.

mod beside_solution;
mod calls;
mod output;

pub use beside_solution::beside_solution;
pub use calls::{calls, Traced};
pub use output::{compile, output};

use judge_tests::judge::{Origin, Submission};
use judge_tests::problem::Problem;
use judge_tests::program::{Builder, CompileError};
use judge_tests::verdict::Verdict;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Inspection<'a> {
    pub submission: &'a Submission<'a>,
    pub input: &'a Path,
    pub case: Option<&'a Origin>,
    pub builder: &'a Builder,
}

pub struct RunFailure {
    pub verdict: Verdict,
    pub text: String,
}

impl RunFailure {
    pub fn does_not_compile(problem: &Problem, error: &CompileError) -> Self {
        Self { verdict: Verdict::Ce, text: crate::advice::compile_error(problem, error) }
    }
}
