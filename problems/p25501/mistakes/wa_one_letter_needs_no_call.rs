//! A word of one letter is answered without calling the check.
//!
//! Symptom: WA on `A`, with a count of 0.

use std::io;

/// Whether `word` is a palindrome, and the number of calls that it took.
fn check(word: &[u8]) -> (bool, u32) {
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
        let (is_palindrome, calls) =
            if word.len() == 1 { (true, 0) } else { check(word.as_bytes()) };
        println!("{} {calls}", u8::from(is_palindrome));
    }
}
