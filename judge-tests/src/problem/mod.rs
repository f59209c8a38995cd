//! A problem's number and its folder.

mod files;
mod limits;
mod manifest;

pub use limits::Limits;

use crate::base::show::{file_name, shown};
use crate::base::{Bytes, Error, Result};
use manifest::Manifest;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A problem's number on the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u32);

impl Id {
    /// Reads `2447` or `p2447`.
    pub fn parse(word: &str) -> Option<Self> {
        let digits = word.strip_prefix('p').unwrap_or(word);
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().filter(|&number| number > 0).map(Self)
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
        let name = file_name(dir);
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
        let manifest = Manifest::read(self.dir.join("Cargo.toml"))?;
        let millis = manifest.required("time-limit-ms", 1000, Limits::MAX_SECONDS * 1000)?;
        let memory = Bytes::mb(manifest.required("memory-limit-mb", 256, Limits::MAX_MB)?);
        Ok(Limits { time: Duration::from_millis(millis), memory })
    }

    /// Its place on the ladder.
    pub fn step(&self) -> Result<Option<u64>> {
        Manifest::read(self.dir.join("Cargo.toml"))?.number("step", 7, 1_000_000)
    }

    /// Whether its solution came with the course, and so is not the user's work.
    pub fn is_shipped(&self) -> Result<bool> {
        Ok(Manifest::read(self.dir.join("Cargo.toml"))?.is_true("shipped"))
    }

    /// The Rust files in one of its folders.
    pub fn sources(&self, folder: &str) -> Result<Vec<PathBuf>> {
        let mut files = files::list(&self.dir.join(folder))?;
        files.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
        Ok(files)
    }

    /// The samples' inputs, each of which has an answer beside it.
    pub fn samples(&self) -> Result<Vec<PathBuf>> {
        files::inputs(&self.dir.join("samples"), true)
    }

    pub(crate) fn inputs(&self) -> Result<Vec<PathBuf>> {
        match self.optional("inputs")? {
            Some(dir) => files::inputs(&dir, false),
            None => Ok(Vec::new()),
        }
    }

    pub(crate) fn optional(&self, name: &str) -> Result<Option<PathBuf>> {
        files::optional(&self.dir, name)
    }

    /// Every file that a verdict reads, besides the program.
    pub fn judged_files(&self) -> Vec<PathBuf> {
        let names = ["Cargo.toml", "reference.rs", "generator.rs", "checker.rs"];
        let mut files = names.map(|name| self.dir.join(name)).to_vec();
        for folder in ["samples", "inputs"] {
            files.extend(files::cases(&self.dir.join(folder)));
        }
        files.retain(|path| path.is_file());
        files
    }
}
