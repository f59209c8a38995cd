//! The second look: runs a source again on the case that it failed, with overflow checks and probes.

use super::finding::{self, Finding};
use super::summary::{Facts, Runs, Summary, DEEP};
use crate::trace::{self, Purpose, Recording, Request, Traced};
use judge_tests::{input_of, show, Builder, Bundle, Bytes, Fault, Limits, Origin, Problem, Usage};
use std::path::Path;
use std::time::{Duration, Instant};

/// For the case that failed, and for all the smaller ones together.
const TIME: Duration = Duration::from_millis(550);
const TIME_FOR_SMALLER: Duration = Duration::from_millis(250);
const MOST_SMALLER: usize = 16;
/// So many words of the input and of the output are searched for their largest number.
const FIRST_WORDS: usize = 1000;

/// A run that failed.
pub struct Scene<'a> {
    pub problem: &'a Problem,
    pub limits: Limits,
    /// The source, if it is Rust.
    pub bundle: Option<&'a Bundle>,
    pub input: &'a Path,
    pub output: &'a str,
    pub fault: &'a Fault,
    pub usage: Usage,
    pub stderr_lines: u64,
    /// The cases that it is known to pass, the smallest first.
    pub passed: &'a [Origin],
}

impl Scene<'_> {
    /// Whatever goes wrong with the second look, there is simply no cause to name.
    pub fn cause(&self, builder: &Builder) -> Option<Finding> {
        let facts = self.facts();
        if let Some(finding) = finding::from_facts(&facts) {
            return Some(finding);
        }
        if let Fault::Clock(_) = self.fault {
            return None; // It would wait as long again.
        }
        finding::from_look(&facts, &Summary::of(&self.look(builder)?, self.fault))
    }

    fn facts(&self) -> Facts<'_> {
        let largest = |text: &str| {
            let words = text.split_whitespace().take(FIRST_WORDS);
            words.filter_map(|word| word.trim_start_matches('-').parse().ok()).max().unwrap_or(0)
        };
        Facts {
            fault: self.fault,
            usage: self.usage,
            stderr_lines: self.stderr_lines,
            has_passed: !self.passed.is_empty(),
            input_size: Bytes(self.input.metadata().map_or(0, |file| file.len())),
            largest_number: largest(&show::start_of(self.input)),
            largest_printed: largest(self.output),
        }
    }

    fn look(&self, builder: &Builder) -> Option<Runs> {
        let checked = self.record(self.input, TIME, true, builder)?;
        let operation = checked.overflow().map(|overflow| overflow.operation);
        let may_be_meant = operation.is_some_and(finding::may_be_meant);
        let is_wrong_answer = matches!(self.fault, Fault::Differs(_) | Fault::Rejected(..));
        let mut unchecked = None;
        if operation.is_some() && (!is_wrong_answer || operation == Some("subtract")) {
            unchecked = self.record(self.input, TIME, false, builder);
        }
        let mut smaller = Vec::new();
        if may_be_meant || unchecked.as_ref().unwrap_or(&checked).progress.depth >= DEEP {
            smaller = self.record_smaller(builder);
        }
        Some(Runs { checked, unchecked, smaller })
    }

    /// They show where the calls end when all goes well, and what wraps around on purpose.
    fn record_smaller(&self, builder: &Builder) -> Vec<Recording> {
        let mut cases = self.passed.to_vec();
        if cases.is_empty() {
            cases
                .extend(self.problem.samples().unwrap_or_default().into_iter().map(Origin::Sample));
        }
        let start = Instant::now();
        let spread = cases.iter().step_by(cases.len().div_ceil(MOST_SMALLER).max(1));
        let record = |case| {
            let input = input_of(case, self.problem, builder).ok()?;
            self.record(&input.path, TIME_FOR_SMALLER.checked_sub(start.elapsed())?, true, builder)
        };
        spread.map_while(record).collect()
    }

    fn record(
        &self,
        input: &Path,
        time: Duration,
        checks_overflow: bool,
        builder: &Builder,
    ) -> Option<Recording> {
        let purpose = Purpose::Look(time.as_millis() as u64);
        let request =
            Request { bundle: self.bundle?, input, limits: self.limits, purpose, checks_overflow };
        match trace::record(request, builder).ok()? {
            Traced::Ran(recording) => Some(*recording),
            Traced::Refused(_) => None,
        }
    }
}
