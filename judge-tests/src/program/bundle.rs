//! The text that gets pasted: the source, cleaned, with every line where it was.

use crate::base::{text, Bytes, Result};
use crate::problem::{Edition, Problem};
use std::path::{Path, PathBuf};

/// The site's name for every Rust source, which compile errors and panics therefore use.
pub(crate) const SOURCE: &str = "Main.rs";

const MAX_SOURCE: Bytes = Bytes(512 * 1024);

#[derive(Clone, Debug)]
pub struct Bundle {
    pub path: PathBuf,
    pub text: String,
    /// The edition of every build of this text. Other languages than Rust ignore it.
    pub edition: Edition,
}

impl Bundle {
    pub fn read(problem: &Problem, path: &Path) -> Result<Self> {
        // Turning CRLF into LF at most halves a file, so a far larger one is refused before it is
        // read.
        if path.metadata().is_ok_and(|file| file.len() > 3 * MAX_SOURCE.0) {
            return Err(text::too_large(path, MAX_SOURCE));
        }
        let text = text::read(path)?;
        if text.len() as u64 > MAX_SOURCE.0 {
            return Err(text::too_large(path, MAX_SOURCE));
        }
        Ok(Self { path: path.into(), text, edition: problem.manifest()?.edition()? })
    }

    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.wrapping_sub(1)).unwrap_or_default().trim()
    }
}
