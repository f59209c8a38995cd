//! The keys `c` and `r`: an attempt's calls, or its output, on one input.

use super::Attempt;
use crate::trace::{self, tree, Purpose, Traced};
use crate::{advice, options};
use judge_tests::show::{first_lines, quoted, shown};
use judge_tests::{input_of, report, Build, Builder, Bundle, Compiled, Error, Opinion, Origin};
use judge_tests::{Result, Stored, Submission};

/// So many lines of output are shown.
const LINES: usize = 30;

pub enum Input {
    Typed(String),
    Case(Origin),
}

impl Input {
    /// What the learner typed, or else the case that the last verdict points to, or else a sample.
    pub fn choose(typed: Option<String>, case: Option<Origin>, attempt: &Attempt) -> Result<Self> {
        if let Some(text) = typed {
            return Ok(Self::Typed(text));
        }
        let sample = attempt.problem.samples()?.into_iter().next().map(Origin::Sample);
        let missing = || Error::new("there is no sample", "type an input after the key: c 3");
        case.or(sample).map(Self::Case).ok_or_else(missing)
    }

    pub fn name(&self) -> String {
        match self {
            Self::Typed(_) => "your input".into(),
            Self::Case(case) => case.to_string(),
        }
    }

    fn flag(&self) -> String {
        match self {
            Self::Typed(text) => format!("--input {}", quoted(text)),
            Self::Case(case) => format!("--case {}", quoted(&case.to_string())),
        }
    }

    fn file(&self, attempt: &Attempt, builder: &Builder) -> Result<Stored> {
        match self {
            Self::Typed(text) => options::typed_input(text, builder),
            Self::Case(case) => input_of(case, &attempt.problem, builder),
        }
    }
}

pub fn calls(attempt: &Attempt, input: &Input) -> Result<String> {
    let Attempt { workspace, problem, file } = attempt;
    let builder = workspace.builder()?;
    let stored = input.file(attempt, &builder)?;
    let limits = problem.limits()?;
    let bundle = Bundle::read(file)?;
    let recording =
        match trace::record_to_show(&bundle, &stored.path, limits, Purpose::Text, &builder)? {
            Traced::Ran(recording) => recording,
            Traced::Refused(error) => return Ok(report::compile_error(&error)),
        };
    recording.check_not_empty()?;
    let failure = advice::after_trace(&recording, problem, limits, &stored.path, &builder);
    let page =
        format!("cargo coach trace {} {} {}", problem.id.0, quoted(&shown(file)), input.flag());
    Ok(format!(
        "its calls on {}:\n{}{failure}step through them: {page} --html\n",
        input.name(),
        tree::text(&recording)
    ))
}

/// As `coach run` does it: with overflow checks, and ten times the time.
pub fn output(attempt: &Attempt, input: &Input) -> Result<String> {
    let builder = attempt.workspace.builder()?;
    let mut submission = Submission::rust(&attempt.problem, attempt.file.clone())?;
    submission.limits = submission.limits.relaxed();
    let program = match submission.compile(Build::Checked, &builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => return Ok(report::compile_error(&error)),
    };
    let file = input.file(attempt, &builder)?;
    let run = program.run_and_keep(&file.path)?;
    let case = if let Input::Case(case) = input { Some(case) } else { None };
    let opinion = run.result.as_ref().ok();
    let opinion = opinion
        .and_then(|()| Opinion::on(&run.output, &file.path, case, &attempt.problem, &builder));

    let mut text = format!("its output on {}:\n", input.name());
    text += &match opinion {
        Some(opinion) => report::opinion(&file.path, &run.output, &opinion),
        None => first_lines(&run.output.text(), LINES, 200),
    };
    match run.result {
        Ok(()) if run.stderr.text.is_empty() => {}
        Ok(()) => text += &format!("on stderr:\n{}", first_lines(&run.stderr.text, LINES, 200)),
        Err(fault) => text += &advice::after_run(&fault, &run.stderr, &submission.candidate),
    }
    Ok(text)
}
