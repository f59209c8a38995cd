//! The shared harness. `cargo test` and `cargo coach` both take one path through it:
//!
//! ```text
//! source -> bundle -> compile -> run -> compare -> verdict -> report
//! ```
//!
//! Start reading at `judge.rs`. Only [`test_problem`] is for use from a problem; everything
//! else is exported for `coach` and changes with it.

#![deny(unsafe_code)]

mod bundle;
mod cache;
mod cases;
mod compare;
mod compile;
mod error;
mod judge;
mod limits;
mod os;
mod picture;
mod problem;
mod program;
mod reference;
mod run;
mod stderr;
mod stream;
mod suite;
mod usage;
mod verdict;

#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod text;

pub use suite::test_problem;

#[doc(hidden)]
pub use {
    bundle::Bundle,
    cache::Cache,
    compile::Build,
    error::{Context, Error, Result},
    judge::{Entry, Judgement, Submission},
    limits::{Bytes, Limits},
    problem::{Id, Problem},
    program::Program,
    run::Run,
    stderr::Stderr,
    usage::Usage,
    verdict::{Fault, Verdict},
};
