//! Runs a Rust source again on the case that it failed, with overflow checks and probes.

use super::finding::{self, Finding};
use super::summary::{Facts, Summary, DEEP};
use judge_tests::judge::{Failure, Origin, Submission};
use judge_tests::problem::Limits;
use judge_tests::program::{Builder, Bundle, Compiled};
use judge_tests::verdict::Fault;
use std::path::Path;
use std::time::{Duration, Instant};
use tracer::recording::Ending;
use tracer::{Purpose, Recording, Request, Runs};

/// The time for the rerun of the failed case, and then for all the smaller cases together.
pub const TIME: Duration = Duration::from_millis(550);
const TIME_FOR_SMALLER: Duration = Duration::from_millis(250);
const MOST_SMALLER: usize = 16;

/// The cause of a failure, if one is seen. A rerun that goes wrong just gives `None`.
pub fn cause(submission: &Submission, failure: &Failure, builder: &Builder) -> Option<Finding> {
    let Failure { fault, case, .. } = failure;
    let facts = Facts {
        usage: failure.usage,
        stderr_lines: failure.stderr.lines,
        has_passed: !failure.passed.is_empty(),
        ..Facts::new(fault, &case.input.path, &failure.output.text())
    };
    if let Some(finding) = finding::from_facts(&facts) {
        return Some(finding);
    }
    if let Fault::Clock(_) = fault {
        return None; // It would wait as long again.
    }
    let runs =
        record(submission.candidate.rust()?, &case.input.path, submission.limits, TIME, builder)?;
    let may_be_meant =
        runs.checked.overflow().is_some_and(|at| finding::may_be_meant(at.operation));
    let mut smaller = Vec::new();
    if may_be_meant || runs.furthest().totals.depth >= DEEP {
        smaller = record_smaller(submission, failure, builder);
    }
    finding::from_rerun(&facts, &Summary::of(&runs, &smaller))
}

/// Records smaller cases, which show the base cases and what wraps around on purpose.
fn record_smaller(submission: &Submission, failure: &Failure, builder: &Builder) -> Vec<Recording> {
    let mut cases: Vec<_> = failure.passed.iter().map(|case| case.origin.clone()).collect();
    if cases.is_empty() {
        cases.extend(submission.problem.samples().into_iter().flatten().map(Origin::Sample));
    }
    let start = Instant::now();
    let spread = cases.iter().step_by(cases.len().div_ceil(MOST_SMALLER).max(1));
    let record = |case: &Origin| {
        let input = case.input(submission.problem, builder).ok()?;
        let time = TIME_FOR_SMALLER.checked_sub(start.elapsed())?;
        Some(
            record(submission.candidate.rust()?, &input.path, submission.limits, time, builder)?
                .checked,
        )
    };
    spread.map_while(record).collect()
}

pub fn count_calls(
    bundle: &Bundle,
    input: &Path,
    limits: Limits,
    time: Duration,
    builder: &Builder,
) -> Option<usize> {
    let runs = record(bundle, input, limits, time, builder)?;
    let run = runs.furthest();
    matches!(run.ending, Some(Ending::Returned | Ending::Exited)).then_some(run.totals.calls)
}

fn record(
    bundle: &Bundle,
    input: &Path,
    limits: Limits,
    time: Duration,
    builder: &Builder,
) -> Option<Runs> {
    let purpose = Purpose::Rerun(time.as_millis() as u64);
    match tracer::record(Request { bundle, input, limits, purpose }, builder).ok()? {
        Compiled::Ready(runs) => Some(runs),
        Compiled::Refused(_) => None,
    }
}
