//! Turns the facts of a run into advice. A cause is named only on evidence of it.
//!
//! ```text
//! judgement -+-> look.rs -> summary.rs -> finding/ -> why.rs -+-> why:
//!            +-> the survey of small cases -> wrong/ ---------+
//! ```

mod chain;
mod finding;
mod help;
mod look;
mod next_step;
mod summary;
#[cfg(test)]
mod tests;
mod warnings;
mod why;
mod wrong;

use crate::terminal;
use crate::trace::Recording;
use finding::Finding;
use judge_tests::{Builder, Candidate, Fault, Judgement, Stderr, Survey};
use judge_tests::{Limits, Problem, Submission, Verdict};
use look::Scene;
use std::path::Path;
use std::thread;

/// Why a program failed, as far as that was seen.
#[derive(Default)]
pub struct Cause {
    finding: Option<Finding>,
    wrong_answer: wrong::Explanation,
}

impl Cause {
    /// It takes a compile and about a second at most, and more the first time.
    pub fn find(submission: &Submission, judgement: &Judgement, builder: &Builder) -> Self {
        let Judgement::Failed(failure) = judgement else { return Self::default() };
        let scene = Scene {
            problem: submission.problem,
            limits: submission.limits,
            bundle: failure.bundle.as_ref(),
            input: &failure.case.input.path,
            output: &failure.output.text(),
            fault: &failure.fault,
            usage: failure.usage,
            stderr_lines: failure.stderr.lines,
            passed: &failure.passed,
        };
        if !matches!(failure.fault.verdict(), Verdict::Wa | Verdict::Pe) {
            return Self { finding: scene.cause(builder), ..Self::default() };
        }
        thread::scope(|scope| {
            let look = scope.spawn(|| scene.cause(builder));
            let survey = Survey::of(submission, failure, builder).ok();
            let wrong_answer = wrong::explain(failure, survey.as_ref());
            Self { finding: look.join().unwrap_or_default(), wrong_answer }
        })
    }

    /// It is empty if nothing was seen. An overflow takes the place of a fact about the outputs.
    pub fn why(&self, is_rust: bool) -> String {
        let wrong::Explanation { fact, usual_mistake, narrowing } = &self.wrong_answer;
        let finding = self.finding.as_ref().map(|finding| why::words(finding, is_rust));
        let paragraphs = match self.finding {
            None | Some(Finding::PrintedBy(_)) => vec![fact, usual_mistake, narrowing, &finding],
            Some(_) => vec![&finding, usual_mistake],
        };
        let paragraphs: Vec<_> = paragraphs.into_iter().flatten().map(String::as_str).collect();
        if paragraphs.is_empty() {
            return String::new();
        }
        labelled("why", &paragraphs.join("\n"))
    }
}

/// All that stands between the details of a judgement and its verdict.
pub fn report(submission: &Submission, judgement: &Judgement, cause: &Cause) -> String {
    let is_rust = matches!(submission.candidate, Candidate::Rust(_));
    let failure = match judgement {
        Judgement::Accepted(accepted) => {
            return warnings::after_ac(accepted, submission.limits, is_rust)
        }
        Judgement::DoesNotCompile(_) => return String::new(),
        Judgement::Failed(failure) => failure,
    };
    let mut text = String::new();
    if !is_rust && matches!(failure.fault, Fault::StackOverflow(_)) {
        text += &help::last_words(&failure.stderr);
    }
    text += &cause.why(is_rust);
    text += &help_line(&failure.fault, &failure.stderr, Some(&submission.candidate), cause);
    if failure.fault.verdict() != Verdict::Re && !failure.stderr.text.is_empty() {
        text += &warnings::about_stderr(&failure.case.origin, &failure.stderr);
    }
    text + &next_step::command(submission, failure, cause)
}

/// What ended a traced run early, and why. It is empty if nothing did.
pub fn after_trace(
    recording: &Recording,
    problem: &Problem,
    limits: Limits,
    input: &Path,
    builder: &Builder,
) -> String {
    let Recording { fault: Some(fault), bundle, output, usage, .. } = recording else {
        return String::new();
    };
    // The probes write too, so the count of writes says nothing about the program.
    let usage = judge_tests::Usage { writes: None, ..*usage };
    let bundle = Some(bundle);
    let scene = Scene {
        problem,
        limits,
        bundle,
        input,
        output,
        fault,
        usage,
        stderr_lines: 0,
        passed: &[],
    };
    let cause = Cause { finding: scene.cause(builder), ..Cause::default() };
    format!("{fault}{}{}", cause.why(true), help_line(fault, &Stderr::default(), None, &cause))
}

/// What ended a run that was not judged, with the help that needs no second look.
pub fn after_run(fault: &Fault, stderr: &Stderr, candidate: &Candidate) -> String {
    format!("{fault}{}", help_line(fault, stderr, Some(candidate), &Cause::default()))
}

fn help_line(
    fault: &Fault,
    stderr: &Stderr,
    candidate: Option<&Candidate>,
    cause: &Cause,
) -> String {
    let help = help::help(fault, stderr, candidate, cause.finding.as_ref());
    help.map(|help| labelled("help", help)).unwrap_or_default()
}

/// Later lines stand under the first one's text.
fn labelled(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len() + 2);
    let wrapped = terminal::wrapped(text, terminal::size().columns - indent.len());
    format!("{label}: {}\n", wrapped.trim_end().replace('\n', &format!("\n{indent}")))
}
