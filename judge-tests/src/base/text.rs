//! Text on its way in from the user's files.

use super::error::{Context, Error, Result};
use super::show::shown;
use super::units::Bytes;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

/// The most that one input or one answer may hold.
pub const MAX_DATA: Bytes = Bytes::mb(256);

/// Reads a small file, such as a source or a manifest, as clean text.
pub fn read(path: &Path) -> Result<String> {
    let limit = Bytes::mb(2);
    let mut text = Vec::new();
    clean(open(path, limit)?, path, limit, &mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Writes a clean copy of an input or an answer, without holding it in memory.
pub fn save(from: impl Read, name: &Path, to: &Path) -> Result<()> {
    clean(from, name, MAX_DATA, BufWriter::new(File::create(to).cannot("write", to)?))
}

/// Opens a file, but not a pipe or a device, which could block forever.
pub(crate) fn open(path: &Path, limit: Bytes) -> Result<File> {
    let metadata = fs::metadata(path).cannot("read", path)?;
    if !metadata.is_file() {
        return Err(Error::new(format!("{} is not a file", shown(path)), "give a text file"));
    }
    if metadata.len() > limit.0 {
        return Err(too_large(path, limit));
    }
    File::open(path).cannot("read", path)
}

/// Clean text is UTF-8 with no BOM, and with LF at the end of every line.
fn clean(from: impl Read, name: &Path, limit: Bytes, mut to: impl Write) -> Result<()> {
    let mut reader = BufReader::new(from).take(limit.0 + 1);
    for (index, line) in reader.by_ref().lines().enumerate() {
        let line = line.cannot("read", name)?;
        let line = if index == 0 { line.trim_start_matches('\u{feff}') } else { &line };
        writeln!(to, "{line}").cannot("copy", name)?;
    }
    if reader.limit() == 0 {
        return Err(too_large(name, limit));
    }
    to.flush().cannot("copy", name)
}

pub(crate) fn too_large(path: &Path, limit: Bytes) -> Error {
    Error::new(format!("{} is over the limit of {limit}", shown(path)), "make it smaller")
}
