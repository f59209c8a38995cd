//! A problem's number and its folder.

mod limits;

pub use limits::Limits;

use crate::base::show::shown;
use crate::base::{Context, Error, Result};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

/// A problem's number on the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u32);

impl Id {
    /// Reads `2447` or `p2447`.
    pub fn parse(word: &str) -> Option<Self> {
        let digits = word.strip_prefix('p').unwrap_or(word);
        let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|&number| is_number && number > 0).map(Self)
    }
}

/// The name of the problem's folder and crate.
impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("p{}", self.0))
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub id: Id,
    pub dir: PathBuf,
}

impl Problem {
    pub fn at(dir: &Path) -> Result<Self> {
        let name = dir.file_name().unwrap_or_default().to_string_lossy();
        let id = Id::parse(&name).filter(|id| id.to_string() == name).ok_or_else(|| {
            let cause = format!("{} is not named after a problem", shown(dir));
            Error::new(cause, "name the folder p and the problem's number, like p2447")
        })?;
        Ok(Self { id, dir: dir.into() })
    }

    pub fn solution(&self) -> PathBuf {
        self.dir.join("src").join("main.rs")
    }

    pub fn limits(&self) -> Result<Limits> {
        Limits::read(&self.dir.join("Cargo.toml"))
    }

    /// The files with this extension in one of the problem's folders, which need not exist.
    /// Shorter names come first, so 2 is before 10. Hidden files, which editors leave, are not listed.
    pub fn files(&self, folder: &str, extension: &str) -> Result<Vec<PathBuf>> {
        let dir = self.dir.join(folder);
        let entries = match fs::read_dir(&dir) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.cannot("list", &dir)?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry.cannot("list", &dir)?;
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            if !is_hidden && entry.path().extension() == Some(extension.as_ref()) {
                files.push(entry.path());
            }
        }
        files.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        Ok(files)
    }
}
