//! The shared harness. `cargo test` and `cargo coach` both take one path through it:
//!
//! ```text
//! source -> bundle -> compile -+
//!                              +-> run -> compare or check -> verdict -> report
//! sample, input or seed -> case+
//! ```
//!
//! Start reading at `judge/mod.rs`. Only [`test_problem`] is for use from a problem; everything
//! else is exported for `coach` and changes with it.

#![deny(unsafe_code)]

// The layers, from the top. Each imports only from those below it.
mod test_problem;

#[doc(hidden)]
pub mod report;

mod judge;

mod program;

mod verdict;

mod compare;

mod problem;

#[doc(hidden)]
pub mod language;

mod base;

#[cfg(test)]
mod random;

pub use test_problem::test_problem;

// What `coach` uses.
#[doc(hidden)]
pub use {
    base::{on_every_core, show, text, Bytes, Context, Error, Key, Result, Stored, Usage},
    judge::{Accepted, Candidate, Case, CaseResult, Cases, Failure, Judgement, Origin},
    judge::{Maker, Mistake, Mistakes, Submission, Suite},
    problem::{Id, Limits, Problem},
    program::{os, Build, Builder, Bundle, CompileError, Compiled, Prefix, Program, Run},
    verdict::{Fault, Place, Stack, Verdict},
};
