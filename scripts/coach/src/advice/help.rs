//! What a fault, or the program's own error message, tells without a second look.

use super::Finding;
use judge_tests::show::first_lines;
use judge_tests::{os, Candidate, Fault, Stack, Stderr};

/// How each language says that its recursion is too deep, and how its limit is raised.
const PYTHON: (&str, &str) = (
    "RecursionError",
    "Python stops at about 1,000 calls. If the recursion is meant to go deeper, raise its limit:\n  \
     import sys; sys.setrecursionlimit(10**6)",
);
const RECURSION_LIMITS: [(&str, &str); 4] = [
    PYTHON,
    (
        "java.lang.StackOverflowError",
        "Java's stack is small. If the recursion is meant to go this deep, start java with \
         -Xss512m, as the site does",
    ),
    (
        "Maximum call stack size exceeded",
        "Node's stack is small. If the recursion is meant to go this deep, \
         start node with --stack-size=65500",
    ),
    (
        "SystemStackError",
        "Ruby's stack is small. If the recursion is meant to go this deep, \
         set the variable RUBY_THREAD_VM_STACK_SIZE to 100000000",
    ),
];

/// A source that is only traced is no candidate, and is Rust.
pub fn help(
    fault: &Fault,
    stderr: &Stderr,
    candidate: Option<&Candidate>,
    cause: Option<&Finding>,
) -> Option<&'static str> {
    // A larger stack helps only a recursion that would have ended.
    let may_need_stack = matches!(cause, None | Some(Finding::TooDeep { .. }));
    match (fault, candidate) {
        (Fault::StackOverflow(_), Some(Candidate::Command(_))) => {
            let limit = RECURSION_LIMITS.iter().find(|(sign, _)| stderr.text.contains(sign));
            if let Some((_, help)) = limit {
                return Some(help);
            }
        }
        (Fault::StackOverflow(_), Some(Candidate::Foreign(..)))
            if stderr.text.contains(PYTHON.0) =>
        {
            return Some(PYTHON.1);
        }
        (Fault::Time(_), Some(Candidate::Foreign(_, language))) => return language.if_too_slow,
        _ => {}
    }
    Some(match fault {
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
        _ if cause.is_some() => return None,
        Fault::StackOverflow(_) => {
            "a long chain of calls can fill the stack, and so can a large array in a local variable"
        }
        Fault::Clock(_) => "it waited more than it computed: look for a sleep or a deadlock",
        Fault::Memory(_) => {
            "look for a table that is too large, or for something that keeps growing"
        }
        Fault::Output(_) => "look for debug output, or for something that prints and never ends",
        Fault::Exit { status, .. } if os::is_bad_access(*status) => {
            "it touched memory that is not its own: look for an index outside an array"
        }
        _ => return None,
    })
}

/// The end of a program's own error output.
pub fn last_words(stderr: &Stderr) -> String {
    first_lines(&stderr.last_words(), 8, 200)
}
