//! Which cases a problem has, and the order in which they run. None is made here.

use super::case::Origin;
use crate::base::show::{counted, shown};
use crate::base::text::{self, MAX_DATA};
use crate::base::{Context, Error, Result};
use crate::problem::Problem;
use std::io::{BufReader, Read};
use std::path::Path;

/// The generator's sizes, and how many cases are made of each. Seeds count up from 1.
const TINY: [(u8, usize); 8] = [(1, 6), (2, 6), (3, 6), (4, 6), (5, 4), (6, 4), (8, 4), (10, 4)];
const MIDDLE: [(u8, usize); 4] = [(20, 2), (35, 2), (50, 2), (75, 2)];
const LARGEST: [(u8, usize); 1] = [(Origin::LARGEST, 4)];
/// Files up to the first size run before the tiny cases, and up to the second, before the middle ones.
const SMALL_FILE: u64 = 1024;
const MIDDLE_FILE: u64 = 16 * 1024;

pub struct Plan {
    pub origins: Vec<Origin>,
    /// What could not be judged, and what it lacks.
    pub gap: Option<String>,
}

impl Plan {
    /// Small cases go first, so that the failure shown is the smallest. Samples keep their order.
    pub fn of(problem: &Problem) -> Result<Self> {
        let samples = checked_samples(problem)?;
        let has_reference = problem.optional("reference.rs")?.is_some();
        let has_generator = problem.optional("generator.rs")?.is_some();
        let (inputs, unanswered): (Vec<_>, Vec<_>) = (problem.inputs()?.into_iter())
            .partition(|file| has_reference || file.with_extension("out").exists());
        let gap = match (has_reference, has_generator, inputs.is_empty()) {
            (false, _, true) => Some("samples only: no reference.rs".into()),
            (true, false, true) => Some("samples only: no inputs/ or generator.rs".into()),
            (false, true, _) => Some("no generated cases: no reference.rs".into()),
            _ if unanswered.is_empty() => None,
            _ => Some(format!("{} left out: no reference.rs", counted(unanswered.len(), "input"))),
        };

        let (mut cases, mut floor) = (Vec::new(), Weight::default());
        for file in samples {
            floor = floor.max(weight(&file)?);
            cases.push((floor.clone(), Origin::Sample(file)));
        }
        for file in inputs {
            cases.push((weight(&file)?, Origin::Input(file)));
        }
        let mut seeds = 1..;
        let tiers = [(SMALL_FILE, &TINY[..]), (MIDDLE_FILE, &MIDDLE), (u64::MAX, &LARGEST)];
        for (after, sizes) in tiers.into_iter().filter(|_| has_reference && has_generator) {
            for &(size, count) in sizes {
                let case = |seed| ((after, vec![u8::MAX]), Origin::Generated { size, seed });
                cases.extend(seeds.by_ref().take(count).map(case));
            }
        }
        cases.sort_by(|(a, _), (b, _)| a.cmp(b));
        Ok(Self { origins: cases.into_iter().map(|(_, origin)| origin).collect(), gap })
    }
}

/// An input's length, then its start: that puts single numbers in order.
type Weight = (u64, Vec<u8>);

fn weight(file: &Path) -> Result<Weight> {
    let length = text::open(file, MAX_DATA)?.metadata().cannot("read", file)?.len();
    if length > SMALL_FILE {
        return Ok((length, Vec::new()));
    }
    let clean = text::read(file)?;
    Ok((clean.len() as u64, clean.bytes().take(32).collect()))
}

/// If no sample expects anything, a program that does nothing would pass.
pub fn checked_samples(problem: &Problem) -> Result<Vec<std::path::PathBuf>> {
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
