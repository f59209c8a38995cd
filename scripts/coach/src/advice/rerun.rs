//! Runs a Rust source again on the case that it failed, with overflow checks and probes.

use super::finding::{self, Finding};
use super::summary::{JudgedRun, Summary, DEEP};
use judge_tests::judge::{Failure, Origin, Submission};
use judge_tests::problem::{Limits, Problem};
use judge_tests::program::{Builder, Bundle};
use judge_tests::verdict::Fault;
use std::path::Path;
use std::time::{Duration, Instant};
use tracer::recording::Ending;
use tracer::{Purpose, Recording, Request, Runs};

/// The time for running the failed case again.
/// All the smaller cases together get `TIME_FOR_SMALLER`.
pub const TIME: Duration = Duration::from_millis(550);
const TIME_FOR_SMALLER: Duration = Duration::from_millis(250);
const MOST_SMALLER: usize = 16;

/// The cause of a failure, if one is seen. A rerun that goes wrong just gives `None`.
pub fn cause(submission: &Submission, failure: &Failure, builder: &Builder) -> Option<Finding> {
    let Failure { fault, case, .. } = failure;
    let judged = JudgedRun {
        usage: failure.usage,
        stderr_lines: failure.stderr.lines,
        has_passed: !failure.passed.is_empty(),
        ..JudgedRun::new(fault, &case.input.path, &failure.output.text())
    };
    if let Some(finding) = finding::from_judged_run(&judged) {
        return Some(finding);
    }
    if let Fault::Clock(_) = fault {
        return None; // It would wait as long again.
    }
    let rerun = Rerun::of(submission, builder)?;
    let runs = rerun.record(&case.input.path, TIME)?;
    let may_be_meant =
        runs.checked.overflow().is_some_and(|at| finding::may_be_meant(at.operation));
    let mut smaller = Vec::new();
    if may_be_meant || runs.furthest().totals.depth >= DEEP {
        smaller = record_smaller(&rerun, submission.problem, failure);
    }
    finding::from_rerun(&judged, &Summary::of(&runs, &smaller))
}

/// Records the program on smaller cases.
/// They show where its calls stop, and which overflows happen in a right run too.
fn record_smaller(rerun: &Rerun, problem: &Problem, failure: &Failure) -> Vec<Recording> {
    let mut cases: Vec<_> = failure.passed.iter().map(|case| case.origin.clone()).collect();
    if cases.is_empty() {
        cases.extend(problem.samples().into_iter().flatten().map(Origin::Sample));
    }
    let start = Instant::now();
    let spread = cases.iter().step_by(cases.len().div_ceil(MOST_SMALLER).max(1));
    let record = |case: &Origin| {
        let input = case.input(problem, rerun.builder).ok()?;
        let time = TIME_FOR_SMALLER.checked_sub(start.elapsed())?;
        Some(rerun.record(&input.path, time)?.checked)
    };
    spread.map_while(record).collect()
}

/// A source that can be run with probes, under a problem's limits.
pub struct Rerun<'a> {
    pub bundle: &'a Bundle,
    pub limits: Limits,
    pub builder: &'a Builder,
}

impl<'a> Rerun<'a> {
    pub fn of(submission: &'a Submission, builder: &'a Builder) -> Option<Self> {
        Some(Self { bundle: submission.candidate.rust()?, limits: submission.limits, builder })
    }

    /// The number of recursive calls on this input.
    /// `None` unless the program ends well within `time`.
    pub fn count_calls(&self, input: &Path, time: Duration) -> Option<usize> {
        let (calls, has_ended) = self.calls_seen(input, time)?;
        has_ended.then_some(calls)
    }

    /// The calls that the program makes within `time`, and whether it ends well by then.
    pub fn calls_seen(&self, input: &Path, time: Duration) -> Option<(usize, bool)> {
        let runs = self.record(input, time)?;
        let run = runs.furthest();
        Some((run.totals.calls, matches!(run.ending, Some(Ending::Returned | Ending::Exited))))
    }

    fn record(&self, input: &Path, time: Duration) -> Option<Runs> {
        let Self { bundle, limits, builder } = *self;
        let purpose = Purpose::Rerun(time.as_millis() as u64);
        tracer::record(Request { bundle, input, limits, purpose }, builder).ok()?.ready()
    }
}
