//! Files, errors, the cache and text for the terminal. Nothing here knows of judging.

mod cache;
mod error;
mod parallel;
pub mod show;
pub mod text;
mod units;

pub use cache::{Cache, Key, TempPath};
pub use error::{Context, Error, Result, DISK_IS_FULL};
pub use parallel::on_every_core;
pub use units::{Bytes, Usage};
