//! Records a program's calls, and draws them beside the solution's.

use super::{Inspection, Mishap};
use crate::{advice, hints, terminal};
use judge_tests::show::width;
use judge_tests::{report, Bundle, Candidate, Compiled, Error, Result, Submission, Verdict};
use tracer::tree::{self, Drawn};
use tracer::{Purpose, Recording, Request};

/// Between two trees that stand side by side.
const GAP: usize = 3;
/// The text below a tree gets at least so many columns.
const LEAST_WIDTH: usize = 30;

pub struct Calls {
    /// `None` if it does not compile.
    pub recording: Option<Recording>,
    pub mishap: Option<Mishap>,
}

impl Calls {
    /// It is an error if the program ended well and made no call that can be drawn.
    pub fn tree(&self) -> Result<String> {
        let Some(recording) = &self.recording else { return Ok(String::new()) };
        recording.check_not_empty()?;
        Ok(text(&tree::draw(recording), terminal::size().columns))
    }

    fn drawn(&self, heading: &str) -> Drawn {
        let Drawn { tree, footer } = match &self.recording {
            Some(recording) if recording.progress.calls > 0 => tree::draw(recording),
            _ => Drawn { tree: String::new(), footer: "no recursive call was seen\n".into() },
        };
        Drawn { tree: format!("{heading}\n{tree}"), footer }
    }
}

pub fn calls(inspection: Inspection, purpose: Purpose) -> Result<Calls> {
    let Inspection { submission, input, builder, .. } = inspection;
    let Candidate::Rust(bundle) = &submission.candidate else {
        let cause = format!("{} is not a Rust file", report::name(&submission.candidate));
        return Err(Error::new(
            cause,
            "give a .rs file, or add --with-solution to see the solution's calls",
        ));
    };
    let request = Request { bundle, input, limits: submission.limits, purpose };
    Ok(match tracer::record(request, builder)? {
        Compiled::Refused(error) => Calls { recording: None, mishap: Some(error.into()) },
        Compiled::Ready(runs) => {
            let mishap = runs.shown().fault.as_ref().map(|fault| Mishap {
                verdict: fault.verdict(),
                text: advice::after_trace(fault, &runs, submission, input),
            });
            Calls { recording: Some(runs.into_shown()), mishap }
        }
    })
}

/// No call is matched with another, since a right program may have another shape.
pub fn beside_solution(inspection: Inspection) -> Result<(String, Option<Mishap>)> {
    let Submission { problem, candidate, limits } = inspection.submission;
    let solution = hints::solution(problem).ok_or_else(|| {
        Error::new(format!("{} has no solution yet", problem.id), "trace your own calls alone")
    })?;
    let is_another_source = candidate.rust().is_some_and(|bundle| bundle.path != solution);
    let submission = &Submission {
        problem,
        candidate: Candidate::Rust(Bundle::read(&solution)?),
        limits: *limits,
    };
    let ours = calls(Inspection { submission, ..inspection }, Purpose::Text)?;
    if let Some(Mishap { verdict, .. }) = ours.mishap.as_ref().filter(|m| m.verdict != Verdict::Tle)
    {
        let cause = format!("the solution gets {} on this input", verdict.code());
        return Err(Error::new(cause, "check that the input is one that the task allows"));
    }
    let (ours, columns) = (ours.drawn("the solution"), terminal::size().columns);
    // The solution's tree is worth seeing even if the learner's cannot be drawn.
    let yours = is_another_source.then(|| calls(inspection, Purpose::Text).ok()).flatten();
    Ok(match yours {
        Some(yours) => (side_by_side(&yours.drawn("yours"), &ours, columns), yours.mishap),
        None => (text(&ours, columns), None),
    })
}

fn text(drawn: &Drawn, columns: usize) -> String {
    drawn.tree.clone() + &terminal::wrapped(&drawn.footer, columns)
}

/// Trees that are too wide for that stand one after the other.
fn side_by_side(left: &Drawn, right: &Drawn, columns: usize) -> String {
    let widest = |drawn: &Drawn| drawn.tree.lines().map(width).fold(LEAST_WIDTH, usize::max);
    let indent = widest(left) + GAP;
    if indent + widest(right) > columns {
        return format!("{}\n\n{}", text(left, columns).trim_end(), text(right, columns));
    }
    let (left, right) = (text(left, indent - GAP), text(right, columns - indent));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_trees_stand_side_by_side_only_if_they_fit() {
        let drawn = |tree: &str, footer: &str| Drawn { tree: tree.into(), footer: footer.into() };
        let (left, right) = (drawn("a\n", "별\n"), drawn("c\nd\n", "e\n"));
        let beside = format!("a{:32}c\n별{:31}d\n{:33}e\n", "", "", "");
        assert_eq!(side_by_side(&left, &right, 63), beside);
        assert_eq!(side_by_side(&left, &right, 62), "a\n별\n\nc\nd\ne\n");
    }
}
