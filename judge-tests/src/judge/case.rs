//! One input and its answer, and where they came from.

use crate::base::show::{file_name, SMALL_INPUT};
use crate::base::{Error, Result, TempPath};
use crate::problem::{Problem, LARGEST_SIZE};
use crate::program::Prefix;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub input: Arc<TempPath>,
    /// `None` if there is no `.out`, and the reference is missing or the input too large for it.
    pub answer: Option<Arc<TempPath>>,
    /// Whether the answer is the user's `.out`, and not the reference's output.
    pub(crate) is_stated: bool,
}

impl Case {
    pub fn start_of_answer(&self) -> Option<Prefix> {
        Prefix::of_file(&self.answer.as_ref()?.path).ok()
    }

    pub(super) fn new(origin: Origin, input: TempPath, answer: Option<TempPath>) -> Self {
        Self { origin, input: input.into(), answer: answer.map(Arc::new), is_stated: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Sample(PathBuf),
    Input(PathBuf),
    Generated { size: u8, seed: u64 },
}

impl Origin {
    pub const LARGEST_SMALL_SIZE: u8 = 10;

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

    /// Whether the case is likely to be quick to run, and short enough to read.
    pub fn is_small(&self) -> bool {
        match self {
            Self::Sample(file) | Self::Input(file) => {
                file.metadata().is_ok_and(|file| file.len() <= SMALL_INPUT)
            }
            Self::Generated { size, .. } => *size <= Self::LARGEST_SMALL_SIZE,
        }
    }

    fn generated(name: &str) -> Option<Self> {
        let (size, seed) = name.strip_prefix("generated/")?.split_once('-')?;
        let size = size.parse().ok().filter(|size| (1..=LARGEST_SIZE).contains(size))?;
        Some(Self::Generated { size, seed: seed.parse().ok()? })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Sample(file) => format!("samples/{}", file_name(file)),
            Self::Input(file) => format!("inputs/{}", file_name(file)),
            Self::Generated { size, seed } => format!("generated/{size}-{seed}"),
        })
    }
}
