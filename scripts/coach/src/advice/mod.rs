//! Turns the facts of a run into advice. A cause is named only on evidence of it.
//!
//! ```text
//! judge ----------> judgement -+---------------------------------------> report
//!                              |                                           ^
//!                              +-> look.rs -> summary.rs -> finding/ --> why.rs
//! ```

mod chain;
mod finding;
mod help;
mod look;
mod summary;
mod warnings;
mod why;

pub use finding::Finding;

use crate::trace::Trace;
use judge_tests::show::{quoted, shown};
use judge_tests::{report, Builder, Bytes, Candidate, Failure, Fault, Judgement, Stderr};
use judge_tests::{Limits, Problem, Submission, Verdict};
use look::Scene;
use std::path::Path;

/// The language of a program, which decides what advice can help.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Other,
}

impl Language {
    pub fn of(candidate: &Candidate) -> Self {
        match candidate {
            Candidate::Rust(_) => Self::Rust,
            Candidate::Command(_) => Self::Other,
        }
    }
}

/// Why it failed, if a second look can tell. That takes one compile and at most a second.
pub fn cause(submission: &Submission, judgement: &Judgement, builder: &Builder) -> Option<Finding> {
    let Judgement::Failed(failure) = judgement else { return None };
    let scene = Scene {
        problem: submission.problem,
        limits: submission.limits,
        bundle: failure.bundle.as_ref(),
        input: &failure.case.input.path,
        fault: &failure.fault,
        usage: failure.usage,
        passed: &failure.passed,
    };
    scene.cause(builder)
}

/// All that stands before the verdict's line.
pub fn report(submission: &Submission, judgement: &Judgement, cause: Option<&Finding>) -> String {
    let language = Language::of(&submission.candidate);
    let mut text = report::details(submission, judgement);
    match judgement {
        Judgement::Accepted(accepted) => {
            text += &warnings::after_ac(accepted, submission.limits, language);
        }
        Judgement::DoesNotCompile(_) => {}
        Judgement::Failed(failure) => {
            let Failure { case, fault, stderr, .. } = &**failure;
            if language == Language::Other && matches!(fault, Fault::StackOverflow(_)) {
                text += &help::last_words(stderr);
            }
            text += &explain(fault, stderr, language, cause);
            if fault.verdict() != Verdict::Re && !stderr.text.is_empty() {
                text += &warnings::about_stderr(&case.origin, stderr);
            }
            text += &next_step(submission, failure, cause);
        }
    }
    text
}

/// What ended a traced run early, and why. It is empty if nothing did.
pub fn after_trace(
    trace: &Trace,
    problem: &Problem,
    limits: Limits,
    input: &Path,
    builder: &Builder,
) -> String {
    let Some(fault) = &trace.recording.fault else { return String::new() };
    let bundle = Some(&trace.bundle);
    let usage = trace.recording.usage;
    let cause = Scene { problem, limits, bundle, input, fault, usage, passed: &[] }.cause(builder);
    format!("{fault}{}", explain(fault, &Stderr::default(), Language::Rust, cause.as_ref()))
}

/// The `why:` and the `help:` that follow a fault.
pub fn explain(
    fault: &Fault,
    stderr: &Stderr,
    language: Language,
    cause: Option<&Finding>,
) -> String {
    let mut text = cause.map(|cause| why(cause, language)).unwrap_or_default();
    if let Some(help) = help::help(fault, stderr, language, cause) {
        text += &labelled("help", help);
    }
    text
}

pub fn why(cause: &Finding, language: Language) -> String {
    labelled("why", &why::words(cause, language))
}

/// Later lines stand under the first one's text.
fn labelled(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len() + 2);
    format!("{label}: {}\n", text.replace('\n', &format!("\n{indent}")))
}

/// The command that looks closer at the case that failed.
fn next_step(submission: &Submission, failure: &Failure, cause: Option<&Finding>) -> String {
    let id = submission.problem.id.0;
    let case = quoted(&failure.case.origin.to_string()) + &limit_flags(submission);
    let file = match &submission.candidate {
        Candidate::Rust(path) if *path == submission.problem.solution() => String::new(),
        Candidate::Rust(path) => format!(" {}", quoted(&shown(path))),
        command @ Candidate::Command(_) => {
            let command = report::name(command);
            return format!("run it: cargo coach run {id} --case {case} -- {command}\n");
        }
    };
    let start = match (&failure.fault, cause) {
        (_, Some(cause)) if cause.names_a_call() => "see its calls: cargo coach trace",
        (_, Some(_)) => "run it: cargo coach run",
        (Fault::StackOverflow(_) | Fault::Time(_) | Fault::Output(_), None) => {
            "see its calls: cargo coach trace"
        }
        (Fault::Differs(_) | Fault::Rejected(..), None) => "see its output: cargo coach run",
        (_, None) => "run it: cargo coach run",
    };
    format!("{start} {id}{file} --case {case}\n")
}

/// The flags that gave it other limits than the problem's.
fn limit_flags(submission: &Submission) -> String {
    let limits = submission.limits;
    let own = submission.problem.limits().unwrap_or(limits);
    let mut flags = String::new();
    if limits.time != own.time {
        flags += &format!(" --time-limit {}", limits.time.as_secs_f64());
    }
    if limits.memory != own.memory {
        flags += &format!(" --memory-limit {}", limits.memory.0 / Bytes::mb(1).0);
    }
    flags
}
