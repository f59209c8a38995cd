//! The keys `c` and `r`: an attempt's calls, or its output, on one input.

use super::Attempt;
use crate::advice::{self, Language};
use crate::trace::{self, Purpose, Traced};
use crate::{options, say};
use judge_tests::show::{first_lines, quoted, shown};
use judge_tests::{report, Build, Builder, Bundle, Compiled, Error, Origin, Result, Stored};

/// So many lines of output fit a screen.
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

    fn name(&self) -> String {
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
            Self::Case(case) => case.input(&attempt.problem, builder),
        }
    }
}

pub fn calls(attempt: &Attempt, input: &Input) -> Result<String> {
    let Attempt { workspace, problem, file } = attempt;
    say(&format!("tracing {}...\n", input.name()));
    let builder = workspace.builder()?;
    let stored = input.file(attempt, &builder)?;
    let limits = problem.limits()?;
    let bundle = Bundle::read(file)?;
    let trace = match trace::record(bundle, &stored.path, limits, Purpose::Text, &builder)? {
        Traced::Ran(trace) => trace,
        Traced::Refused(error) => return Ok(report::compile_error(&error)),
    };
    trace.check_not_empty()?;
    let failure = advice::after_trace(&trace, problem, limits, &stored.path, &builder);
    let page =
        format!("cargo coach trace {} {} {}", problem.id.0, quoted(&shown(file)), input.flag());
    Ok(format!(
        "its calls on {}:\n{}{failure}step through them: {page} --html\n",
        input.name(),
        trace.text()
    ))
}

/// As `coach run` does it: with overflow checks, and ten times the time.
pub fn output(attempt: &Attempt, input: &Input) -> Result<String> {
    say(&format!("running it on {}...\n", input.name()));
    let builder = attempt.workspace.builder()?;
    let limits = attempt.problem.limits()?.relaxed();
    let program = match builder.compile(Bundle::read(&attempt.file)?, Build::Checked, limits)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => return Ok(report::compile_error(&error)),
    };
    let (run, output) = program.run_and_keep(&input.file(attempt, &builder)?.path)?;
    let mut text = format!("its output on {}:\n{}", input.name(), first_lines(&output, LINES, 200));
    match run.result {
        Ok(()) if run.stderr.text.is_empty() => {}
        Ok(()) => text += &format!("on stderr:\n{}", first_lines(&run.stderr.text, LINES, 200)),
        Err(fault) => {
            text +=
                &format!("{fault}{}", advice::explain(&fault, &run.stderr, Language::Rust, None));
        }
    }
    Ok(text)
}
