//! Records a run of a Rust program, and shows the recording.
//!
//! ```text
//! source -> instrument/ -> probed program -> events -> recording/ -+-> tree/
//!                                ^                                 +-> page/ -> scripts that draw
//!                           ../probes/                             +-> the advice of `coach`
//! ```

#![forbid(unsafe_code)]

// These two files of the probes define the log, which this crate reads. Depending on the whole
// crate would slow the first build.
#[allow(dead_code)]
#[path = "../../probes/src/events.rs"]
mod events;
#[path = "../../probes/src/wire.rs"]
mod wire;

mod instrument;
pub mod labels;
mod library;
mod page;
mod probed_run;
pub mod recording;
#[cfg(test)]
mod testing;
pub mod tree;

pub use events::{Purpose, RERUN_DEPTH};
pub use instrument::Holding;
pub use labels::Labels;
pub use library::compile_probes;
pub use page::{page, Setting};
pub use probed_run::{record, Request, Runs};
pub use recording::Recording;
