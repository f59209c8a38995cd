//! The shared harness. `cargo test` and `cargo coach` both take one path through it:
//!
//! ```text
//! source -> bundle -> compile -+
//!                              +-> run -> compare or check -> verdict -> report
//! sample, input or seed -> case+
//! ```
//!
//! Start reading at `judge/mod.rs`. Only [`test_problem`] is promised to stay.
//! The modules are public for `coach` and `tracer`, and change with them.

#![deny(unsafe_code)]

// The layers, from the bottom. Each imports only from those before it.
pub mod base;

pub mod language;

pub mod problem;

pub mod compare;

pub mod verdict;

pub mod program;

pub mod judge;

pub mod report;

mod test_problem;

pub use test_problem::test_problem;
