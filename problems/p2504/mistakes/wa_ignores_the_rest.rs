//! It does not check that the outermost row has read all the text.
//!
//! Symptom: WA on a fault after a valid start, as in `()]`.

use std::io;

fn row(text: &str) -> Option<(u32, &str)> {
    if !text.starts_with(['(', '[']) {
        return Some((0, text));
    }
    let (first, rest) = group(text)?;
    let (others, rest) = row(rest)?;
    Some((first + others, rest))
}

/// `text` starts with an opener.
fn group(text: &str) -> Option<(u32, &str)> {
    let (factor, closer) = if text.starts_with('(') { (2, ')') } else { (3, ']') };
    let (inside, rest) = row(&text[1..])?;
    let rest = rest.strip_prefix(closer)?;
    Some((factor * inside.max(1), rest))
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    match row(input.trim()) {
        Some((value, _)) => println!("{value}"),
        None => println!("0"),
    }
}
