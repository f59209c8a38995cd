//! # 2504: 괄호의 값
//!
//! Find the value of a string of brackets, or 0 if they do not nest properly.
//!
//! ```text
//! row   = nothing, or a group and then a row     the sum of its groups
//! group = ( row )  or  [ row ]                   2 or 3 times the row, or just 2 or 3
//! ```
//!
//! Each function reads from the start of its text. It returns a value and the text that is left,
//! or `None` after a fault. Each character is read once, so time is O(N).

use std::io;

/// Reads groups until the next character is not `(` or `[`. Returns their total value and the rest
/// of `text`, or `None` if one of them is broken.
fn row(text: &str) -> Option<(u32, &str)> {
    if !text.starts_with('(') && !text.starts_with('[') {
        return Some((0, text));
    }
    let (first, rest) = group(text)?;
    let (others, rest) = row(rest)?;
    Some((first + others, rest))
}

/// Reads one group, so `text` must start with `(` or `[`. Returns its value and the rest of `text`,
/// or `None` if it is broken.
fn group(text: &str) -> Option<(u32, &str)> {
    let (factor, closer) = if text.starts_with('(') { (2, ')') } else { (3, ']') };
    let (inside, rest) = row(&text[1..])?;
    let rest = rest.strip_prefix(closer)?;
    // An empty row is worth 0, but `()` is worth 2 × 1.
    Some((factor * inside.max(1), rest))
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    match row(words[0]) {
        Some((value, rest)) => println!("{}", if rest.is_empty() { value } else { 0 }),
        None => println!("0"),
    }
}
