//! Puts the facts of a judgement into words: where it failed, and what happened. What caused
//! that is for `advice/` in `coach` to say.

use crate::base::show::{self, counted, first_lines, quoted, shown};
use crate::base::Usage;
use crate::judge::{Candidate, Failure, Judgement, Origin, Submission};
use crate::program::{os, CompileError};
use crate::verdict::Verdict;
use std::io::IsTerminal;

/// What is being judged, and under which limits.
pub fn heading(submission: &Submission) -> String {
    let Submission { problem, candidate, limits } = submission;
    format!("{}  {}  ({limits})\n", problem.id, name(candidate))
}

pub fn name(candidate: &Candidate) -> String {
    match candidate {
        Candidate::Rust(path) => shown(path),
        Candidate::Command(words) => {
            let words: Vec<_> = words.iter().map(|word| quoted(&word.to_string_lossy())).collect();
            words.join(" ")
        }
    }
}

pub fn case_row(origin: &Origin, verdict: Verdict, usage: Usage) -> String {
    format!("  {origin:<24} {}{usage:#}\n", coloured(verdict, &format!("{:<3}", verdict.code())))
}

/// What went wrong. After an AC there is nothing.
pub fn details(submission: &Submission, judgement: &Judgement) -> String {
    match judgement {
        Judgement::Accepted(_) => String::new(),
        Judgement::DoesNotCompile(error) => compile_error(error),
        Judgement::Failed(failure) => {
            let Failure { case, fault, .. } = &**failure;
            let input = show::input(&case.input.path);
            format!("{}  {}{input}{fault}", submission.problem.id, case.origin)
        }
    }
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

fn coloured(verdict: Verdict, text: &str) -> String {
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) || !is_screen() {
        return text.into();
    }
    let colour = if verdict == Verdict::Ac { 32 } else { 31 };
    format!("\x1b[1;{colour}m{text}\x1b[0m")
}
