//! The keys `c`, `w` and `r`: an attempt's calls, or its output, on one input.

use super::Attempt;
use crate::inspect::{self, Inspection, Mishap};
use crate::options;
use judge_tests::show::{first_lines, quoted, shown};
use judge_tests::{Compiled, Error, Origin, Result, Submission};
use std::time::Duration;
use tracer::Purpose;

/// So many lines of output are shown.
const LINES: usize = 30;
/// A case that ran out of time would only do so again. Its calls get ten times this.
const LIMIT_AFTER_TLE: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub enum Input {
    Typed(String),
    Case(Origin),
    SlowCase(Origin),
}

/// Gives the text to show for an input.
pub type View = fn(Inspection, &Input) -> Result<String>;

impl Input {
    /// What the learner typed, or else the case that the last verdict points to, or else a sample.
    pub fn choose(typed: Option<String>, case: Option<Self>, attempt: &Attempt) -> Result<Self> {
        if let Some(text) = typed {
            crate::terminal::check_uncut(&text)?;
            return Ok(Self::Typed(text));
        }
        let sample = attempt.problem.samples()?.into_iter().next().map(Origin::Sample);
        let missing = || Error::new("there is no sample", "type an input after the key: c 3");
        case.or(sample.map(Self::Case)).ok_or_else(missing)
    }

    pub fn name(&self) -> String {
        match self {
            Self::Typed(_) => "your input".into(),
            Self::Case(case) | Self::SlowCase(case) => case.to_string(),
        }
    }

    pub fn show(&self, view: View, attempt: &Attempt) -> Result<String> {
        let Attempt { workspace, problem, file } = attempt;
        let builder = &workspace.builder()?;
        let mut submission = Submission::rust(problem, file)?;
        if let Self::SlowCase(_) = self {
            submission.limits.time = submission.limits.time.min(LIMIT_AFTER_TLE);
        }
        let (input, case) = match self {
            Self::Typed(text) => (options::typed_input(text, builder)?, None),
            Self::Case(case) | Self::SlowCase(case) => (case.input(problem, builder)?, Some(case)),
        };
        view(Inspection { submission: &submission, input: &input.path, case, builder }, self)
    }
}

fn told(mishap: Option<Mishap>) -> String {
    mishap.map(|mishap| mishap.text).unwrap_or_default()
}

pub fn calls(inspection: Inspection, input: &Input) -> Result<String> {
    let calls = inspect::calls(inspection, Purpose::Text)?;
    let Some(file) = calls.recording.as_ref().map(|calls| quoted(&shown(&calls.bundle.path)))
    else {
        return Ok(told(calls.mishap));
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
        told(calls.mishap)
    ))
}

pub fn with_solution(inspection: Inspection, input: &Input) -> Result<String> {
    let (trees, mishap) = inspect::beside_solution(inspection)?;
    Ok(format!("the calls on {}:\n{trees}{}", input.name(), told(mishap)))
}

pub fn output(inspection: Inspection, input: &Input) -> Result<String> {
    let program = match inspect::compile(inspection.submission, inspection.builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => return Ok(told(Some(error.into()))),
    };
    let output = inspect::output(&program, inspection, |_| Ok(()))?;
    let mut text = format!("its output on {}:\n", input.name());
    text += &output.comparison.unwrap_or_else(|| first_lines(&output.stdout.text(), LINES, 200));
    if output.mishap.is_none() && !output.stderr.is_empty() {
        text += &format!("on stderr:\n{}", first_lines(&output.stderr, LINES, 200));
    }
    Ok(text + &told(output.mishap))
}
