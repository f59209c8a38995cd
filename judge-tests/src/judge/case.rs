//! One input and its answer, and where they came from.

use crate::base::packed::Unpacked;
use crate::base::show::file_name;
use crate::base::{Bytes, Cache, Context, Result, Stored};
use std::fs::File;
use std::io::{self, Read};
use std::{fmt, path::PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Sample(PathBuf),
    Input(PathBuf),
    Generated { size: u8, seed: u64 },
}

impl Origin {
    pub const LARGEST: u8 = 100;

    /// Reads `generated/SIZE-SEED`.
    pub(super) fn generated(name: &str) -> Option<Self> {
        let (size, seed) = name.strip_prefix("generated/")?.split_once('-')?;
        let size = size.parse().ok().filter(|size| (1..=Self::LARGEST).contains(size))?;
        Some(Self::Generated { size, seed: seed.parse().ok()? })
    }
}

/// The case's name.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Sample(file) => format!("samples/{}", file_name(file)),
            Self::Input(file) => format!("inputs/{}", file_name(file)),
            Self::Generated { size, seed } => format!("generated/{size}-{seed}"),
        })
    }
}

#[derive(Debug)]
pub struct Case {
    pub origin: Origin,
    /// Clean text.
    pub(crate) input: Stored,
    pub(crate) answer: Answer,
}

#[derive(Debug)]
pub(crate) enum Answer {
    /// A clean copy of the user's `.out`.
    Stated(Stored),
    /// The reference's output, packed.
    Computed(Stored),
}

impl Answer {
    /// Its text, and the size of that.
    pub fn open(&self) -> Result<(Box<dyn Read + Send>, Bytes)> {
        match self {
            Self::Stated(Stored { path, .. }) => {
                let size = path.metadata().cannot("read", path)?.len();
                Ok((Box::new(File::open(path).cannot("read", path)?), Bytes(size)))
            }
            Self::Computed(Stored { path, .. }) => {
                let text = Unpacked::open(path).cannot("read", path)?;
                let size = Bytes(text.size);
                Ok((Box::new(text), size))
            }
        }
    }

    /// A plain copy, for a checker to read.
    pub(super) fn copy(&self, cache: &Cache) -> Result<Stored> {
        cache.written(|to| write_file(&mut self.open()?.0, to))
    }
}

pub(super) fn write_file(from: &mut dyn Read, to: &std::path::Path) -> Result<()> {
    File::create(to).and_then(|mut file| io::copy(from, &mut file)).map(drop).cannot("write", to)
}
