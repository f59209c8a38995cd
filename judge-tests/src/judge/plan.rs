//! Lists a problem's cases in the order in which they run, without making any.

use super::case::Origin;
use crate::base::show::{shown, SMALL_INPUT};
use crate::base::text::{self, MAX_DATA};
use crate::base::{Context, Error, Result};
use crate::problem::{Problem, LARGEST_SIZE};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

/// Pairs of a generator's SIZE and the number of cases of that size. Seeds count up from 1.
const TINY: [(u8, usize); 8] = [(1, 6), (2, 6), (3, 6), (4, 6), (5, 4), (6, 4), (8, 4), (10, 4)];
const MIDDLE: [(u8, usize); 4] = [(20, 2), (35, 2), (50, 2), (75, 2)];
const LARGEST: [(u8, usize); 1] = [(LARGEST_SIZE, 4)];
/// Input files up to this size run before the generated cases of middle size.
const MIDDLE_FILE: u64 = 16 * 1024;

pub struct Plan {
    cases: Vec<(Weight, Origin)>,
    pub caveat: Option<String>,
}

impl Plan {
    pub fn of(problem: &Problem) -> Result<Self> {
        let samples = checked_samples(problem)?;
        let has_reference = problem.optional("reference.rs")?.is_some();
        let has_generator = problem.optional("generator.rs")?.is_some();
        let inputs = problem.inputs()?;
        let lacks_answer = |file: &PathBuf| !file.with_extension("out").exists();
        let has_only_samples = !has_generator && inputs.is_empty();
        let caveat = match has_reference {
            true if has_only_samples => Some("samples only: no inputs/ or generator.rs"),
            false if has_only_samples => Some("samples only: no reference.rs"),
            false if has_generator || inputs.iter().any(lacks_answer) => Some("no reference.rs"),
            _ => None,
        };

        let mut cases = Vec::new();
        let mut heaviest_sample = Weight::default();
        for file in samples {
            heaviest_sample = heaviest_sample.max(Weight::of(&file)?);
            cases.push((heaviest_sample.clone(), Origin::Sample(file)));
        }
        for file in inputs {
            cases.push((Weight::of(&file)?, Origin::Input(file)));
        }
        if has_generator {
            cases.extend(generated_cases());
        }
        Ok(Self { cases, caveat: caveat.map(String::from) })
    }

    /// Sorts the cases, smallest first. `length` gives the size in bytes of a tiny generated input.
    pub fn in_order(mut self, length: impl Fn(u8, u64) -> Result<u64>) -> Result<Vec<Origin>> {
        for (weight, origin) in &mut self.cases {
            if let Origin::Generated { size: size @ ..=Origin::LARGEST_SMALL_SIZE, seed } = *origin
            {
                weight.length = weight.length.min(length(size, seed)?);
            }
        }
        self.cases.sort_by(|(a, _), (b, _)| a.cmp(b));
        Ok(self.cases.into_iter().map(|(_, origin)| origin).collect())
    }
}

pub fn size_below(size: u8) -> Option<u8> {
    TINY.iter().chain(&MIDDLE).map(|&(size, _)| size).rfind(|&other| other < size)
}

fn generated_cases() -> Vec<(Weight, Origin)> {
    let mut cases = Vec::new();
    for (length, sizes) in [(SMALL_INPUT, &TINY[..]), (MIDDLE_FILE, &MIDDLE), (u64::MAX, &LARGEST)]
    {
        let after_such_files = Weight { length, start: vec![u8::MAX] };
        for &(size, count) in sizes {
            for _ in 0..count {
                let seed = cases.len() as u64 + 1;
                cases.push((after_such_files.clone(), Origin::Generated { size, seed }));
            }
        }
    }
    cases
}

/// A case's sort key: the length of its input, and then the input's first bytes, so that 3 runs
/// before 9.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    length: u64,
    start: Vec<u8>,
}

impl Weight {
    fn of(file: &Path) -> Result<Self> {
        let length = text::open(file, MAX_DATA)?.metadata().cannot("read", file)?.len();
        if length > SMALL_INPUT {
            return Ok(Self { length, start: Vec::new() });
        }
        let clean = text::read(file)?;
        Ok(Self { length: clean.len() as u64, start: clean.bytes().take(32).collect() })
    }
}

/// The samples. It is an error if none expects output, since an empty program would then pass.
pub fn checked_samples(problem: &Problem) -> Result<Vec<PathBuf>> {
    let samples = problem.samples()?;
    for answer in samples.iter().map(|sample| sample.with_extension("out")) {
        let mut bytes =
            BufReader::new(text::open(&answer, MAX_DATA)?).bytes().map_while(|b| b.ok());
        if bytes.any(|byte| !byte.is_ascii_whitespace() && !"\u{feff}".as_bytes().contains(&byte)) {
            return Ok(samples);
        }
    }
    let dir = problem.dir.join("samples");
    let cause = format!(
        "cannot judge {}: {} has no sample with an expected output",
        problem.id,
        shown(&dir)
    );
    let [input, output] = ["1.in", "1.out"].map(|name| shown(&dir.join(name)));
    Err(Error::new(cause, format!("paste a sample into {input} and {output}")))
}
