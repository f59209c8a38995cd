//! The count is a `u8`.
//!
//! Symptom: WA on a palindrome of 510 letters or more, where it wraps past 255.
//! Cause shown: overflow

use std::io;

/// Whether `word` is a palindrome, and the number of calls that it took.
fn check(word: &[u8]) -> (bool, u8) {
    if word.len() <= 1 {
        return (true, 1);
    }
    let last = word.len() - 1;
    if word[0] != word[last] {
        return (false, 1);
    }
    let (is_palindrome, calls) = check(&word[1..last]);
    (is_palindrome, calls + 1)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    for word in input.split_whitespace().skip(1) {
        let (is_palindrome, calls) = check(word.as_bytes());
        println!("{} {calls}", u8::from(is_palindrome));
    }
}
