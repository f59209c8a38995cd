//! Reads a Rust source, and writes the copy of it with probes. Nothing else reads Rust.

mod code;
mod function;
mod graph;
mod items;
mod lexer;
mod probed;
mod promise;
mod slicings;
mod source;

#[cfg(test)]
pub use function::SlotKind;
pub use function::{Function, Holding, Slot};
pub use probed::{probed_copy, Detail};
pub use promise::promise;
pub use source::Source;
