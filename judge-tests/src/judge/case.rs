//! One input and its answer, and where they came from.

use super::helper::Generator;
use crate::base::show::file_name;
use crate::base::text::{self, MAX_DATA};
use crate::base::{Cache, Error, Result, Stored};
use crate::problem::Problem;
use crate::program::Builder;
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Case {
    pub origin: Origin,
    /// Clean text.
    pub input: Stored,
    pub(crate) answer: Stored,
    /// Whether the answer is the user's `.out`, and not the reference's output.
    pub(crate) is_stated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Sample(PathBuf),
    Input(PathBuf),
    Generated { size: u8, seed: u64 },
}

impl Origin {
    pub const LARGEST: u8 = 100;

    /// The case with this name. It may also be given by its file's path.
    pub fn find(problem: &Problem, name: &str) -> Result<Self> {
        let name = name.replace(std::path::MAIN_SEPARATOR, "/");
        if let Some(generated) = Self::generated(&name) {
            return Ok(generated);
        }
        let short = name.rsplit(&format!("{}/", problem.id)).next().unwrap_or_default();
        let mut files: Vec<_> = problem.samples()?.into_iter().map(Self::Sample).collect();
        files.extend(problem.inputs()?.into_iter().map(Self::Input));
        if let Some(file) = files.iter().find(|file| file.to_string() == short) {
            return Ok(file.clone());
        }
        let mut names: Vec<String> = files.iter().take(6).map(Self::to_string).collect();
        names.push("or generated/SIZE-SEED with SIZE from 1 to 100".into());
        let help = format!("give a name like {}", names.join(", "));
        Err(Error::new(format!("{} has no case {name:?}", problem.id), help))
    }

    /// Reads `generated/SIZE-SEED`.
    fn generated(name: &str) -> Option<Self> {
        let (size, seed) = name.strip_prefix("generated/")?.split_once('-')?;
        let size = size.parse().ok().filter(|size| (1..=Self::LARGEST).contains(size))?;
        Some(Self::Generated { size, seed: seed.parse().ok()? })
    }

    /// Its input as clean text, for a run that is not judged.
    pub fn input(&self, problem: &Problem, builder: &Builder) -> Result<Stored> {
        match *self {
            Self::Sample(ref file) | Self::Input(ref file) => clean_copy(file, &builder.cache),
            Self::Generated { size, seed } => {
                let generator = Generator::build(problem, builder)?;
                generator.ok_or_else(|| Generator::missing(problem))?.kept_input(size, seed)
            }
        }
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

pub(super) fn clean_copy(file: &Path, cache: &Cache) -> Result<Stored> {
    cache.written(|to| text::save(text::open(file, MAX_DATA)?, file, to))
}
