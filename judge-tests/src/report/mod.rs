//! Puts a judgement into words: where it failed, what happened, and what to do next.

mod advice;

pub use advice::Evidence;

use crate::base::show::{self, counted, first_lines, quoted, shown};
use crate::base::{Bytes, Usage};
use crate::judge::{Candidate, Failure, Judgement, Origin, Submission};
use crate::program::{os, CompileError, Stderr};
use crate::verdict::{Fault, Verdict};
use std::ffi::OsString;
use std::io::IsTerminal;

/// What is being judged, and under which limits.
pub fn heading(submission: &Submission) -> String {
    let Submission { problem, candidate, limits } = submission;
    format!("{}  {}  ({limits})\n", problem.id, name(candidate))
}

pub fn name(candidate: &Candidate) -> String {
    match candidate {
        Candidate::Rust(path) => shown(path),
        Candidate::Command(words) => command_line(words),
    }
}

pub fn case_row(origin: &Origin, verdict: Verdict, usage: Usage) -> String {
    format!("  {origin:<24} {}{usage:#}\n", coloured(verdict, &format!("{:<3}", verdict.code())))
}

/// All that stands before the last line. After a clean AC there is nothing.
pub fn details(submission: &Submission, judgement: &Judgement) -> String {
    let failure = match judgement {
        Judgement::Accepted(accepted) => {
            let noise = accepted.noise.as_ref();
            return noise.map(|(origin, stderr)| warning(origin, stderr)).unwrap_or_default();
        }
        Judgement::DoesNotCompile(error) => return compile_error(error),
        Judgement::Failed(failure) => failure,
    };
    let Failure { case, fault, stderr, passed, bundle, .. } = &**failure;
    let evidence = Evidence {
        source: bundle.as_ref().map(|bundle| &*bundle.text),
        has_passed: !passed.is_empty(),
        answer_size: Bytes(case.answer.path.metadata().map_or(0, |file| file.len())),
    };
    let is_noisy = fault.verdict() != Verdict::Re && !stderr.text.is_empty();
    format!(
        "{}  {}{}{}{}{}",
        submission.problem.id,
        case.origin,
        show::input(&case.input.path),
        explain(fault, &evidence),
        if is_noisy { warning(&case.origin, stderr) } else { String::new() },
        next_step(submission, failure, &evidence),
    )
}

/// The last line. It starts with the verdict's code, which scripts rely on.
pub fn summary(judgement: &Judgement) -> String {
    let mut line = verdict_line(judgement.verdict());
    if let Judgement::Accepted(accepted) = judgement {
        line += &format!("  {}, at most {}", counted(accepted.cases, "case"), accepted.usage);
        if let Some(remark) = &accepted.remark {
            line += &format!(" ({remark})");
        }
    }
    line + "\n"
}

/// The code stays plain even on a terminal, so that the line always starts with it.
pub fn verdict_line(verdict: Verdict) -> String {
    format!("{}  {}", verdict.code(), coloured(verdict, verdict.name()))
}

/// What happened, and what may have caused it.
pub fn explain(fault: &Fault, evidence: &Evidence) -> String {
    let help = advice::advice(fault, evidence).map(|help| help.replace('\n', "\n      "));
    format!("{fault}{}", help.map(|help| format!("help: {help}\n")).unwrap_or_default())
}

pub fn compile_error(error: &CompileError) -> String {
    let help = if error.needs_more {
        "the site compiles this one file alone. Put all that it needs into it, and do not use \
         `mod x;`, a crate, `include_str!` or `env!`"
    } else {
        "fix the first error; it may cause the others"
    };
    format!("{}help: {help}\n", first_lines(error.message.trim_end(), 40, 200))
}

/// Whether stdout is a screen that can be drawn on.
pub fn is_screen() -> bool {
    std::io::stdout().is_terminal() && os::takes_escape_codes()
}

fn warning(origin: &Origin, stderr: &Stderr) -> String {
    let size = stderr.size;
    let start = first_lines(&stderr.text, 3, 200);
    format!(
        "warning: it wrote {size} to stderr on {origin}; the site may count that as RE\n{start}"
    )
}

/// The command that looks closer at the case that failed.
fn next_step(submission: &Submission, failure: &Failure, evidence: &Evidence) -> String {
    let id = submission.problem.id.0;
    let case = quoted(&failure.case.origin.to_string()) + &limit_flags(submission);
    let file = match &submission.candidate {
        Candidate::Rust(path) if *path == submission.problem.solution() => String::new(),
        Candidate::Rust(path) => format!(" {}", quoted(&shown(path))),
        Candidate::Command(words) => {
            return format!(
                "run it: cargo coach run {id} --case {case} -- {}\n",
                command_line(words)
            )
        }
    };
    let start = match failure.fault {
        Fault::Time(_) if evidence.points_to_printing() => "run it: cargo coach run",
        Fault::StackOverflow(_) | Fault::Time(_) | Fault::Output(_) => {
            "see its calls: cargo coach trace"
        }
        Fault::Differs(_) | Fault::Rejected(..) => "see its output: cargo coach run",
        _ => "run it with overflow checks: cargo coach run",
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

fn command_line(words: &[OsString]) -> String {
    words.iter().map(|word| quoted(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
}

fn coloured(verdict: Verdict, text: &str) -> String {
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) || !is_screen() {
        return text.into();
    }
    let colour = if verdict == Verdict::Ac { 32 } else { 31 };
    format!("\x1b[1;{colour}m{text}\x1b[0m")
}
