//! Reads a Rust source, and writes the copy of it with probes. Nothing else in `coach` reads Rust.

mod code;
mod copy;
mod function;
mod graph;
mod items;
mod lexer;
mod looks;
mod source;

pub use copy::{probed_copy, Detail};
pub use function::{Function, Holding};
pub use source::Source;
