//! Counts a slow program's calls and the solution's, on one case that both finish.

use super::rerun::{self, Rerun};
use crate::model;
use judge_tests::base::show::{counted, grouped};
use judge_tests::judge::{CaseResult, Cases, Failure, Judgement, Origin, Submission};
use judge_tests::program::{Builder, Bundle};
use std::time::Duration;

/// Calls are counted only on cases that took at most this long. Probes make a run much slower.
const QUICK: Duration = Duration::from_millis(120);
/// Times below this differ only by chance.
const NOTICEABLE: Duration = Duration::from_millis(5);
const TRIES: usize = 3;
/// A count or a time is "much larger" than another if it is this many times as large.
const MUCH: u32 = 4;

struct Cost {
    calls: usize,
    time: Duration,
}

pub fn compare(submission: &Submission, failure: &Failure, builder: &Builder) -> Option<String> {
    let Submission { problem, limits, .. } = *submission;
    let ours = Submission::rust(problem, &model::solution_of_ours(problem)?).ok()?;
    let solution = ours.candidate.rust()?;
    let bundle = submission.candidate.rust().filter(|bundle| bundle.path != solution.path)?;
    let count = |bundle: &Bundle, case: &Origin| {
        let input = case.input(problem, builder).ok()?;
        Rerun { bundle, limits, builder }.count_calls(&input.path, rerun::TIME)
    };
    let (case, calls) = case_with_most_calls(&failure.passed, |case| count(bundle, case))?;

    let only = Cases::Only(case.origin.clone());
    let Ok(Judgement::Accepted(ours)) = ours.judge_on(only, builder, &mut |_| {}) else {
        return None;
    };
    let ours = Cost { calls: count(solution, &case.origin)?, time: ours.usage.time };
    words(&case.origin, &Cost { calls, time: case.usage.time }, &ours)
}

/// Counts the calls on the few slowest cases, and returns the one that has most, with its count.
fn case_with_most_calls(
    passed: &[CaseResult],
    count: impl Fn(&Origin) -> Option<usize>,
) -> Option<(&CaseResult, usize)> {
    let mut cases: Vec<_> = passed.iter().filter(|case| case.usage.time <= QUICK).collect();
    cases.sort_by_key(|case| case.usage.time.max(NOTICEABLE));
    let mut counts = Vec::new();
    for _ in 0..TRIES {
        let Some(case) = cases.pop() else { break };
        match count(&case.origin) {
            Some(calls) => counts.push((case, calls)),
            None => {
                cases.retain(|other| other.usage.time <= NOTICEABLE.max(case.usage.time / MUCH))
            }
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, calls)| calls).or_else(|| {
        // A quick case can still have too many calls to count, so a small one is the last resort.
        let case = cases.into_iter().rfind(|case| case.origin.is_small())?;
        Some((case, count(&case.origin)?))
    })
}

fn words(case: &Origin, yours: &Cost, ours: &Cost) -> Option<String> {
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
    use judge_tests::base::Usage;
    use judge_tests::verdict::Verdict;

    #[test]
    fn the_case_is_the_one_with_most_calls_among_the_slowest_that_can_be_counted() {
        for (cases, wanted) in [
            (&[(50, Some(7)), (1, Some(9)), (121, Some(99))][..], Some(1)),
            (&[(4, Some(99)), (1, Some(2)), (3, Some(3)), (2, Some(1))], Some(2)),
            (&[(9, Some(5)), (20, Some(5))], Some(1)),
            (&[(25, Some(5)), (26, Some(99)), (100, None)], Some(0)),
            (&[(120, Some(1))], Some(0)),
            (&[(1, Some(5)), (1, None), (1, None), (1, None)], Some(0)),
            (&[(9, None)], None),
        ] {
            let origin = |seed: usize| Origin::Generated { size: 1, seed: seed as u64 };
            let result = |(seed, &(millis, _))| CaseResult {
                origin: origin(seed),
                verdict: Verdict::Ac,
                usage: Usage { time: Duration::from_millis(millis), ..Usage::default() },
                is_checked: true,
            };
            let passed: Vec<_> = cases.iter().enumerate().map(result).collect();
            let count = |case: &Origin| cases[(0..).find(|&seed| origin(seed) == *case)?].1;
            let chosen = case_with_most_calls(&passed, count).map(|(case, _)| case.origin.clone());
            assert_eq!(chosen, wanted.map(origin), "{cases:?}");
        }
    }

    #[test]
    fn a_conclusion_needs_far_more_calls_or_far_more_time() {
        let said = |calls, millis| {
            let yours = Cost { calls, time: Duration::from_millis(millis) };
            let ours = Cost { calls: 100, time: Duration::from_millis(1) };
            words(&Origin::Generated { size: 1, seed: 1 }, &yours, &ours).unwrap_or_default()
        };
        assert!(said(250_000, 9).contains("2,500 times as many"));
        assert!(said(100, 40).contains("about as many, but it takes 40 ms"));
        assert!(said(100, 5).ends_with("100 recursive calls, and the solution 100"));
        assert!(said(300, 40).ends_with("and the solution 100"));
        assert_eq!(said(0, 40), "");
    }
}
