//! The second look: runs a source again on the case that it failed, with overflow checks and probes.

use super::finding::{self, Finding};
use super::summary::{self, Facts, Summary};
use crate::trace::{Detail, Probed, Purpose, Recording, Source};
use judge_tests::{Builder, Bundle, Bytes, Context, Fault, Limits, Origin, Problem, Result, Usage};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

/// For the case that failed, and for all the smaller ones together.
const TIME: Duration = Duration::from_millis(550);
const TIME_FOR_SMALLER: Duration = Duration::from_millis(250);
const MOST_SMALLER: usize = 16;

/// A run that failed.
pub struct Scene<'a> {
    pub problem: &'a Problem,
    pub limits: Limits,
    /// The source, if it is Rust.
    pub bundle: Option<&'a Bundle>,
    pub input: &'a Path,
    pub fault: &'a Fault,
    pub usage: Usage,
    /// The cases that it is known to pass, the smallest first.
    pub passed: &'a [Origin],
}

impl Scene<'_> {
    /// Whatever goes wrong with the second look, there is simply no cause to name.
    pub fn cause(&self, builder: &Builder) -> Option<Finding> {
        let facts = self.facts().ok()?;
        if let Some(finding) = finding::from_facts(&facts) {
            return Some(finding);
        }
        if let Fault::Clock(_) = self.fault {
            return None; // It would wait as long again.
        }
        finding::from_look(&facts, &self.look(self.bundle?, builder).ok()??)
    }

    fn facts(&self) -> Result<Facts<'_>> {
        let file = File::open(self.input).cannot("read", self.input)?;
        let input_size = Bytes(file.metadata().cannot("read", self.input)?.len());
        let mut start = Vec::new();
        file.take(4096).read_to_end(&mut start).cannot("read", self.input)?;
        let start = String::from_utf8_lossy(&start);
        let numbers = start.split_whitespace().filter_map(|word| word.parse::<i64>().ok());
        Ok(Facts {
            fault: self.fault,
            usage: self.usage,
            has_passed: !self.passed.is_empty(),
            input_size,
            largest_number: numbers.map(i64::unsigned_abs).max().unwrap_or(0),
        })
    }

    fn look(&self, bundle: &Bundle, builder: &Builder) -> Result<Option<Summary>> {
        let source = Source::read(bundle)?;
        let traced = &source.recursive | &source.likely;
        let Some(probed) =
            Probed::build(bundle, &source, &traced, Detail::Full, self.limits, builder)?
        else {
            return Ok(None);
        };
        let recording = probed.run(self.input, Purpose::Look(TIME))?;
        let mut smaller = Vec::new();
        if summary::needs_smaller_cases(&recording) {
            smaller = self.run_smaller(&probed, builder)?;
        }
        Ok(Some(Summary::of(&source, &recording, &smaller, self.fault)))
    }

    /// They show where the calls end when all goes well, and what wraps around on purpose.
    fn run_smaller(&self, probed: &Probed, builder: &Builder) -> Result<Vec<Recording>> {
        let mut cases = self.passed.to_vec();
        if cases.is_empty() {
            cases.extend(self.problem.samples()?.into_iter().map(Origin::Sample));
        }
        let start = Instant::now();
        let mut recordings = Vec::new();
        for case in cases.iter().step_by(cases.len().div_ceil(MOST_SMALLER).max(1)) {
            let input = case.input(self.problem, builder)?;
            let Some(time) = TIME_FOR_SMALLER.checked_sub(start.elapsed()) else { break };
            recordings.push(probed.run(&input.path, Purpose::Look(time))?);
        }
        Ok(recordings)
    }
}
