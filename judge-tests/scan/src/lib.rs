//! The loops that touch every byte of an input or an output. They are a crate of their own so that
//! Cargo can optimise them alone: optimising the rest of the tools would only slow the first build.
//!
//! Nothing public here is generic, because generic code is compiled in the crate that calls it.

#![forbid(unsafe_code)]

mod checksum;
mod clean;
mod compare;
#[cfg(test)]
mod random;
mod stream;
#[cfg(test)]
mod tests;

pub use checksum::checksum;
pub use clean::{clean, CleanError};
pub use compare::{compare, Difference, DifferenceKind, Focus};
pub use stream::{Excerpt, Position};
