//! Puts the facts of a judgement into words: where it failed, and what happened. What caused
//! that is for `advice/` in `coach` to say.

use crate::base::show::{self, counted, escaped, first_lines, quoted, shown};
use crate::compare::{self, DiffTable, Outputs};
use crate::judge::{Accepted, Candidate, CaseResult, Failure, Judgement, Origin, Submission};
use crate::language::LANGUAGES;
use crate::problem::Problem;
use crate::program::{os, CompileError, Prefix};
use crate::verdict::{Fault, Verdict};
use std::io::IsTerminal;
use std::path::Path;

/// rustc shows this type if a generic function adds a `&mut` each time that it calls itself.
/// It then advises a higher recursion limit, which cannot help.
pub const ENDLESS_BORROW: &str = "&mut &mut &mut &mut ";

pub fn heading(submission: &Submission) -> String {
    let Submission { problem, candidate, limits } = submission;
    format!("{}  {}  ({limits})\n", problem.id, name(candidate))
}

pub fn name(candidate: &Candidate) -> String {
    match candidate {
        Candidate::Rust(bundle) | Candidate::Foreign(bundle, _) => shown(&bundle.path),
        Candidate::Command(words) => {
            let words: Vec<_> = words.iter().map(|word| quoted(&word.to_string_lossy())).collect();
            words.join(" ")
        }
    }
}

pub fn case_row(CaseResult { origin, verdict, usage, is_checked }: &CaseResult) -> String {
    let code = coloured(*verdict, &format!("{:<3}", verdict.code()));
    let caveat = if *is_checked { "" } else { "  (answer not checked)" };
    format!("  {origin:<24} {code}{usage:#}{caveat}\n")
}

#[derive(Default)]
pub struct Details {
    pub case: String,
    /// The case's input, unless the case's line or the table of outputs already shows it.
    pub input: String,
    pub fault: String,
}

impl Details {
    pub fn text(&self) -> String {
        [&*self.case, &self.input, &self.fault].concat()
    }
}

pub fn details(problem: &Problem, judgement: &Judgement) -> Details {
    let failure = match judgement {
        Judgement::Accepted(_) => return Details::default(),
        Judgement::DoesNotCompile(error) => {
            return Details { fault: compile_error(problem, error), ..Details::default() }
        }
        Judgement::Failed(failure) => failure,
    };
    let Failure { case, fault, output, .. } = &**failure;
    let purpose = match &case.origin {
        Origin::Input(file) => problem.purpose_of(file),
        _ => None,
    };
    let remark = purpose
        .map(|text| format!(" - this case tests: {}", escaped(text.as_bytes())))
        .unwrap_or_default();
    let input = &case.input.path;
    let (input, fault) =
        match side_by_side(input, &case.start_of_answer().unwrap_or_default(), output, fault) {
            Some(table) if table.has_input => (remark + "\n", format!("\n{}", table.text)),
            Some(table) => (show::input(input, &remark), format!("\n{}", table.text)),
            None => (show::input(input, &remark), fault.to_string()),
        };
    let (beside, below) = input.split_once('\n').unwrap_or_default();
    Details {
        case: format!("{}  {}{beside}\n", problem.id, case.origin),
        input: below.into(),
        fault,
    }
}

/// A table of an output beside an answer. `fault` is `None` if the output is not known to be wrong.
pub fn beside_answer(
    input: &Path,
    answer: &Prefix,
    output: &Prefix,
    fault: Option<&Fault>,
) -> String {
    let Some(fault) = fault else {
        let outputs = Outputs::Starts { expected: &answer.bytes, actual: &output.bytes };
        return DiffTable::new(input, outputs).text;
    };
    side_by_side(input, answer, output, fault).map_or(fault.to_string(), |table| table.text)
}

/// A table of a wrong output beside the answer. `None` for a picture, which is drawn another way.
fn side_by_side(
    input: &Path,
    answer: &Prefix,
    output: &Prefix,
    fault: &Fault,
) -> Option<DiffTable> {
    let (table, caption) = match fault {
        Fault::Differs(difference) if !difference.is_picture() => {
            let table = DiffTable::new(input, Outputs::Differing(difference));
            let caption = compare::caption(difference, &table);
            (table, caption)
        }
        Fault::Rejected(..) => {
            let outputs = Outputs::Starts { expected: &answer.bytes, actual: &output.bytes };
            (DiffTable::new(input, outputs), fault.to_string())
        }
        _ => return None,
    };
    Some(DiffTable { text: format!("{}\n{caption}", table.text), ..table })
}

/// The report's last line. It starts with the verdict's code, which scripts rely on.
pub fn summary(judgement: &Judgement) -> String {
    let mut line = verdict_line(judgement.verdict());
    if let Judgement::Accepted(accepted) = judgement {
        line += &format!("  {}, at most {}", counted(accepted.cases, "case"), accepted.usage);
        line += &caveats(accepted);
    }
    line + "\n"
}

/// What an AC has left unchecked, in brackets, or an empty text.
pub(crate) fn caveats(accepted: &Accepted) -> String {
    let unchecked = format!("answers not checked in {}", counted(accepted.unchecked, "case"));
    match (accepted.unchecked, &accepted.remark) {
        (0, None) => String::new(),
        (0, Some(remark)) => format!(" ({remark})"),
        (_, None) => format!(" ({unchecked} above reference-size)"),
        (_, Some(remark)) => format!(" ({unchecked}: {remark})"),
    }
}

/// Only the verdict's name is coloured, so that the line always starts with the plain code.
pub fn verdict_line(verdict: Verdict) -> String {
    format!("{}  {}", verdict.code(), coloured(verdict, verdict.name()))
}

/// The first lines of the compiler's message, and help if the source needs another file or edition.
pub fn compile_error(problem: &Problem, error: &CompileError) -> String {
    let closing = ["error: aborting due to", "For more information about", "Some errors have"];
    let lines = error.message.lines().filter(|line| !closing.iter().any(|s| line.starts_with(s)));
    let is_endless = error.message.contains(ENDLESS_BORROW);
    let lines = lines.filter(|line| !(is_endless && line.contains("#![recursion_limit")));
    let lines = lines.map(|line| {
        let wrong_advice = LANGUAGES.iter().find_map(|language| line.find(language.wrong_advice?));
        &line[..wrong_advice.unwrap_or(line.len())]
    });
    let message = first_lines(lines.collect::<Vec<_>>().join("\n").trim_end(), 16, 200);
    if !error.needs_more {
        return message + &error.help_on_edition(problem);
    }
    message + "help: the site compiles this one file alone. Put all that it needs into it: it can\n      \
               have no other file, crate or environment variable\n"
}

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
