//! What a fault, or the program's own error message, tells without a recording.

use super::{labelled, Finding};
use judge_tests::base::show::{quoted, shown};
use judge_tests::base::{text, Bytes};
use judge_tests::judge::{Candidate, Submission};
use judge_tests::language::{FasterInterpreter, KnownError, Language, OwnStack};
use judge_tests::problem::Problem;
use judge_tests::program::os;
use judge_tests::verdict::{Fault, SourceLine, Stack};
use std::path::Path;

pub fn help(fault: &Fault, submission: &Submission, cause: Option<&Finding>) -> String {
    let help = match (fault, &submission.candidate) {
        (Fault::Time(_), Candidate::Foreign(bundle, Language { faster: Some(faster), .. })) => {
            with_faster(faster, &bundle.path, submission.problem)
        }
        (_, candidate) => about(fault, candidate, cause).map(String::from),
    };
    labelled("help", &help.unwrap_or_default())
}

fn about(fault: &Fault, candidate: &Candidate, cause: Option<&Finding>) -> Option<&'static str> {
    if let Fault::Exit { last_words, .. } = fault {
        if let Some(error) = KnownError::all().find(|error| last_words.contains(error.words)) {
            return Some(error.help);
        }
    }
    // A larger stack helps only a recursion that would have ended.
    let may_need_stack = matches!(cause, None | Some(Finding::TooDeep { .. }));
    Some(match fault {
        Fault::StackOverflow(Stack::Own(stack)) if is_raised(stack, candidate) => {
            stack.help_if_raised?
        }
        Fault::StackOverflow(Stack::Own(stack)) => stack.help_if_not_raised,
        Fault::StackOverflow(Stack::Thread) if may_need_stack => {
            "a thread has a stack of its own, 2 MB unless thread::Builder::stack_size sets it"
        }
        Fault::StackOverflow(Stack::Capped(_)) if may_need_stack && cfg!(target_os = "linux") => {
            "raise the hard limit of `ulimit -s`, and try again"
        }
        Fault::Panic { message, place } if has_read_nothing(message, place, candidate) => {
            "a common cause is a read past the end of the input. Compare what it reads with the task"
        }
        Fault::Panic { message, .. } | Fault::Exit { last_words: message, .. }
            if message.contains("InvalidDigit") =>
        {
            "parse() takes one number and nothing else. Print the text with {:?} to see what it \
             holds. If it ends in \\n, call .trim() first. If it is negative, use a signed type"
        }
        _ if cause.is_some() => return None,
        Fault::StackOverflow(_) => {
            "a long chain of calls can fill the stack, and so can a large array in a local variable"
        }
        Fault::Clock(_) => "it waited more than it computed: look for a sleep or a deadlock",
        Fault::Memory(_) => {
            "each open call takes memory, so a deep recursion, or one with no base case, can use \
             it up. So can all that the program stores, or makes and throws away"
        }
        Fault::Output(_) => "look for debug output, or for something that prints and never ends",
        Fault::Exit { status, .. } if os::is_bad_access(*status) => {
            "it touched memory that is not its own: look for an index outside an array"
        }
        _ => return None,
    })
}

fn has_read_nothing(message: &str, place: &Option<SourceLine>, candidate: &Candidate) -> bool {
    // rustfmt may put each call of a chain on a line of its own.
    let is_at_next = place.as_ref().zip(candidate.rust()).is_some_and(|(place, bundle)| {
        let is_split =
            bundle.line(place.line - 1) == ".next()" && place.code.starts_with(".unwrap()");
        is_split || place.code.contains(".next().unwrap()")
    });
    message.contains("kind: Empty") || (is_at_next && message.contains("on a `None` value"))
}

/// Whether the source or the command already raises the language's limit on recursion.
fn is_raised(stack: &OwnStack, candidate: &Candidate) -> bool {
    let has_setting = |text: &str| text.contains(stack.setting);
    match candidate {
        Candidate::Rust(_) => false,
        Candidate::Foreign(bundle, language) => {
            has_setting(&bundle.text) || has_setting(language.run)
        }
        Candidate::Command(words) => words.iter().any(|word| {
            has_setting(&text::read(word.as_ref()).unwrap_or(word.to_string_lossy().into()))
        }),
    }
}

/// The help that offers a faster interpreter, with flags that give it the site's limits.
fn with_faster(faster: &FasterInterpreter, file: &Path, problem: &Problem) -> Option<String> {
    let FasterInterpreter { name, command, extra } = *faster;
    let limits = problem.manifest().ok()?.limits_with(extra).ok()?;
    Some(format!(
        "the site also has {name}, which is often several times faster. To judge with that:\n\
         cargo coach judge {} --time-limit {} --memory-limit {} -- {command} {}",
        problem.id.0,
        limits.time.as_secs_f64(),
        limits.memory.0 / Bytes::mb(1).0,
        quoted(&shown(file))
    ))
}
