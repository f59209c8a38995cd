//! # 25501: 재귀의 귀재
//!
//! Tell whether each word is a palindrome, and how many calls it takes to find out.
//!
//! A word is a palindrome if its two ends match and what lies between them is one:
//!
//! ```text
//! check(LEVEL) -> check(EVE) -> check(V)     yes, after 3 calls
//! check(ROVER) -> check(OVE)                 no, after 2 calls
//! ```
//!
//! A slice is a left and a right position in one value, and taking one copies nothing. So a word
//! costs O(its length).

use std::io;

/// Returns whether `word` is a palindrome, and how many calls the task's check takes. The count
/// includes this call.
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
    let words: Vec<&str> = input.split_whitespace().collect();
    for word in &words[1..] {
        let (is_palindrome, calls) = check(word.as_bytes());
        let answer = if is_palindrome { 1 } else { 0 };
        println!("{answer} {calls}");
    }
}
