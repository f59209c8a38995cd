//! What a fault, or the program's own error message, tells without a recording.

use super::{labelled, Finding};
use judge_tests::show::{quoted, shown};
use judge_tests::{os, text, Bytes, Candidate, Extra, Fault, Stack, Submission};
use std::path::Path;

pub const MAIN_CLASS: &str =
    "the site saves every source as Main.java, so the class must be `Main`, in no package";

pub fn help(fault: &Fault, submission: &Submission, cause: Option<&Finding>) -> String {
    let help = match (fault, &submission.candidate) {
        (Fault::Time(_), Candidate::Foreign(file, language)) if language.name == "Python" => {
            with_pypy(file, submission)
        }
        (_, candidate) => about(fault, candidate, cause).map(String::from),
    };
    labelled("help", &help.unwrap_or_default())
}

fn about(fault: &Fault, candidate: &Candidate, cause: Option<&Finding>) -> Option<&'static str> {
    // A larger stack helps only a recursion that would have ended.
    let may_need_stack = matches!(cause, None | Some(Finding::TooDeep { .. }));
    Some(match fault {
        Fault::StackOverflow(Stack::Python) if mentions(candidate, "setrecursionlimit") => {
            return None
        }
        Fault::StackOverflow(Stack::Python) => {
            "Python stops at about 1,000 calls. If the recursion is meant to go deeper, raise its \
             limit:\n  import sys; sys.setrecursionlimit(10**6)"
        }
        Fault::StackOverflow(Stack::Java) if matches!(candidate, Candidate::Command(_)) => {
            "if the recursion is meant to go this deep, start java with -Xss512m, as the site does"
        }
        Fault::StackOverflow(Stack::Java) => {
            "look for a recursion that does not reach its base case"
        }
        Fault::StackOverflow(Stack::Thread) if may_need_stack => {
            "a thread has a stack of its own, 2 MB unless thread::Builder::stack_size sets it"
        }
        Fault::StackOverflow(Stack::Capped(_)) if may_need_stack && cfg!(target_os = "linux") => {
            "raise the hard limit of `ulimit -s`, and try again"
        }
        Fault::Panic { message, .. } | Fault::Exit { last_words: message, .. }
            if message.contains("InvalidDigit") =>
        {
            "parse() takes one number and nothing else. Print the text with {:?} to see what it \
             holds. If it ends in \\n, call .trim() first. If it is negative, use a signed type"
        }
        Fault::Exit { last_words, .. } if last_words.contains("find or load main class Main") => {
            MAIN_CLASS
        }
        Fault::Exit { last_words, .. } if last_words.contains("ModuleNotFoundError") => {
            "the site has only Python's standard library, and none of your other files"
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

/// Whether the source has this word, or a file that the command names does.
fn mentions(candidate: &Candidate, word: &str) -> bool {
    let has_it = |file: &Path| text::read(file).is_ok_and(|text| text.contains(word));
    match candidate {
        Candidate::Rust(file) | Candidate::Foreign(file, _) => has_it(file),
        Candidate::Command(words) => words.iter().any(|file| has_it(file.as_ref())),
    }
}

/// A command gets no extra time by itself, so the flags give it the site's.
fn with_pypy(file: &Path, Submission { problem, .. }: &Submission) -> Option<String> {
    let limits = problem.limits_with(Extra::PYPY).ok()?;
    Some(format!(
        "the site also has PyPy3, which is often several times faster. To judge with that:\n\
         cargo coach judge {} --time-limit {} --memory-limit {} -- pypy3 -I {}",
        problem.id.0,
        limits.time.as_secs_f64(),
        limits.memory.0 / Bytes::mb(1).0,
        quoted(&shown(file))
    ))
}
