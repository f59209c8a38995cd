//! A wrong call or a broken set-up. A wrong program is not an error: it gets a verdict.

use super::show::shown;
use std::path::Path;
use std::{fmt, io};

pub const DISK_IS_FULL: &str = "the disk is full: free some space, and try again";

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub struct Error {
    pub cause: String,
    pub help: String,
}

impl Error {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { cause: cause.into(), help: help.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "error: {}\nhelp: {}", self.cause, self.help)
    }
}

/// Names the action and the path in an error from the file system.
pub trait Context<T> {
    fn cannot(self, action: &str, path: &Path) -> Result<T>;
}

impl<T> Context<T> for io::Result<T> {
    fn cannot(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|error| {
            let help = match error.kind() {
                io::ErrorKind::NotFound => "check the path, or create what is missing",
                io::ErrorKind::InvalidData => "save it as UTF-8",
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => DISK_IS_FULL,
                io::ErrorKind::FileTooLarge => "raise the limit on a file's size: see `ulimit -f`",
                _ => "check what is at that path, and its permissions",
            };
            Error::new(format!("cannot {action} {}: {error}", shown(path)), help)
        })
    }
}
