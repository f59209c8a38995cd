//! Tells a difference between numbers or words.

use crate::base::show::escaped;
use scan::{Difference, Excerpt, Focus};

/// So many bytes of a word or a row are shown on each side of the difference.
const REACH: usize = 32;

pub fn tell(difference: &Difference) -> String {
    let Difference { expected, actual, focus, .. } = difference;
    let word = |excerpt: &Excerpt| match &excerpt.bytes[excerpt.at..] {
        [] if excerpt.bytes.is_empty() => "no output".into(),
        [] if *focus == Focus::WordStart => "the end of the output".into(),
        _ => around(excerpt, |byte| byte.is_ascii_whitespace()),
    };
    let row = |excerpt: &Excerpt| around(excerpt, |byte| byte == b'\n' || byte == b'\r');
    let at = if actual.at < actual.bytes.len() { actual.position() } else { expected.position() };
    let words = [expected, actual].map(word);
    let rows = [expected, actual].map(row);
    let mut text = format!(
        "first difference at row {}, column {}: expected {}, found {}\n",
        at.row + 1,
        at.column + 1,
        words[0],
        words[1]
    );
    if rows.iter().any(|row| row.trim().contains(' ')) {
        text += &format!("  expected  {}\n  yours     {}\n", rows[0], rows[1]);
    }
    text
}

/// The text from the last end before the difference to the first after it.
fn around(excerpt: &Excerpt, is_end: impl Fn(u8) -> bool) -> String {
    let (before, after) = excerpt.bytes.split_at(excerpt.at);
    let back = before.iter().rev().take_while(|&&byte| !is_end(byte)).count();
    let on = after.iter().take_while(|&&byte| !is_end(byte)).count();
    let text = escaped(&excerpt.bytes[excerpt.at - back.min(REACH)..excerpt.at + on.min(REACH)]);
    let mark = |length| if length > REACH { "…" } else { "" };
    format!("{}{text}{}", mark(back), mark(on))
}
