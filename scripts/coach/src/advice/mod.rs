//! Turns the facts of a run into advice. A cause is named only on evidence of it.
//!
//! ```text
//! failure -+-> rerun.rs -> summary.rs -> finding/ -> why.rs -+-> why:
//!          +-> slow.rs, or the survey -> wrong/ -------------+
//! ```

mod case_to_compare;
mod chain;
mod diagnostics;
mod finding;
mod help;
mod next_step;
mod rerun;
mod slow;
mod summary;
#[cfg(test)]
mod tests;
mod warnings;
mod why;
mod wrong;

use crate::terminal;
use finding::Finding;
use judge_tests::judge::{Candidate, Failure, Judgement, Submission};
use judge_tests::problem::Problem;
use judge_tests::program::{Builder, CompileError};
use judge_tests::report;
use judge_tests::verdict::{Fault, Verdict};
use std::path::Path;
use std::thread;
use summary::{JudgedRun, Summary};
use tracer::Runs;

pub use case_to_compare::case_to_compare;
pub use next_step::{NextStep, LIMIT_AFTER_TLE};

pub struct Explained {
    /// The `why:`, `help:` and `warning:` lines.
    pub text: String,
    pub next_step: NextStep,
}

/// The advice for an AC or a CE, which needs no more runs. A failure needs [`explain`].
pub fn at_once(submission: &Submission, judgement: &Judgement) -> String {
    match judgement {
        Judgement::Accepted(accepted) => {
            warnings::after_ac(accepted, submission.limits, is_rust(submission))
        }
        Judgement::DoesNotCompile(error) => {
            let mut text = diagnostics::help(error);
            if let Candidate::Foreign(_, language) = submission.candidate {
                text += &labelled("note", &format!("it was judged as {}", language.name));
            }
            text
        }
        Judgement::Failed(_) => String::new(),
    }
}

pub fn compile_error(problem: &Problem, error: &CompileError) -> String {
    report::compile_error(problem, error) + &diagnostics::help(error)
}

/// Finds the cause of a failure. This compiles and runs the program again, for about a second.
pub fn explain(submission: &Submission, failure: &Failure, builder: &Builder) -> Explained {
    let Failure { fault, stderr, case, .. } = failure;
    let (finding, wrong, warnings) = thread::scope(|scope| {
        let finding = scope.spawn(|| rerun::cause(submission, failure, builder));
        let others = scope.spawn(|| {
            let wrong = wrong::explain(submission, failure, builder);
            (wrong, diagnostics::warnings(&submission.candidate, builder))
        });
        // A thread that panics costs only its own advice.
        let (wrong, warnings) = others.join().unwrap_or_default();
        (finding.join().unwrap_or_default(), wrong, warnings)
    });
    let mut text = labelled("note", &wrong.note.unwrap_or_default());

    // A finding, such as an overflow, takes the place of a fact about the outputs.
    let words = finding.as_ref().map(|finding| why::words(finding, is_rust(submission)));
    let mut paragraphs = vec![words.or(wrong.fact), wrong.usual_mistake.clone()];
    if finding.is_none() && matches!(fault, Fault::Time(_)) {
        paragraphs.push(slow::compare(submission, failure, builder));
    }
    if !is_rust(submission) && matches!(fault, Fault::StackOverflow(_)) {
        text += &judge_tests::base::show::first_lines(&stderr.last_words(), 8, 200);
    }
    text += &labelled("why", &paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    // A compiler's warning is better evidence than general help for the kind of fault.
    text += &match warnings.is_empty() {
        true => help::help(fault, submission, finding.as_ref()),
        false => warnings,
    };
    if fault.verdict() != Verdict::Re && !stderr.text.is_empty() {
        text += &warnings::about_stderr(&case.origin, stderr.size, &stderr.text);
    }
    let has_usual_mistake = wrong.usual_mistake.is_some();
    Explained {
        text,
        next_step: NextStep::choose(submission, failure, finding.as_ref(), has_usual_mistake),
    }
}

pub fn after_trace(fault: &Fault, runs: &Runs, submission: &Submission, input: &Path) -> String {
    let judged = JudgedRun::new(fault, input, &runs.shown().output);
    let finding = finding::from_judged_run(&judged)
        .or_else(|| finding::from_rerun(&judged, &Summary::of(runs, &[])));
    let why = finding.as_ref().map(|finding| why::words(finding, true)).unwrap_or_default();
    format!("{fault}{}{}", labelled("why", &why), help::help(fault, submission, finding.as_ref()))
}

pub fn after_run(fault: &Fault, submission: &Submission) -> String {
    let unchecked = "this run has overflow checks. The site and `judge` have none: there the \
                     number wraps around, and the program goes on";
    let note = fault.checked_overflow().map(|_| labelled("note", unchecked)).unwrap_or_default();
    format!("{fault}{note}{}", help::help(fault, submission, None))
}

fn is_rust(submission: &Submission) -> bool {
    matches!(submission.candidate, Candidate::Rust(_))
}

/// Formats `label: text`, wrapped and indented. An empty text gives an empty string.
fn labelled(label: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let indent = " ".repeat(label.len() + 2);
    let wrapped = terminal::wrapped(text, terminal::size().columns - indent.len());
    format!("{label}: {}\n", wrapped.trim_end().replace('\n', &format!("\n{indent}")))
}
