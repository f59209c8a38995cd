//! A problem's number and its folder.

mod files;
mod limits;
mod manifest;

pub use limits::Limits;

use crate::base::show::{file_name, shown};
use crate::base::{text, Bytes, Error, Result};
use crate::language::Extra;
use manifest::Manifest;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A generator's SIZE runs from 1 to this.
pub const LARGEST_SIZE: u8 = 100;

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

    fn manifest(&self) -> Result<Manifest> {
        Manifest::read(self.dir.join("Cargo.toml"))
    }

    pub fn limits(&self) -> Result<Limits> {
        let manifest = self.manifest()?;
        let millis = manifest.required("time-limit-ms", 1000, Limits::MAX_SECONDS * 1000)?;
        let memory = Bytes::mb(manifest.required("memory-limit-mb", 256, Limits::MAX_MB)?);
        Ok(Limits { time: Duration::from_millis(millis), memory })
    }

    /// The limits of a slower language. One that the manifest states for it is final.
    pub fn limits_with(&self, extra: Extra) -> Result<Limits> {
        let manifest = self.manifest()?;
        let mut limits = self.limits()?;
        let extended = limits.with_extra(extra);
        let gives_both = manifest.switch("extra-limits")?.unwrap_or(true);
        if manifest.switch("extra-time")?.unwrap_or(gives_both) {
            limits.time = extended.time;
        }
        if manifest.switch("extra-memory")?.unwrap_or(gives_both) {
            limits.memory = extended.memory;
        }
        let own = |key, example, max| manifest.number(&[extra.key, key].concat(), example, max);
        let time = own("time-limit-ms", 3000, Limits::MAX_SECONDS * 1000)?;
        let memory = own("memory-limit-mb", 512, Limits::MAX_MB)?;
        Ok(Limits {
            time: time.map_or(limits.time, Duration::from_millis),
            memory: memory.map_or(limits.memory, Bytes::mb),
        })
    }

    /// Whether the site accepts other outputs than the answer.
    pub(crate) fn has_special_judge(&self) -> Result<bool> {
        Ok(self.manifest()?.switch("special-judge")?.unwrap_or(false))
    }

    /// A line for each key of its manifest that nothing here reads, and that may be misspelt.
    pub fn notes(&self) -> String {
        self.manifest().map(|manifest| manifest.unknown_keys()).unwrap_or_default()
    }

    /// The largest size of a generated input that its reference can answer.
    pub(crate) fn reference_size(&self) -> Result<u8> {
        let size = self.manifest()?.number("reference-size", 12, LARGEST_SIZE.into())?;
        Ok(size.map_or(LARGEST_SIZE, |size| size as u8))
    }

    /// What a file of `inputs/` tests, from a line like ``- `up.in`: the path must go up``.
    pub fn purpose_of(&self, input: &Path) -> Option<String> {
        let notes = text::read(&self.dir.join("inputs").join("README.md")).ok()?;
        let start = format!("- `{}`:", file_name(input));
        let sentence = notes.lines().find_map(|line| line.trim_start().strip_prefix(&start))?;
        Some(sentence.trim().to_string()).filter(|sentence| !sentence.is_empty())
    }

    /// Its place on the ladder.
    pub fn step(&self) -> Result<Option<u64>> {
        self.manifest()?.number("step", 7, 1_000_000)
    }

    /// Whether its solution came with the course, and so is not the user's work.
    pub fn is_shipped(&self) -> Result<bool> {
        Ok(self.manifest()?.is_true("shipped"))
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
