//! Draws a program's calls beside the solution's. No call is matched with another, since a right
//! program may have another shape.

use super::{calls, Inspection, RunFailure, Traced};
use crate::{model, terminal};
use judge_tests::base::show::width;
use judge_tests::base::{Error, Result};
use judge_tests::judge::Submission;
use judge_tests::program::Prefix;
use judge_tests::report;
use judge_tests::verdict::Verdict;
use tracer::tree::{self, Drawn};
use tracer::{Purpose, Recording};

const COLUMNS_BETWEEN: usize = 3;
const LEAST_WIDTH: usize = 30;

pub fn beside_solution(inspection: Inspection) -> Result<(String, Option<RunFailure>)> {
    let Submission { problem, candidate, limits } = inspection.submission;
    let solution = model::solution(problem).ok_or_else(|| {
        Error::new(format!("{} has no solution yet", problem.id), "trace your own calls alone")
    })?;
    let submission = &Submission { limits: *limits, ..Submission::rust(problem, &solution)? };
    let ours = calls(Inspection { submission, ..inspection }, Purpose::Text)?;
    let verdict = ours.failure.map_or(Verdict::Ac, |failure| failure.verdict);
    let Some(ours) = ours.recording.filter(|_| [Verdict::Ac, Verdict::Tle].contains(&verdict))
    else {
        let cause = format!("the solution gets {} on this input", verdict.code());
        return Err(Error::new(cause, "check that the input is one that the task allows"));
    };
    let columns = terminal::size().columns;
    let alone = |reason: &str| {
        let Drawn { tree, footer } = tree::draw(&ours, None);
        let [reason, footer] = [reason, &footer].map(|text| terminal::wrapped(text, columns));
        format!("{reason}the solution\n{tree}{footer}")
    };
    if candidate.rust().is_some_and(|bundle| bundle.path == solution) {
        return Ok((alone(""), None));
    }
    let without_yours = |cause: &str| alone(&format!("yours has no tree: {cause}"));
    Ok(match calls(inspection, Purpose::Text) {
        Err(error) => (without_yours(&error.cause), None),
        Ok(Traced { recording: None, failure }) => (without_yours("it does not compile"), failure),
        Ok(Traced { recording: Some(yours), failure }) => match yours.check_not_empty() {
            Err(error) => (without_yours(&error.cause), None),
            Ok(()) => {
                let [right, own] = [&ours, &yours]
                    .map(|run| Prefix { bytes: run.output.clone().into(), is_cut: false });
                let outputs = report::beside_answer(inspection.input, &right, &own, None);
                (format!("{}\n{outputs}", side_by_side([&yours, &ours], columns)), failure)
            }
        },
    })
}

/// Joins two trees. If they are too wide, both take their narrow form.
fn side_by_side(recordings: [&Recording; 2], columns: usize) -> String {
    let widest = |drawn: &Drawn| drawn.tree.lines().map(width).fold(LEAST_WIDTH, usize::max);
    let [mut left, mut right] = recordings.map(|recording| tree::draw(recording, None));
    let mut left_width = widest(&left);
    if left_width + COLUMNS_BETWEEN + widest(&right) > columns {
        left_width = (columns - COLUMNS_BETWEEN) / 2;
        [left, right] = recordings.map(|recording| tree::draw(recording, Some(left_width)));
    }
    let indent = left_width + COLUMNS_BETWEEN;
    let left = format!("yours\n{}{}", left.tree, terminal::wrapped(&left.footer, left_width));
    let right = format!(
        "the solution\n{}{}",
        right.tree,
        terminal::wrapped(&right.footer, columns - indent)
    );
    let rows = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let mut both = String::new();
    for _ in 0..rows {
        let (left, right) = (left.next().unwrap_or_default(), right.next().unwrap_or_default());
        both +=
            format!("{left}{}{right}", " ".repeat(indent.saturating_sub(width(left)))).trim_end();
        both.push('\n');
    }
    both
}
