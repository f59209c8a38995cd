//! Counts a slow program's calls and the solution's, on one case that both finish.

use super::rerun;
use crate::hints;
use judge_tests::show::{counted, grouped};
use judge_tests::{Builder, Bundle, Cases, Failure, Judgement, Origin, Submission};
use std::time::Duration;
use tracer::recording::Ending;

/// A probed run of a case that took longer would not finish in time.
const QUICK: Duration = Duration::from_millis(120);
/// Shorter times differ by chance.
const NOTICEABLE: Duration = Duration::from_millis(5);
const TRIES: usize = 3;
/// One number counts as much larger than another if it is so many times as large.
const MUCH: u32 = 4;

struct Work {
    calls: usize,
    time: Duration,
}

pub fn compare(submission: &Submission, failure: &Failure, builder: &Builder) -> Option<String> {
    let Submission { problem, limits, .. } = *submission;
    let solution = Bundle::read(&hints::solution_of_ours(problem)?).ok()?;
    let bundle = submission.candidate.rust().filter(|bundle| bundle.path != solution.path)?;
    let count = |bundle: &Bundle, case: &Origin| {
        let input = case.input(problem, builder).ok()?;
        let runs = rerun::record(bundle, &input.path, limits, rerun::TIME, builder)?;
        let run = runs.furthest();
        matches!(run.ending, Some(Ending::Returned | Ending::Exited)).then_some(run.progress.calls)
    };

    // It tries those that took it longest. Of those that took no time, the largest come first.
    let mut cases: Vec<_> = failure.passed.iter().filter(|case| case.usage.time <= QUICK).collect();
    cases.sort_by_key(|case| case.usage.time.max(NOTICEABLE));
    let mut counts = Vec::new();
    for _ in 0..TRIES {
        let Some(case) = cases.pop() else { break };
        match count(bundle, &case.origin) {
            Some(calls) => counts.push((case, calls)),
            None => {
                cases.retain(|other| other.usage.time <= NOTICEABLE.max(case.usage.time / MUCH))
            }
        }
    }
    let (case, calls) = counts.into_iter().rev().max_by_key(|&(_, calls)| calls)?;

    let only = Cases::Only(case.origin.clone());
    let ours = Submission::rust(problem, &solution.path).ok()?;
    let Ok(Judgement::Accepted(ours)) = ours.judge_on(only, builder, &mut |_| {}) else {
        return None;
    };
    let ours = Work { calls: count(&solution, &case.origin)?, time: ours.usage.time };
    words(&case.origin, &Work { calls, time: case.usage.time }, &ours)
}

fn words(case: &Origin, yours: &Work, ours: &Work) -> Option<String> {
    if yours.calls == 0 || ours.calls == 0 {
        return None;
    }
    let counts = format!(
        "on {case}, which it passes, it makes {}, and the solution {}",
        counted(yours.calls, "recursive call"),
        grouped(ours.calls)
    );
    let times_as_many = yours.calls / ours.calls;
    let is_slower = yours.time > 2 * ours.time + NOTICEABLE;
    Some(if times_as_many >= MUCH as usize {
        format!(
            "{counts}\nThat is {} times as many. Which calls could it do without?",
            grouped(times_as_many)
        )
    } else if is_slower && times_as_many <= 1 {
        format!(
            "{counts}\nThe calls are {}, but it takes {} ms, and the solution {} ms. So each call is \
             slower, or the code around them is",
            if 2 * yours.calls > ours.calls { "about as many" } else { "fewer" },
            yours.time.as_millis(),
            ours.time.as_millis().max(1)
        )
    } else {
        counts
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conclusion_needs_far_more_calls_or_far_more_time() {
        let said = |calls, millis| {
            let yours = Work { calls, time: Duration::from_millis(millis) };
            let ours = Work { calls: 100, time: Duration::from_millis(1) };
            words(&Origin::Generated { size: 1, seed: 1 }, &yours, &ours).unwrap_or_default()
        };
        assert!(said(250_000, 9).contains("2,500 times as many"));
        assert!(said(100, 40).contains("about as many, but it takes 40 ms"));
        assert!(said(100, 5).ends_with("100 recursive calls, and the solution 100"));
        assert!(said(300, 40).ends_with("and the solution 100"));
        assert_eq!(said(0, 40), "");
    }
}
