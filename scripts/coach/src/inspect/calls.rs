//! Records a program's calls, and draws them beside the solution's.

use super::{Inspection, Mishap};
use crate::trace::{self, tree, Purpose, Recording, Request};
use crate::{advice, hints, terminal};
use judge_tests::show::width;
use judge_tests::{report, Bundle, Candidate, Compiled, Error, Result, Submission};

/// Between two trees that stand side by side.
const GAP: usize = 3;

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
        Ok(tree::text(recording))
    }
}

pub fn calls(inspection: Inspection, purpose: Purpose) -> Result<Calls> {
    let Inspection { submission, input, builder, .. } = inspection;
    let Candidate::Rust(file) = &submission.candidate else {
        let cause = format!("{} is not a Rust file", report::name(&submission.candidate));
        return Err(Error::new(
            cause,
            "give a .rs file, or add --with-solution to see the solution's calls",
        ));
    };
    let request =
        Request { bundle: &Bundle::read(file)?, input, limits: submission.limits, purpose };
    Ok(match trace::record(request, builder)? {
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
    let is_another_source = matches!(candidate, Candidate::Rust(file) if *file != solution);
    let submission = &Submission { problem, candidate: Candidate::Rust(solution), limits: *limits };
    let ours = calls(Inspection { submission, ..inspection }, Purpose::Text)?;
    if let Some(Mishap { verdict, .. }) =
        ours.mishap.as_ref().filter(|m| m.verdict != judge_tests::Verdict::Tle)
    {
        let cause = format!("the solution gets {} on this input", verdict.code());
        return Err(Error::new(cause, "check that the input is one that the task allows"));
    }
    let our_tree = match &ours.recording {
        Some(recording) if recording.progress.calls > 0 => tree::text(recording),
        _ => "it makes no recursive call on this input\n".into(),
    };
    let our_tree = format!("the solution\n{our_tree}");
    if !is_another_source {
        return Ok((our_tree, None));
    }
    // The solution's tree is worth seeing even if the learner's cannot be drawn.
    let yours = calls(inspection, Purpose::Text).ok();
    let tree = yours.as_ref().and_then(|yours| yours.tree().ok()).filter(|tree| !tree.is_empty());
    let text = match tree {
        Some(tree) => side_by_side(&format!("yours\n{tree}"), &our_tree, terminal::size().columns),
        None => format!("no recursive call of yours was seen on this input\n\n{our_tree}"),
    };
    Ok((text, yours.and_then(|yours| yours.mishap)))
}

/// Texts that are too wide for that stand one after the other.
fn side_by_side(left: &str, right: &str, columns: usize) -> String {
    let widest = |text: &str| text.lines().map(width).max().unwrap_or(0);
    let indent = widest(left) + GAP;
    if indent + widest(right) > columns {
        return format!("{}\n\n{right}", left.trim_end());
    }
    let rows = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let mut text = String::new();
    for _ in 0..rows {
        let (left, right) = (left.next().unwrap_or_default(), right.next().unwrap_or_default());
        text += format!("{left}{}{right}", " ".repeat(indent - width(left))).trim_end();
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::side_by_side;

    #[test]
    fn two_trees_stand_side_by_side_only_if_they_fit() {
        assert_eq!(side_by_side("a\n별\n", "cc\nd\ne\n", 7), "a    cc\n별   d\n     e\n");
        assert_eq!(side_by_side("a\n별\n", "cc\nd\ne\n", 6), "a\n별\n\ncc\nd\ne\n");
    }
}
