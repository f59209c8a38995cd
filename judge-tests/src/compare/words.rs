//! Describes a difference between numbers or words.

use crate::base::show::escaped;
use scan::{Difference, Excerpt, Focus, Position};

/// The bytes of a word or a row that are shown on each side of the difference.
const REACH: usize = 32;

/// The line "first difference at ...". If one output has ended, it quotes the other's whole row.
pub fn headline(difference: &Difference) -> String {
    let Difference { expected, actual, focus, .. } = difference;
    let ending = |excerpt: &Excerpt| match &excerpt.bytes[excerpt.at..] {
        [] if excerpt.bytes.is_empty() => Some("no output".to_string()),
        [] if *focus == Focus::WordStart => Some("the end of the output".into()),
        _ => None,
    };
    let [wanted, found] = match (ending(expected), ending(actual)) {
        (Some(ending), _) => [ending, row(actual)],
        (_, Some(ending)) => [row(expected), ending],
        _ => [expected, actual].map(|excerpt| around(excerpt, |byte| byte.is_ascii_whitespace())),
    };
    let at = position(difference);
    let (row, column) = (at.row + 1, at.column + 1);
    format!("first difference at row {row}, column {column}: expected {wanted}, found {found}\n")
}

pub fn position(Difference { expected, actual, .. }: &Difference) -> Position {
    if actual.at < actual.bytes.len() {
        return actual.position();
    }
    expected.position()
}

pub fn rows(difference: &Difference) -> String {
    let [expected, actual] = [&difference.expected, &difference.actual].map(row);
    if !expected.trim().contains(' ') && !actual.trim().contains(' ') {
        return String::new();
    }
    format!("  expected  {expected}\n  yours     {actual}\n")
}

fn row(excerpt: &Excerpt) -> String {
    around(excerpt, |byte| byte == b'\n' || byte == b'\r')
}

/// The text around the difference, out to the nearest byte on each side that satisfies `is_end`.
fn around(excerpt: &Excerpt, is_end: impl Fn(u8) -> bool) -> String {
    let (before, after) = excerpt.bytes.split_at(excerpt.at);
    let back = before.iter().rev().take_while(|&&byte| !is_end(byte)).count();
    let on = after.iter().take_while(|&&byte| !is_end(byte)).count();
    let text = escaped(&excerpt.bytes[excerpt.at - back.min(REACH)..excerpt.at + on.min(REACH)]);
    let mark = |length| if length > REACH { "…" } else { "" };
    format!("{}{text}{}", mark(back), mark(on))
}
