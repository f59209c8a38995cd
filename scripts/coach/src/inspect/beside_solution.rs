//! Draws a program's calls beside the solution's. No call is matched with another, since a right
//! program may have another shape.

use super::output::answered;
use super::{calls, Inspection, RunFailure, Traced};
use crate::{model, terminal};
use judge_tests::base::show::{self, counted, cut, escaped, first_lines, shown, width};
use judge_tests::base::{Error, Result};
use judge_tests::judge::Submission;
use judge_tests::program::Prefix;
use judge_tests::report;
use judge_tests::verdict::Verdict;
use std::path::Path;
use tracer::tree::{self, Drawn};
use tracer::{Purpose, Recording};

const COLUMNS_BETWEEN: usize = 3;
const LEAST_WIDTH: usize = 30;
/// The input, the promises and the trees' legend share this many rows. On a screen of 24 rows,
/// that leaves eight for the calls.
const ROWS_ABOVE: usize = 10;
/// A long input gets at least this many of those rows.
const LEAST_INPUT_ROWS: usize = 4;
const MOST_PROMISES: usize = 3;
/// The characters that all the learner's promises share.
/// The solution's get more, since they are new to the learner.
const ROOM_FOR_YOURS: usize = 3 * 80;
const ROOM_FOR_OURS: usize = 6 * 80;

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
    let promised = ours.promises();
    let our_promises = promises("the solution's", &promised, ROOM_FOR_OURS);
    let alone = |reason: &str| {
        let Drawn { tree, footer, .. } = tree::draw(&ours, None);
        let [reason, footer] = [reason, &footer].map(|text| terminal::wrapped(text, columns));
        let (above, below) = around_trees(inspection.input, &our_promises, 0, columns);
        format!("{above}{reason}the solution\n{tree}{footer}{below}")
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
                // A promise that was pasted from a hint is shown only once.
                let mut own = yours.promises();
                own.retain(|promise| !promised.contains(promise));
                let promises = our_promises.clone() + &promises("your", &own, ROOM_FOR_YOURS);
                let (trees, legend_rows) = side_by_side([&yours, &ours], columns);
                let (above, below) =
                    around_trees(inspection.input, &promises, legend_rows, columns);
                (format!("{above}{trees}{below}\n{}", outputs(inspection, &yours, &ours)), failure)
            }
        },
    })
}

/// A line for each function that has a `///` comment, such as `your fn fib: Returns F(n).`
/// The lines share `room` columns.
fn promises(whose: &str, promises: &[(&str, String)], room: usize) -> String {
    let promises = &promises[..promises.len().min(MOST_PROMISES)];
    let line = |(name, text): &(&str, String)| {
        let line = format!("{whose} fn {name}: {}", escaped(text.as_bytes()));
        cut(&line, room / promises.len()) + "\n"
    };
    promises.iter().map(line).collect()
}

/// The texts above the trees and below them. Above are the start of the input, and each promise
/// for which there is room. Below are the other promises.
fn around_trees(
    input: &Path,
    promises: &str,
    legend_rows: usize,
    columns: usize,
) -> (String, String) {
    let input = show::start_of(input);
    let for_input = input.lines().count().min(LEAST_INPUT_ROWS);
    let room = ROWS_ABOVE.saturating_sub(legend_rows).max(LEAST_INPUT_ROWS);
    let (mut above, mut below) = (String::new(), String::new());
    for promise in promises.lines().map(|line| terminal::wrapped(line, columns)) {
        if for_input + above.lines().count() + promise.lines().count() <= room {
            above += &promise;
        } else {
            below += &promise;
        }
    }
    // If the input is cut, the mark for that takes one of its rows.
    let rows = room - above.lines().count();
    let rows = rows - usize::from(input.lines().count() > rows);
    let label = "input: ";
    let input = first_lines(&input, rows, columns - label.len() - 1);
    let input = input.trim_end().replace('\n', &format!("\n{}", " ".repeat(label.len())));
    (format!("{label}{input}\n{above}"), below)
}

/// Shows the learner's output beside the right answer.
/// If no answer is known, shows what each of the two files prints.
fn outputs(inspection: Inspection, yours: &Recording, ours: &Recording) -> String {
    let Some(answer) = answered(inspection).and_then(|(_, case)| case.start_of_answer()) else {
        let printed = |run: &Recording| {
            format!("{} prints:\n{}", shown(&run.bundle.path), first_lines(&run.output, 10, 78))
        };
        return printed(yours) + &printed(ours);
    };
    let own = Prefix { bytes: yours.output.clone().into(), is_cut: false };
    report::beside_answer(inspection.input, &answer, &own, None)
}

/// The heading of a tree. It has the number of calls, since the footer may be on a later screen.
fn heading(whose: &str, recording: &Recording) -> String {
    let at_least = if recording.ending.is_some() { "" } else { "at least " };
    format!("{whose} ({at_least}{})\n", counted(recording.totals.calls, "call"))
}

/// Joins two trees. If they are too wide, both take their narrow form.
/// It also returns the rows that their legend takes.
fn side_by_side(recordings: [&Recording; 2], columns: usize) -> (String, usize) {
    let widest = |drawn: &Drawn| drawn.tree.lines().map(width).fold(LEAST_WIDTH, usize::max);
    let [mut left, mut right] = recordings.map(|recording| tree::draw(recording, None));
    let mut left_width = widest(&left);
    if left_width + COLUMNS_BETWEEN + widest(&right) > columns {
        left_width = (columns - COLUMNS_BETWEEN) / 2;
        [left, right] = recordings.map(|recording| tree::draw(recording, Some(left_width)));
    }
    let legend_rows = left.legend_rows.max(right.legend_rows);
    let indent = left_width + COLUMNS_BETWEEN;
    let left =
        heading("yours", recordings[0]) + &left.tree + &terminal::wrapped(&left.footer, left_width);
    let right = heading("the solution", recordings[1])
        + &right.tree
        + &terminal::wrapped(&right.footer, columns - indent);
    let rows = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let mut both = String::new();
    for _ in 0..rows {
        let (left, right) = (left.next().unwrap_or_default(), right.next().unwrap_or_default());
        both +=
            format!("{left}{}{right}", " ".repeat(indent.saturating_sub(width(left)))).trim_end();
        both.push('\n');
    }
    (both, legend_rows)
}
