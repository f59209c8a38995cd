//! The text that gets pasted: the source, cleaned, with every line where it was.

use crate::base::{text, Bytes, Result};
use std::path::{Path, PathBuf};

/// What the site calls every source, and so what the compiler and a panic call it.
pub(crate) const SOURCE: &str = "Main.rs";

/// The site's limit on the size of a source.
const MAX_SOURCE: Bytes = Bytes(512 * 1024);

#[derive(Clone, Debug)]
pub struct Bundle {
    /// The user's file, which messages point to.
    pub path: PathBuf,
    pub text: String,
}

impl Bundle {
    pub fn read(path: &Path) -> Result<Self> {
        // The limit is on the clean text, and cleaning at most halves a file.
        if path.metadata().is_ok_and(|file| file.len() > 3 * MAX_SOURCE.0) {
            return Err(text::too_large(path, MAX_SOURCE));
        }
        let text = text::read(path)?;
        if text.len() as u64 > MAX_SOURCE.0 {
            return Err(text::too_large(path, MAX_SOURCE));
        }
        Ok(Self { path: path.into(), text })
    }

    /// The code on a line, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.wrapping_sub(1)).unwrap_or_default().trim()
    }
}
