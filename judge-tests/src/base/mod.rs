//! What every layer needs. Nothing here knows of judging.

mod cache;
mod error;
pub(crate) mod packed;
pub mod show;
pub mod text;
mod units;

pub use cache::{Cache, Key, Stored};
pub use error::{Context, Error, Result, DISK_IS_FULL};
pub use units::{Bytes, Usage};
