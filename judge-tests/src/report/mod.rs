//! Puts a judgement into words: where it failed, what happened, and what to do next.

use crate::base::show::{counted, first_lines, quoted, shown};
use crate::base::Usage;
use crate::judge::{Candidate, Case, Judgement, Submission};
use crate::problem::Limits;
use crate::program::{cause, Stderr};
use crate::verdict::{Fault, Verdict};
use std::io::IsTerminal;

/// What is being judged, and under which limits.
pub fn heading(submission: &Submission) -> String {
    let Submission { problem, entry, limits } = submission;
    let entry = match entry {
        Candidate::Rust(path) => shown(path),
        Candidate::Command(words) => command_line(words),
    };
    format!("{}  {entry}  ({limits})\n", problem.id)
}

pub fn case_row(name: &str, verdict: Verdict, usage: Usage) -> String {
    format!("  {name:<16} {}{usage:#}\n", coloured(verdict, &format!("{:<3}", verdict.code())))
}

/// All that stands before the last line. After a clean AC there is nothing.
pub fn details(submission: &Submission, judgement: &Judgement) -> String {
    let Judgement { fault, case, stderr, .. } = judgement;
    match (fault, case) {
        (None, None) => String::new(),
        (None, Some(case)) => stderr_warning(stderr, case),
        (Some(fault), None) => explain(fault, stderr, submission.limits),
        (Some(fault), Some(case)) => {
            let input = case.short_input.as_ref().map(|input| format!(" ({input})"));
            let is_cause = matches!(fault.verdict(), Verdict::Re);
            let is_noisy = !is_cause && !stderr.text.is_empty();
            format!(
                "{}  {}{}\n{}{}{}",
                submission.problem.id,
                case.name,
                input.unwrap_or_default(),
                explain(fault, stderr, submission.limits),
                if is_noisy { stderr_warning(stderr, case) } else { String::new() },
                next_step(submission, fault, case),
            )
        }
    }
}

/// The last line. It starts with the verdict's code, which scripts rely on.
pub fn summary(judgement: &Judgement) -> String {
    let mut line = verdict_line(judgement.verdict());
    if judgement.fault.is_none() {
        line += &format!("  {}, at most {}", counted(judgement.passed, "case"), judgement.usage);
        if let Some(lacking) = judgement.lacking {
            line += &format!(" (samples only: no {lacking})");
        }
    }
    line + "\n"
}

/// One problem among many.
pub fn problem_row(submission: &Submission, judgement: &Judgement) -> String {
    let id = submission.problem.id;
    let summary = summary(judgement);
    match judgement.fault {
        None => format!("{id:<7} {summary}"),
        Some(_) => format!("{id:<7} {}  see why: cargo coach judge {}\n", summary.trim_end(), id.0),
    }
}

/// The code stays plain even on a terminal, so that the line always starts with it.
pub fn verdict_line(verdict: Verdict) -> String {
    format!("{}  {}", verdict.code(), coloured(verdict, verdict.name()))
}

/// What happened, and what usually causes it.
pub fn explain(fault: &Fault, stderr: &Stderr, limits: Limits) -> String {
    let help = match fault {
        Fault::Compile { help, .. } => help,
        Fault::Time => {
            "does every call reach a base case? -O can turn a runaway recursion into a loop.\n      \
             If it is only slow, look for repeated work, and print through a BufWriter"
        }
        Fault::Clock => "it was waiting, not computing: look for a sleep or a deadlock",
        Fault::Memory => "look for a collection that keeps growing, or recursion that never ends",
        Fault::Output(_) => "look for a loop or a recursion that prints and never ends",
        Fault::StackOverflow => "check that there is a base case, and that every call moves to it",
        Fault::Differs(difference) if difference.only_white_space => {
            "the characters are right, but the spaces or line breaks between them are not"
        }
        Fault::Differs(_) | Fault::Panic { .. } | Fault::Exit(_) => {
            return cause(fault, stderr, limits)
        }
    };
    format!("{}help: {help}\n", cause(fault, stderr, limits))
}

fn stderr_warning(stderr: &Stderr, case: &Case) -> String {
    format!(
        "warning: it wrote {} to stderr on {}; the site may count that as RE\n{}",
        stderr.size,
        case.name,
        first_lines(&stderr.text, 3)
    )
}

/// The command that looks closer at the case that failed.
fn next_step(submission: &Submission, fault: &Fault, case: &Case) -> String {
    let from_file = format!("< {}", quoted(&shown(&case.file)));
    let path = match &submission.entry {
        Candidate::Rust(path) => path,
        Candidate::Command(words) => {
            return format!("run it: {} {from_file}\n", command_line(words))
        }
    };
    let mut line = match fault {
        Fault::StackOverflow | Fault::Time | Fault::Output(_) => "see its calls: cargo coach trace",
        Fault::Differs(_) => "see its output: cargo coach run",
        _ => "run it with overflow checks: cargo coach run",
    }
    .to_string();
    line += &format!(" {}", submission.problem.id.0);
    if *path != submission.problem.solution() {
        line += &format!(" {}", quoted(&shown(path)));
    }
    match &case.short_input {
        Some(input) => format!("{line} --input {}\n", quoted(input)),
        None => format!("{line} {from_file}\n"),
    }
}

fn command_line(words: &[std::ffi::OsString]) -> String {
    words.iter().map(|word| quoted(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
}

fn coloured(verdict: Verdict, text: &str) -> String {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_refused || !std::io::stdout().is_terminal() {
        return text.into();
    }
    let colour = if verdict == Verdict::Ac { 32 } else { 31 };
    format!("\x1b[1;{colour}m{text}\x1b[0m")
}
