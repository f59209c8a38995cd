//! # 1182: 부분수열의 합
//!
//! Count the non-empty selections of a list whose sum is S.
//!
//! A selection either takes the first number or leaves it:
//!
//! ```text
//! count([], target)            = 1 if target is 0, and otherwise 0
//! count([first, rest], target) = count(rest, target - first) + count(rest, target)
//! ```
//!
//! That counts the empty selection too, whose sum is 0. There are 2^(N + 1) - 1 calls.

use std::io;

/// Returns how many selections from `list` add up to `target`. The empty selection counts too, and
/// its sum is 0.
fn count(list: &[i32], target: i32) -> u32 {
    if list.is_empty() {
        return if target == 0 { 1 } else { 0 };
    }
    let taken = count(&list[1..], target - list[0]);
    let left_out = count(&list[1..], target);
    taken + left_out
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let target: i32 = words[1].parse().unwrap();
    let mut list: Vec<i32> = Vec::new();
    for word in &words[2..] {
        list.push(word.parse().unwrap());
    }
    let empty = if target == 0 { 1 } else { 0 };
    println!("{}", count(&list, target) - empty);
}
