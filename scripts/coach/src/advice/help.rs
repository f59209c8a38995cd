//! What a fault, or the program's own error message, tells without a second look.

use super::{Finding, Language};
use judge_tests::show::first_lines;
use judge_tests::{os, Fault, Stack, Stderr};

/// How each language says that its recursion is too deep, and how its limit is raised.
const RECURSION_LIMITS: [(&str, &str); 4] = [
    (
        "RecursionError",
        "Python stops at about 1,000 calls. If the recursion is meant to go deeper,\n\
         raise its limit: import sys; sys.setrecursionlimit(10**6)",
    ),
    (
        "java.lang.StackOverflowError",
        "Java's stack is small. If the recursion is meant to go this deep, run it in\n\
         new Thread(null, task, \"\", 1 << 28), or start java with -Xss256m",
    ),
    (
        "Maximum call stack size exceeded",
        "Node's stack is small. If the recursion is meant to go this deep,\n\
         start node with --stack-size=65500",
    ),
    (
        "SystemStackError",
        "Ruby's stack is small. If the recursion is meant to go this deep,\n\
         set the variable RUBY_THREAD_VM_STACK_SIZE to 100000000",
    ),
];

pub fn help(
    fault: &Fault,
    stderr: &Stderr,
    language: Language,
    cause: Option<&Finding>,
) -> Option<&'static str> {
    // A larger stack helps only a recursion that would have ended.
    let may_need_stack = matches!(cause, None | Some(Finding::TooDeep { .. }));
    let is_rust = language == Language::Rust;
    if let (Fault::StackOverflow(_), false) = (fault, is_rust) {
        let limit = RECURSION_LIMITS.iter().find(|(sign, _)| stderr.text.contains(sign));
        if let Some((_, help)) = limit {
            return Some(help);
        }
    }
    Some(match fault {
        Fault::StackOverflow(Stack::Thread) if may_need_stack => {
            "a thread has a stack of its own, 2 MB unless thread::Builder::stack_size sets it"
        }
        Fault::StackOverflow(Stack::Capped(_)) if may_need_stack && cfg!(target_os = "linux") => {
            "raise the hard limit of `ulimit -s`, and try again"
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
        Fault::Panic { message, .. } if message.contains("InvalidDigit") => {
            "parse() takes one number and nothing else. Print the text with {:?} to see what it\n\
             holds. If it ends in \\n, call .trim() first. If it is negative, use a signed type"
        }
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
