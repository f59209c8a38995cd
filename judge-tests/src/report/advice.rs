//! What to look for after a fault. A cause is named only on evidence of it.

use crate::base::Bytes;
use crate::compare::Kind;
use crate::program::os;
use crate::verdict::{Fault, Place, Stack};

#[derive(Default)]
pub struct Evidence<'a> {
    /// The source, if it is Rust.
    pub source: Option<&'a str>,
    /// Whether it had passed smaller cases.
    pub has_passed: bool,
    pub answer_size: Bytes,
}

impl Evidence<'_> {
    pub fn points_to_printing(&self) -> bool {
        self.has_passed && self.answer_size > Bytes::mb(1)
    }
}

pub fn advice(fault: &Fault, evidence: &Evidence) -> Option<String> {
    let text = match fault {
        Fault::Time(_) | Fault::Clock(_) if evidence.points_to_printing() => {
            let how = match evidence.source {
                Some(_) => "buffer it in a String or a BufWriter: each println! is a system call",
                None => "buffer it, and do not flush after each line",
            };
            let size = evidence.answer_size;
            return Some(format!(
                "the answer is {size}, so {how}.\nIf you do already, look for repeated work"
            ));
        }
        Fault::Time(_) if evidence.has_passed => {
            "it passed smaller cases: look for work that is repeated or could be skipped,\n\
             or for a way in which this input misses the base case"
        }
        Fault::Time(_) => {
            "does every loop end, and every call reach a base case? An optimiser can turn\n\
             a runaway recursion into a loop. If it is only slow, look for repeated work"
        }
        Fault::Clock(_) => "look for a sleep, a deadlock, or a loop or recursion that never ends",
        Fault::Memory(_) => {
            "look for a table that is too large, or for something that keeps growing"
        }
        Fault::Output(_) => {
            "look for debug output, or a loop or recursion that prints and never ends"
        }
        Fault::StackOverflow(Stack::Thread) => {
            "a thread has a stack of its own, 2 MB unless thread::Builder::stack_size sets it.\n\
             Deep calls or a large array can fill it"
        }
        Fault::StackOverflow(Stack::Capped(_)) => {
            "on Linux, raise the hard limit of `ulimit -s`, and try again"
        }
        Fault::StackOverflow(_)
            if evidence.source.is_some_and(|source| !has_large_array(source)) =>
        {
            "the calls went too deep: check that there is a base case,\n\
             and that every call moves towards it"
        }
        Fault::StackOverflow(_) => {
            "a large array in a local variable can fill the stack (use a Vec, or the heap),\n\
             and so can calls that go too deep or never end"
        }
        Fault::Panic { message, place: Some(place) }
            if message.contains("Parse")
                && message.contains("Invalid")
                && evidence.source.is_some_and(|source| parses_a_newline(source, place)) =>
        {
            "what was read still ends in a newline, which is no digit: call .trim() before .parse()"
        }
        Fault::Exit { status, .. } if os::is_bad_access(*status) => {
            "it touched memory that is not its own: look for an index outside an array"
        }
        Fault::Differs(difference) => match difference.kind {
            Kind::Spacing => {
                "the words are right, but the spaces or line breaks between them are not"
            }
            // In a picture, the same stars in other words are simply stars in the wrong places.
            _ if difference.is_picture() => return None,
            Kind::Joined => "a separator is missing: a space or a line break belongs here",
            Kind::Split => "there is a space or a line break where none belongs",
            Kind::Content => return None,
        },
        Fault::Panic { .. } | Fault::Exit { .. } | Fault::Rejected(..) => return None,
    };
    Some(text.into())
}

