//! Chooses the case on which a program's calls are shown beside the solution's.

use super::rerun::count_calls;
use crate::model;
use judge_tests::base::{on_every_core, text, Key};
use judge_tests::judge::{Case, Origin, Submission, Suite};
use judge_tests::program::{Build, Builder, Bundle, Compiled};
use judge_tests::verdict::Verdict;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

/// A small case whose answer or calls take longer than this has no tree that can be read.
const TIME_OF_A_RUN: Duration = Duration::from_millis(100);
/// The search for failing cases ends after `TIME`, or when it has found `FAILURES` of them.
const TIME: Duration = Duration::from_millis(600);
const FAILURES: usize = 3;
const READABLE: usize = 60;
const MOST_COUNTED: usize = 16;

#[derive(Clone, Copy)]
struct Counts {
    yours: usize,
    ours: usize,
}

/// The best case to compare on, or else `failed`, the case of the verdict.
pub fn case_to_compare(
    submission: &Submission,
    failed: &Origin,
    verdict: Verdict,
    builder: &Builder,
) -> Origin {
    better_case(submission, failed, verdict, builder).unwrap_or(failed.clone())
}

fn better_case(
    submission: &Submission,
    failed: &Origin,
    verdict: Verdict,
    builder: &Builder,
) -> Option<Origin> {
    let mut suite = Suite::of(submission.problem, builder).ok()?;
    suite.maker.limit_reference_time(TIME_OF_A_RUN);
    let mut cases = small_cases(&suite, submission, builder)?;
    let count = |(case, ours): &(Case, usize)| {
        let bundle = submission.candidate.rust()?;
        let yours =
            count_calls(bundle, &case.input.path, submission.limits, TIME_OF_A_RUN, builder)?;
        Some(Counts { yours, ours: *ours })
    };
    if verdict == Verdict::Tle {
        cases.retain(|&(_, ours)| ours <= READABLE);
        let step = cases.len().div_ceil(MOST_COUNTED).max(1);
        let cases: Vec<_> = cases.into_iter().rev().step_by(step).collect();
        let chosen = most_wasteful(&on_every_core(&cases, count));
        return Some(cases.get(chosen.or((!failed.is_small()).then_some(0))?)?.0.origin.clone());
    }

    let Compiled::Ready(mut program) = submission.compile(Build::site(), builder).ok()? else {
        return None;
    };
    program.traces_panics = false;
    program.limits.time = program.limits.time.min(TIME);
    let fails = |(case, _): &&(Case, usize)| {
        let run = suite.maker.judge.judge(&program, case);
        run.is_ok_and(|run| run.result.is_err_and(|fault| fault.verdict() == verdict))
    };
    let start = Instant::now();
    let failing = cases.iter().take_while(|_| start.elapsed() < TIME).filter(fails).take(FAILURES);
    let failing: Vec<_> = failing.collect();
    let size =
        |case: &&&(Case, usize)| count(case).map_or(usize::MAX, |calls| calls.yours + calls.ours);
    Some(failing.iter().min_by_key(size)?.0.origin.clone())
}

/// The small cases on which the solution recurses, each with its number of calls, fewest first.
fn small_cases(
    suite: &Suite,
    submission: &Submission,
    builder: &Builder,
) -> Option<Vec<(Case, usize)>> {
    let solution = Bundle::read(&model::solution(submission.problem)?).ok()?;
    let with_calls = |origin: &Origin| {
        let case = suite.maker.case(origin.clone()).ok()?;
        let key = Key::of(("calls", &solution.text, Key::of_file(&case.input.path).ok()?));
        let file = builder.cache.entry(key, |to| {
            let calls =
                count_calls(&solution, &case.input.path, submission.limits, TIME_OF_A_RUN, builder);
            builder.check_interrupt()?;
            text::write(&mut calls.unwrap_or(0).to_string().as_bytes(), to)
        });
        let calls = text::read(&file.ok()?.path).ok()?.trim().parse().ok()?;
        (calls > 0).then_some((case, calls))
    };
    let small: Vec<_> = suite.origins.iter().filter(|origin| origin.is_small()).cloned().collect();
    let mut cases: Vec<_> = on_every_core(&small, with_calls).into_iter().flatten().collect();
    cases.sort_by_key(|&(_, calls)| calls);
    Some(cases)
}

/// The index of the readable case with the highest ratio of calls, among those whose counts differ.
fn most_wasteful(counts: &[Option<Counts>]) -> Option<usize> {
    let counted = counts.iter().enumerate().filter_map(|(index, calls)| Some((index, (*calls)?)));
    let differing =
        counted.filter(|(_, calls)| calls.yours != calls.ours && calls.yours <= READABLE);
    let best =
        differing.max_by_key(|(_, calls)| (100 * calls.yours / calls.ours, Reverse(calls.ours)));
    best.map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_program_is_compared_where_it_wastes_most_and_can_still_be_read() {
        for (counts, wanted) in [
            (&[(3, 2), (15, 4), (25, 9), (READABLE + 1, 5)][..], Some(1)),
            (&[(4, 2), (8, 4)], Some(0)),
            (&[(READABLE, 5), (3, 2)], Some(0)),
            (&[(2, 2), (3, 4)], Some(1)),
            (&[(2, 2)], None),
        ] {
            let counts: Vec<_> =
                counts.iter().map(|&(yours, ours)| Some(Counts { yours, ours })).collect();
            assert_eq!(most_wasteful(&counts), wanted);
        }
    }
}
