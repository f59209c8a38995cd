//! The count is added up as an `f32`, because `powi` was at hand.
//!
//! Symptom: WA in the last digits of large answers: an `f32` is exact only up to 2^24.

use std::io;

/// How many cells of a grid of this size are visited before `row`, `col`.
fn before(size: u32, row: u32, col: u32) -> f32 {
    if size == 1 {
        return 0.0;
    }
    let half = size / 2;
    let quarter = 2 * (row / half) + col / half;
    quarter as f32 * (half as f32).powi(2) + before(half, row % half, col % half)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", before(1 << numbers[0], numbers[1], numbers[2]));
}
