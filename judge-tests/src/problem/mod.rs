//! A problem's number and its folder.

mod edition;
mod files;
mod limits;
mod manifest;
mod toml;

pub use edition::Edition;
pub use limits::Limits;
pub use manifest::Manifest;

use crate::base::show::{file_name, shown};
use crate::base::{text, Error, Result};
use std::fmt;
use std::path::{Path, PathBuf};

/// A generator's SIZE runs from 1 to this.
pub const LARGEST_SIZE: u8 = 100;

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

    pub fn manifest(&self) -> Result<Manifest> {
        Manifest::read(self.dir.join("Cargo.toml"))
    }

    pub fn limits(&self) -> Result<Limits> {
        self.manifest()?.limits()
    }

    pub fn step(&self) -> Result<Option<u64>> {
        self.manifest()?.step()
    }

    /// Notes on the problem's manifest: a missing `[[test]]`, and each unknown key.
    pub fn notes(&self) -> String {
        let Ok(manifest) = self.manifest() else { return String::new() };
        let untested = manifest.check_is_tested().err();
        let note = |error: Error| format!("note: {}\nhelp: {}\n", error.cause, error.help);
        untested.map(note).unwrap_or_default() + &manifest.unknown_keys()
    }

    /// What a file of `inputs/` tests, from a line like ``- `up.in`: the path must go up``.
    pub fn purpose_of(&self, input: &Path) -> Option<String> {
        let notes = text::read(&self.dir.join("inputs").join("README.md")).ok()?;
        let start = format!("- `{}`:", file_name(input));
        let sentence = notes.lines().find_map(|line| line.trim_start().strip_prefix(&start))?;
        Some(sentence.trim().to_string()).filter(|sentence| !sentence.is_empty())
    }

    pub fn sources(&self, folder: &str) -> Result<Vec<PathBuf>> {
        let mut files = files::list(&self.dir.join(folder))?;
        files.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
        Ok(files)
    }

    /// Fails if `folder` has a program that [`Self::sources`] would pass over, such as `a.py`.
    pub(crate) fn check_sources(&self, folder: &str) -> Result<()> {
        files::check_sources(&self.dir.join(folder))
    }

    pub fn samples(&self) -> Result<Vec<PathBuf>> {
        files::inputs(&self.dir.join("samples"), true)
    }

    pub fn inputs(&self) -> Result<Vec<PathBuf>> {
        match self.optional("inputs")? {
            Some(dir) => files::inputs(&dir, false),
            None => Ok(Vec::new()),
        }
    }

    pub fn optional(&self, name: &str) -> Result<Option<PathBuf>> {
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
