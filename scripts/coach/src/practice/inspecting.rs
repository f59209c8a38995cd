//! The keys `c`, `w` and `r`: an attempt's calls, or its output, on one input.

use super::Attempt;
use crate::advice::{self, LIMIT_AFTER_TLE};
use crate::inspect::{self, Inspection, RunFailure};
use crate::options;
use judge_tests::base::show::{first_lines, quoted, shown};
use judge_tests::base::{Error, Result};
use judge_tests::judge::{Origin, Submission};
use judge_tests::program::Compiled;
use judge_tests::verdict::Verdict;
use tracer::Purpose;

const LINES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Calls,
    WithSolution,
    Output,
}

enum Input {
    Typed(String),
    Case(Origin),
}

impl Input {
    fn name(&self) -> String {
        match self {
            Self::Typed(_) => "your input".into(),
            Self::Case(case) => case.to_string(),
        }
    }
}

/// Shows the attempt on what the learner typed, or else on a case that fails, or else on a sample.
pub fn show(
    mode: Mode,
    typed: Option<String>,
    failed: Option<(Origin, Verdict)>,
    attempt: &Attempt,
) -> Result<String> {
    let Attempt { workspace, problem, file } = attempt;
    let builder = &workspace.builder()?;
    let mut submission = Submission::rust(problem, file)?;
    let input = match (typed, &failed) {
        (Some(text), _) => crate::terminal::check_uncut(&text).map(|()| Input::Typed(text))?,
        (None, Some((case, verdict))) if mode == Mode::WithSolution => {
            let better = advice::case_to_compare(&submission, case, *verdict, builder);
            Input::Case(better.unwrap_or(case.clone()))
        }
        // A large case that ran out of time has too many calls to read.
        (None, Some((case, verdict))) if *verdict != Verdict::Tle || case.is_small() => {
            Input::Case(case.clone())
        }
        (None, _) => {
            let missing = Error::new("there is no sample", "type an input after the key: `c 3`");
            Input::Case(Origin::Sample(problem.samples()?.into_iter().next().ok_or(missing)?))
        }
    };
    let (file, case) = match &input {
        Input::Typed(text) => (options::typed_input(text, builder)?, None),
        Input::Case(case) => (case.input(problem, builder)?, Some(case)),
    };
    if matches!(&failed, Some((slow, Verdict::Tle)) if case == Some(slow)) {
        submission.limits.time = submission.limits.time.min(LIMIT_AFTER_TLE);
    }
    let inspection = Inspection { submission: &submission, input: &file.path, case, builder };
    match mode {
        Mode::Calls => calls(inspection, &input),
        Mode::WithSolution => with_solution(inspection, &input),
        Mode::Output => output(inspection, &input),
    }
}

fn text_of(failure: Option<RunFailure>) -> String {
    failure.map(|failure| failure.text).unwrap_or_default()
}

fn calls(inspection: Inspection, input: &Input) -> Result<String> {
    let calls = inspect::calls(inspection, Purpose::Text)?;
    let Some(file) = calls.recording.as_ref().map(|calls| quoted(&shown(&calls.bundle.path)))
    else {
        return Ok(text_of(calls.failure));
    };
    let flag = match input {
        Input::Typed(text) => format!("--input {}", quoted(text)),
        _ => format!("--case {}", quoted(&input.name())),
    };
    let page =
        format!("cargo coach trace {} {file} {flag} --html", inspection.submission.problem.id.0);
    let tree = calls.tree()?;
    Ok(format!(
        "its calls on {}:\n{tree}{}step through them: {page}\n",
        input.name(),
        text_of(calls.failure)
    ))
}

fn with_solution(inspection: Inspection, input: &Input) -> Result<String> {
    let (trees, failure) = inspect::beside_solution(inspection)?;
    Ok(format!("the calls on {}:\n{trees}{}", input.name(), text_of(failure)))
}

fn output(inspection: Inspection, input: &Input) -> Result<String> {
    let program = match inspect::compile(inspection.submission, inspection.builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => {
            return Ok(advice::compile_error(inspection.submission.problem, &error))
        }
    };
    let output = inspect::output(&program, inspection, |_| Ok(()))?;
    let mut text = format!("its output on {}:\n", input.name());
    text += &output.comparison.unwrap_or_else(|| first_lines(&output.stdout.text(), LINES, 200));
    if output.failure.is_none() && !output.stderr.is_empty() {
        text += &format!("on stderr:\n{}", first_lines(&output.stderr, LINES, 200));
    }
    Ok(text + &text_of(output.failure))
}
