//! Accepts an output whose numbers are close to the answer's. Set TOLERANCE as the statement says.

use std::{env, fs, process::exit};

/// Absolute, or relative for numbers above 1.
const TOLERANCE: f64 = 1e-6;

fn read(argument: usize) -> String {
    String::from_utf8_lossy(&fs::read(env::args_os().nth(argument).unwrap()).unwrap()).into()
}

/// Two finite numbers may be close. Anything else, such as `IMPOSSIBLE`, must be equal.
fn matches(found: &str, expected: &str) -> bool {
    match (found.parse::<f64>(), expected.parse::<f64>()) {
        (Ok(a), Ok(b)) if b.is_finite() => (a - b).abs() <= TOLERANCE * b.abs().max(1.0),
        _ => found == expected,
    }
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
