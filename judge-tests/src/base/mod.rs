//! What every layer needs. Nothing here knows of judging.

mod cache;
mod error;
pub mod show;
pub mod text;
mod units;

pub use cache::Cache;
pub use error::{Context, Error, Result};
pub use units::{Bytes, Usage};
