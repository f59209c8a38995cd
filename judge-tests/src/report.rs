//! Puts the facts of a judgement into words: where it failed, and what happened. What caused
//! that is for `advice/` in `coach` to say.

use crate::base::show::{self, counted, escaped, first_lines, quoted, shown};
use crate::base::Usage;
use crate::compare::{self, Outputs, Table};
use crate::judge::{Candidate, Failure, Judgement, Opinion, Origin, Submission};
use crate::program::{os, CompileError, Start};
use crate::verdict::{Fault, Verdict};
use std::io::IsTerminal;
use std::path::Path;

/// What is being judged, and under which limits.
pub fn heading(submission: &Submission) -> String {
    let Submission { problem, candidate, limits } = submission;
    format!("{}  {}  ({limits})\n", problem.id, name(candidate))
}

pub fn name(candidate: &Candidate) -> String {
    match candidate {
        Candidate::Rust(path) | Candidate::Foreign(path, _) => shown(path),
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
            let Failure { case, fault, output, .. } = &**failure;
            let problem = submission.problem;
            let purpose = match &case.origin {
                Origin::Input(file) => problem.purpose_of(file),
                _ => None,
            };
            let remark = purpose.map(|text| format!(": {}", escaped(text.as_bytes())));
            let remark = remark.unwrap_or_default();
            let name = format!("{}  {}", problem.id, case.origin);
            let input = &case.input.path;
            match side_by_side(input, &failure.answer().unwrap_or_default(), output, fault) {
                Some(table) if table.has_input => format!("{name}{remark}\n\n{}", table.text),
                Some(table) => format!("{name}{}\n{}", show::input(input, &remark), table.text),
                None => format!("{name}{}{fault}", show::input(input, &remark)),
            }
        }
    }
}

/// The right answer beside an output that was not judged.
pub fn opinion(input: &Path, output: &Start, Opinion { answer, fault }: &Opinion) -> String {
    let Some(fault) = fault else {
        let outputs = Outputs::Starts { expected: &answer.bytes, actual: &output.bytes };
        return Table::new(input, outputs).text + "\nyour output is right on this input\n";
    };
    side_by_side(input, answer, output, fault).map_or(fault.to_string(), |table| table.text)
}

/// A wrong output of words or numbers, and what is wrong with it. A picture has its own form.
fn side_by_side(input: &Path, answer: &Start, output: &Start, fault: &Fault) -> Option<Table> {
    let (outputs, caption) = match fault {
        Fault::Differs(difference) if !difference.is_picture() => {
            (Outputs::Differing(difference), compare::caption(difference))
        }
        Fault::Rejected(..) => {
            (Outputs::Starts { expected: &answer.bytes, actual: &output.bytes }, fault.to_string())
        }
        _ => return None,
    };
    let table = Table::new(input, outputs);
    Some(Table { text: format!("{}\n{caption}", table.text), ..table })
}

/// The last line. It starts with the verdict's code, which scripts rely on.
pub fn summary(judgement: &Judgement) -> String {
    let mut line = verdict_line(judgement.verdict());
    if let Judgement::Accepted(accepted) = judgement {
        line += &format!("  {}, at most {}", counted(accepted.cases, "case"), accepted.usage);
        if accepted.unchecked > 0 {
            let cases = counted(accepted.unchecked, "case");
            line += &format!(" (answers not checked in {cases} above reference-size)");
        }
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