/// Whether there is a `[value; length]` outside `vec!`, with a length that is not plainly small.
fn has_large_array(source: &str) -> bool {
    let (code, mut open) = (without_comments(source), Vec::new());
    code.char_indices().any(|(at, c)| {
        match c {
            '[' | '{' => open.push(c == '[' && !code[..at].trim_end().ends_with('!')),
            ']' | '}' => drop(open.pop()),
            _ => {}
        }
        let length = || code[at + 1..].split(']').next()?.trim().parse::<u32>().ok();
        c == ';' && open.last() == Some(&true) && length().is_none_or(|length| length > 100)
    })
}

/// Whether nothing takes the newline off what this line parses.
fn parses_a_newline(source: &str, place: &Place) -> bool {
    let source = without_comments(source);
    let trims = |code: &str| {
        ["trim", "whitespace", "lines", "pop", "strip", "'\\n'"]
            .iter()
            .any(|way| code.contains(way))
    };
    let words = |code| str::rsplit(code, |c: char| !c.is_alphanumeric() && c != '_');
    let Some((before, _)) = place.code.split_once(".parse") else { return false };
    let name = words(before).next().unwrap_or_default();
    let uses: Vec<_> = source.lines().filter(|line| words(line).any(|word| word == name)).collect();
    let is_as_read = uses.iter().any(|line| line.contains("read_"))
        && !uses.iter().any(|line| trims(&line.replace("whitespace", "")));
    source.contains("read_") && !trims(&source) || !name.is_empty() && is_as_read
}

fn without_comments(source: &str) -> String {
    source.lines().flat_map(|line| [line.split("//").next().unwrap_or_default(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn help(fault: Fault, source: &str) -> String {
        advice(&fault, &Evidence { source: Some(source), ..Evidence::default() })
            .unwrap_or_default()
    }

    #[test]
    fn a_base_case_is_blamed_only_if_nothing_else_can_fill_the_stack() {
        for (stack, source, is_blamed) in [
            (Stack::Main, "let grid = vec![vec![0; n]; n]; // [0; N]", true),
            (Stack::Main, "let used = [false; 9]; a[i] = 1; b[j] = 2;", true),
            (Stack::Main, "let a = [0u8; 1 << 30];", false),
            (Stack::Main, "let a = [[0; 9000]; 90];", false),
            (Stack::Thread, "", false),
        ] {
            let help = help(Fault::StackOverflow(stack), source);
            assert_eq!(
                (help.contains("base case"), help.contains("array")),
                (is_blamed, !is_blamed)
            );
        }
    }

    #[test]
    fn the_newline_is_blamed_only_if_it_was_left_on() {
        for (before, code, is_blamed) in [
            ("stdin().read_line(&mut s);", "s.parse().unwrap()", true),
            ("stdin().read_line(&mut s);", "s.split(' ').map(|x| x.parse().unwrap())", true),
            ("let s = read_to_string(stdin());\nlet w = s.split_whitespace();", "s.parse()", true),
            (
                "let s = read_to_string(stdin());\nlet w = s.split_whitespace();",
                "w[0].parse()",
                false,
            ),
            ("stdin().read_line(&mut s);", "s.trim().parse().unwrap()", false),
            ("stdin().read_line(&mut s);\nlet s = s.trim();", "s.parse().unwrap()", false),
        ] {
            let message = "ParseIntError { kind: InvalidDigit }".into();
            let place = Some(Place { file: "a.rs".into(), line: 2, code: code.into() });
            let help = help(Fault::Panic { message, place }, &format!("{before}\n{code}"));
            assert_eq!(help.contains("newline"), is_blamed, "{code}");
        }
    }

    #[test]
    fn buffering_comes_first_only_for_a_large_answer_after_small_ones() {
        for (has_passed, size, start) in [
            (true, 4 << 20, "the answer is 4 MB"),
            (true, 9, "it passed"),
            (false, 4 << 20, "does every"),
        ] {
            let evidence = Evidence { source: Some(""), has_passed, answer_size: Bytes(size) };
            assert!(advice(&Fault::Time(Duration::ZERO), &evidence).unwrap().starts_with(start));
        }
    }
}
