//! It visits the cells one by one, and only stops when it has found the target.
//!
//! Symptom: TLE at N = 15, where a billion cells can come first.

use std::io;

/// Counts the cells of this square that come before the target, and tells whether it is there.
fn visit(size: u32, row: u32, col: u32, target: (u32, u32), count: &mut u32) -> bool {
    if size == 1 {
        *count += 1;
        return (row, col) == target;
    }
    let half = size / 2;
    let quarters = [(row, col), (row, col + half), (row + half, col), (row + half, col + half)];
    quarters.into_iter().any(|(row, col)| visit(half, row, col, target, count))
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut count = 0;
    visit(1 << numbers[0], 0, 0, (numbers[1], numbers[2]), &mut count);
    println!("{}", count - 1);
}
