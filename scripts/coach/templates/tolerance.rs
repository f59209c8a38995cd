//! Accepts an output whose numbers are as close to the answer's as the statement asks.

use std::{env, fs, process::exit};

const TOLERANCE: f64 = 1e-9;
/// Whether the error may be relative, as well as absolute.
const MAY_BE_RELATIVE: bool = true;

fn read(argument: usize) -> String {
    String::from_utf8_lossy(&fs::read(env::args_os().nth(argument).unwrap()).unwrap()).into()
}

/// A finite number, and the sign that follows it, as in `57.143%`.
fn number(word: &str) -> Option<(f64, &str)> {
    let digits = word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '.');
    let number: f64 = digits.parse().ok()?;
    number.is_finite().then_some((number, &word[digits.len()..]))
}

/// The digits of a whole number, without its leading zeros. `None` for `0.5` or `1e9`.
fn whole_digits(number: &str) -> Option<&str> {
    let digits = number.trim_start_matches(['+', '-', '0']);
    (!digits.contains(['.', 'e', 'E'])).then_some(digits)
}

/// Decimals may be close. Two whole numbers, or two words such as `IMPOSSIBLE`, must be equal.
fn matches(found: &str, expected: &str) -> bool {
    let (Some((a, a_sign)), Some((b, b_sign))) = (number(found), number(expected)) else {
        return found == expected;
    };
    if let (Some(a_digits), Some(b_digits)) = (whole_digits(found), whole_digits(expected)) {
        return a == b && a_digits == b_digits;
    }
    let scale = if MAY_BE_RELATIVE { b.abs().max(1.0) } else { 1.0 };
    // An `f64` rounds each number, and that must not reject an error of exactly TOLERANCE.
    let rounding = f64::EPSILON * a.abs().max(b.abs()).max(1.0);
    a_sign == b_sign && (a - b).abs() <= TOLERANCE * scale + rounding
}

fn main() {
    let output = read(2);
    let answer = read(3);
    let found: Vec<&str> = output.split_whitespace().collect();
    let expected: Vec<&str> = answer.split_whitespace().collect();
    if found.len() != expected.len() {
        println!("expected {} words, found {}", expected.len(), found.len());
        exit(1);
    }
    for (found, expected) in found.into_iter().zip(expected) {
        if !matches(found, expected) {
            println!("expected {expected}, found {found}");
            exit(1);
        }
    }
}
