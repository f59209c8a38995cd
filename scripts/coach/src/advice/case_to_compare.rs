//! Chooses the case on which a program's calls are shown beside the solution's.

use super::rerun::Rerun;
use crate::model;
use judge_tests::base::show::start_of;
use judge_tests::base::{on_every_core, text, Key};
use judge_tests::judge::{Case, Origin, Submission, Suite};
use judge_tests::program::{Build, Builder, Bundle, Program};
use judge_tests::verdict::Verdict;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

/// A small case whose answer or calls take longer than this has no tree that can be read.
const TIME_OF_A_RUN: Duration = Duration::from_millis(100);
/// The search for failing cases ends after this much CPU time, or at `MOST_FAILURES`.
const TIME: Duration = Duration::from_millis(600);
const MOST_FAILURES: usize = 12;
/// The program's own calls are counted on only this many of the failing cases.
const MOST_TRACED: usize = 3;
const READABLE_CALLS: usize = 60;
const MOST_COUNTED: usize = 16;

/// A small case, with the number of calls that the solution makes on it.
struct Counted {
    case: Case,
    ours: usize,
}

/// The small case whose trees show the fault best.
/// `None` means that `failed`, the case of the verdict, should be used.
pub fn case_to_compare(
    submission: &Submission,
    failed: &Origin,
    verdict: Verdict,
    builder: &Builder,
) -> Option<Origin> {
    let mut suite = Suite::of(submission.problem, builder).ok()?;
    suite.maker.limit_reference_time(TIME_OF_A_RUN);
    let bundle = &Bundle::read(submission.problem, &model::solution(submission.problem)?).ok()?;
    let cases = small_cases(&suite, &Rerun { bundle, limits: submission.limits, builder });
    let rerun = Rerun::of(submission, builder);
    let yours = |one: &&Counted| rerun.as_ref()?.count_calls(&one.case.input.path, TIME_OF_A_RUN);

    let chosen = if verdict == Verdict::Tle {
        let readable = cases.iter().rev().filter(|one| one.ours <= READABLE_CALLS);
        let step = readable.clone().count().div_ceil(MOST_COUNTED).max(1);
        let readable: Vec<_> = readable.step_by(step).collect();
        let counts = on_every_core(&readable, |one| yours(one).map(|yours| (yours, one.ours)));
        let failing = cases.iter().find(|one| one.case.origin == *failed);
        match most_wasteful(&counts).map(|index| readable[index]) {
            // A case that fails shows more than a larger one that passes.
            Some(wasteful) => failing.filter(|one| one.ours <= wasteful.ours).unwrap_or(wasteful),
            None if failed.is_small() => return None,
            None => readable.first()?,
        }
    } else {
        let program = submission.compile(Build::site(), builder).ok()?.ready()?;
        let size = |one: &&Counted| yours(one).map_or(usize::MAX, |yours| yours + one.ours);
        let mut failures = first_failures(&cases, &suite, program);
        let repeats = |one: &&Counted| repeated_numbers(&start_of(&one.case.input.path));
        let fewest = failures.iter().map(repeats).min()?;
        failures.retain(|one| repeats(one) == fewest);
        failures.into_iter().take(MOST_TRACED).min_by_key(size)?
    };
    Some(chosen.case.origin.clone())
}

/// The small cases on which the solution recurses, those with fewest calls first.
fn small_cases(suite: &Suite, solution: &Rerun) -> Vec<Counted> {
    let count = |origin: &&Origin| {
        let case = suite.maker.case((*origin).clone()).ok()?;
        let ours = cached_count(solution, &case.input.path)?;
        (ours > 0).then_some(Counted { case, ours })
    };
    let small: Vec<_> = suite.origins.iter().filter(|origin| origin.is_small()).collect();
    let mut cases: Vec<_> = on_every_core(&small, count).into_iter().flatten().collect();
    cases.sort_by_key(|one| one.ours);
    cases
}

/// The solution's calls on an input. A run that goes wrong gives `None`, and is not cached.
fn cached_count(solution: &Rerun, input: &Path) -> Option<usize> {
    let (Bundle { text, edition, .. }, cache) = (solution.bundle, &solution.builder.cache);
    let key = Key::of(("number of calls", text, edition, Key::of_file(input).ok()?));
    if let Some(file) = cache.find(key) {
        return text::read(&file.path).ok()?.trim().parse().ok();
    }
    // A run that was stopped still counts, if it had made too many calls to read by then.
    let (calls, has_ended) = solution.calls_seen(input, TIME_OF_A_RUN)?;
    if !has_ended && calls <= READABLE_CALLS {
        return None;
    }
    cache.entry(key, |to| text::write(&mut calls.to_string().as_bytes(), to)).ok()?;
    Some(calls)
}

/// How many numbers below an input's first line equal an earlier one on their line.
/// In a tree, equal numbers cannot be told apart.
fn repeated_numbers(input: &str) -> usize {
    let repeats = |line: &str| {
        let numbers: Vec<i64> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        numbers.len() - HashSet::<&i64>::from_iter(&numbers).len()
    };
    input.lines().skip(1).map(repeats).sum()
}

/// The failing cases on which the solution makes fewest calls, or about twice as many at most.
fn first_failures<'a>(
    cases: &'a [Counted],
    suite: &Suite,
    mut program: Program,
) -> Vec<&'a Counted> {
    program.traces_panics = false;
    program.limits.time = program.limits.time.min(TIME);
    let (mut failures, mut spent) = (Vec::<&Counted>::new(), Duration::ZERO);
    for one in cases {
        if failures.first().is_some_and(|first| one.ours > 2 * first.ours + 1) {
            break;
        }
        let Ok(run) = suite.maker.judge.judge(&program, &one.case) else { break };
        match run.result {
            Err(fault) if fault.verdict() == Verdict::Tle => break,
            Err(_) => failures.push(one),
            Ok(()) => {}
        }
        spent += run.usage.time;
        if failures.len() == MOST_FAILURES || spent > TIME {
            break;
        }
    }
    failures
}

/// Of the pairs of counts (yours, ours) where yours is larger but still readable, the index of the
/// one with the highest ratio.
fn most_wasteful(counts: &[Option<(usize, usize)>]) -> Option<usize> {
    let rank = |index: usize| {
        let (yours, ours) = counts[index]?;
        let is_useful = yours > ours && yours <= READABLE_CALLS;
        is_useful.then_some((100 * yours / ours, Reverse(ours), index))
    };
    (0..counts.len()).filter_map(rank).max().map(|(.., index)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_program_is_compared_where_it_wastes_most_and_can_still_be_read() {
        for (counts, wanted) in [
            (&[(3, 2), (15, 4), (25, 9), (READABLE_CALLS + 1, 5)][..], Some(1)),
            (&[(4, 2), (8, 4)], Some(0)),
            (&[(READABLE_CALLS, 5), (3, 2)], Some(0)),
            (&[(2, 2), (3, 4)], None),
            (&[(2, 2)], None),
        ] {
            let counts: Vec<_> = counts.iter().copied().map(Some).collect();
            assert_eq!(most_wasteful(&counts), wanted);
        }
    }
}
