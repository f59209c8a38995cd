//! What is taught after AC, and at the end of the ladder.

use super::Attempt;
use crate::inspect::{self, Inspection};
use crate::statement::Statement;
use crate::workspace::Workspace;
use crate::{course, model};
use judge_tests::base::show::{counted, grouped, quoted, shown};
use judge_tests::base::Result;
use judge_tests::judge::{Judgement, Origin, Submission};
use judge_tests::problem::Problem;
use judge_tests::program::Builder;
use std::path::Path;
use std::time::Duration;
use tracer::{Purpose, Recording};

/// Times are compared only if the learner's is at least this long.
const WORTH_TIMING: Duration = Duration::from_millis(50);

pub fn idea(problem: &Problem) -> String {
    let lesson = Statement::read(problem).map(|statement| statement.lesson()).unwrap_or_default();
    if lesson.is_empty() {
        return lesson;
    }
    lesson + "\n"
}

pub fn next_steps(Attempt { problem, file, .. }: &Attempt) -> String {
    let mut text = String::new();
    if let Some(model) = model::solution(problem) {
        text += &format!("the solution to imitate: {}\n", shown(&model));
    }
    if problem.sources("approaches").is_ok_and(|files| !files.is_empty()) {
        text += &format!("other ways: {}\n", shown(&problem.dir.join("approaches")));
    }
    text + &format!(
        "submit it: cargo coach bundle {} {} --copy\n",
        problem.id.0,
        quoted(&shown(file))
    )
}

pub fn comparison(submission: &Submission, time: Duration, builder: &Builder) -> String {
    let problem = submission.problem;
    let sample = problem.samples().ok().and_then(|samples| samples.into_iter().next());
    let Some(case) = sample.map(Origin::Sample) else { return String::new() };
    let traced = |file: &Path| trace_of(&Submission::rust(problem, file).ok()?, &case, builder);
    let model = model::solution(problem);
    let yours = trace_of(submission, &case, builder);

    let mut text = String::new();
    if let Some(calls) = yours.as_ref().and_then(count) {
        let ours = model.as_deref().and_then(traced);
        text += &match ours.as_ref().and_then(count) {
            Some(ours) if ours == calls => {
                format!("on {case} you make {calls}, just as the solution does\n")
            }
            Some(ours) => format!("on {case}\n  yours: {calls}\n  the solution: {ours}\n"),
            None => format!("on {case} you make {calls}\n"),
        };
    } else if yours.is_some_and(|trace| trace.fault.is_none()) {
        text += &no_recursion(problem, &case);
    }
    if let Some(model) = model.filter(|_| time >= WORTH_TIMING) {
        text += &times(time, &model, problem, builder).unwrap_or_default();
    }
    text
}

pub fn recap(workspace: &Workspace) -> Result<String> {
    let mut rows = String::new();
    for problem in course::ladder(workspace)? {
        let (Ok(Some(step)), Ok(statement)) = (problem.step(), Statement::read(&problem)) else {
            continue;
        };
        if !statement.idea().is_empty() {
            rows += &format!("{step:>3}. {:<5}  {}\n", problem.id.0, statement.idea());
        }
    }
    if rows.is_empty() {
        return Ok(rows);
    }
    Ok(format!("\nThat is the whole ladder. Its ideas, in order:\n\n{rows}\n"))
}

fn trace_of(submission: &Submission, case: &Origin, builder: &Builder) -> Option<Recording> {
    let input = case.input(submission.problem, builder).ok()?;
    let inspection = Inspection { submission, input: &input.path, case: None, builder };
    inspect::calls(inspection, Purpose::Text).ok()?.recording
}

fn count(trace: &Recording) -> Option<String> {
    let state = &trace.totals;
    if trace.fault.is_some() || state.calls == 0 {
        return None;
    }
    Some(format!("{}, {} deep", counted(state.calls, "call"), grouped(state.deepest)))
}

/// A note that no recursion was seen, if the problem has an idea to teach.
fn no_recursion(problem: &Problem, case: &Origin) -> String {
    match Statement::read(problem) {
        Ok(statement) if !statement.idea().is_empty() => format!(
            "note: no recursion was seen in your attempt, on {case}. It counts as solved,\n      \
             but this step is meant to teach: {}.\n      \
             To try that: cargo coach practice {} --fresh\n",
            statement.idea(),
            problem.id.0
        ),
        _ => String::new(),
    }
}

fn times(yours: Duration, model: &Path, problem: &Problem, builder: &Builder) -> Option<String> {
    let judgement = Submission::rust(problem, model).ok()?.judge(builder).ok()?;
    let Judgement::Accepted(accepted) = judgement else { return None };
    if yours < 2 * accepted.usage.time {
        return None;
    }
    let [yours, ours] = [yours, accepted.usage.time].map(|time| grouped(time.as_millis() as usize));
    Some(format!("your slowest case took {yours} ms, and the solution's {ours} ms\n"))
}
