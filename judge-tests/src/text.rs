//! Text on its way in from the user's files, and on its way out to the terminal.

use crate::{Bytes, Context, Error, Result};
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

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(inside) if inside.as_os_str().is_empty() => ".".into(),
        inside => inside.unwrap_or(path).display().to_string(),
    }
}

/// One word of a command that the user is invited to paste into a shell.
pub fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || c == std::path::MAIN_SEPARATOR;
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// "1 case", "2 cases", "2,692,537 calls".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}

/// The first lines of what a program said, each cut short and with no control characters.
pub(crate) fn excerpt(text: &str, max_lines: usize) -> String {
    const WIDTH: usize = 200;
    let mut excerpt = String::new();
    for line in text.lines().take(max_lines) {
        for c in line.chars().take(WIDTH) {
            if c.is_control() && c != '\t' {
                excerpt.extend(c.escape_debug());
            } else {
                excerpt.push(c);
            }
        }
        excerpt += if line.chars().nth(WIDTH).is_some() { "…\n" } else { "\n" };
    }
    if text.lines().nth(max_lines).is_some() {
        excerpt += "…\n";
    }
    excerpt
}
