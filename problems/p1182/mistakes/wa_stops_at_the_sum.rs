//! It stops as soon as it has taken numbers that add up to S.
//!
//! Symptom: WA when later numbers cancel out, as in 1 + 2 - 2.

use std::io;

/// How many selections from `list`, the empty one included, add up to `target`.
fn count(list: &[i32], target: i32) -> u32 {
    if list.is_empty() {
        return u32::from(target == 0);
    }
    let taken = if list[0] == target { 1 } else { count(&list[1..], target - list[0]) };
    let left_out = count(&list[1..], target);
    taken + left_out
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let target = numbers[1];
    let empty = u32::from(target == 0);
    println!("{}", count(&numbers[2..], target) - empty);
}
