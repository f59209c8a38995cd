//! The user's files, read as clean text: UTF-8 with no BOM, and LF at the end of every line.

use super::error::{Context, Error, Result};
use super::show::shown;
use super::units::Bytes;
use scan::CleanError;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

pub const MAX_DATA: Bytes = Bytes::mb(256);

pub fn read(path: &Path) -> Result<String> {
    read_data(open(path, Bytes::mb(2))?, path)
}

/// Writes a clean copy of an input or an answer to `to`. An error calls the text `name`.
pub fn save(from: impl Read, name: &Path, to: &Path) -> Result<()> {
    clean_data(from, name, File::create(to).cannot("write", to)?)
}

/// Reads an input or an answer into memory, as clean text. An error calls the text `name`.
pub fn read_data(from: impl Read, name: &Path) -> Result<String> {
    let mut text = Vec::new();
    clean_data(from, name, &mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn clean_data(from: impl Read, name: &Path, to: impl Write) -> Result<()> {
    let mut from = from.take(MAX_DATA.0 + 1);
    clean(&mut from, name, to)?;
    if from.limit() == 0 {
        return Err(too_large(name, MAX_DATA));
    }
    Ok(())
}

pub fn write(from: &mut dyn Read, to: &Path) -> Result<()> {
    let mut file = File::create(to).cannot("write", to)?;
    io::copy(from, &mut file).cannot("write", to)?;
    Ok(())
}

/// Writes a file unless it exists, and tells whether it did. It never leaves half of one.
pub fn create(path: &Path, mut content: impl Read) -> Result<bool> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).cannot("create", path)?;
    }
    let written = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        file => io::copy(&mut content, &mut file.cannot("create", path)?),
    };
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written.cannot("write", path)?;
    Ok(true)
}

/// Replaces one of the tools' own files in one step. If the write fails, the old file stays.
pub fn replace(path: &Path, content: &str) -> Result<()> {
    let draft = path.with_file_name(format!(".draft-{}", std::process::id()));
    let written = fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(&draft, content))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.cannot("write", path)
}

/// Opens a file, but not a pipe or a device, which could block forever.
pub fn open(path: &Path, limit: Bytes) -> Result<File> {
    let metadata = fs::metadata(path).cannot("read", path)?;
    if !metadata.is_file() {
        return Err(Error::new(format!("{} is not a file", shown(path)), "give a text file"));
    }
    if metadata.len() > limit.0 {
        return Err(too_large(path, limit));
    }
    File::open(path).cannot("read", path)
}

fn clean(mut from: impl Read, name: &Path, mut to: impl Write) -> Result<()> {
    match scan::clean(&mut from, &mut to) {
        Ok(()) => Ok(()),
        Err(CleanError::Read(error)) => Err(error).cannot("read", name),
        Err(CleanError::Write(error)) => Err(error).cannot("copy", name),
    }
}

pub(crate) fn too_large(path: &Path, limit: Bytes) -> Error {
    Error::new(format!("{} is over the limit of {limit}", shown(path)), "make it smaller")
}
