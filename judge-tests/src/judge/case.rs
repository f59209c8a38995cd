//! One input and its answer.

use crate::base::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Case {
    /// As in `samples/1.in`.
    pub name: String,
    /// The user's file.
    pub(crate) file: PathBuf,
    /// The whole input, if it is one short line.
    pub(crate) short_input: Option<String>,
    /// Clean copies of the input and the expected output, which last as long as the cache.
    pub(crate) input: PathBuf,
    pub(crate) answer: PathBuf,
    pub(crate) answer_size: u64,
    pub(super) size: u64,
}

impl Case {
    pub(super) fn new(
        folder: &str,
        file: PathBuf,
        input: PathBuf,
        answer: PathBuf,
    ) -> Result<Self> {
        let size = |path: &Path| fs::metadata(path).cannot("read", path).map(|file| file.len());
        let (input_size, answer_size) = (size(&input)?, size(&answer)?);
        let short_input = (input_size <= 40)
            .then(|| fs::read_to_string(&input).ok()?.strip_suffix('\n').map(String::from))
            .flatten()
            .filter(|line| !line.contains(char::is_control));
        let name = format!("{folder}/{}", file_name(&file));
        Ok(Self {
            name,
            file,
            short_input,
            input,
            answer,
            answer_size,
            size: input_size + answer_size,
        })
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
