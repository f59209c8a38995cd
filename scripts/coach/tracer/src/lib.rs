//! Records a run of a Rust program, and shows the recording.
//!
//! ```text
//! source -> instrument/ -> probed program -> events -> recording/ -+-> tree.rs
//!                                ^                                 +-> page/ -> scripts that draw
//!                           ../probes/                             +-> the advice of `coach`
//! ```

#![forbid(unsafe_code)]

mod instrument;
pub mod labels;
mod library;
mod page;
mod record;
pub mod recording;
#[cfg(test)]
#[path = "../../src/testing.rs"]
mod testing;
pub mod tree;

pub use coach_probes::events::{Purpose, RERUN_DEPTH};
pub use instrument::Holding;
pub use labels::Labels;
pub use library::compile_probes;
pub use page::{page, Setting};
pub use record::{record, Request, Runs};
pub use recording::Recording;
