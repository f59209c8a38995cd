//! The largest result so far starts at 0.
//!
//! Symptom: WA when every result is negative.

use std::io;

/// The largest and the smallest result. `stock` counts the +, -, × and ÷ that are left.
fn extremes(value: i64, rest: &[i64], stock: &mut [i64]) -> (i64, i64) {
    if rest.is_empty() {
        return (value, value);
    }
    let next = rest[0];
    let (mut largest, mut smallest) = (0, i64::MAX);
    let results = [value + next, value - next, value * next, value / next];
    for (operator, result) in results.into_iter().enumerate() {
        if stock[operator] > 0 {
            stock[operator] -= 1;
            let (high, low) = extremes(result, &rest[1..], stock);
            stock[operator] += 1;
            (largest, smallest) = (largest.max(high), smallest.min(low));
        }
    }
    (largest, smallest)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    let list = &numbers[1..=n];
    let mut stock = numbers[n + 1..].to_vec();
    let (largest, smallest) = extremes(list[0], &list[1..], &mut stock);
    println!("{largest}\n{smallest}");
}
