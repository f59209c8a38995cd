//! # 14888: 연산자 끼워넣기
//!
//! Put operators between the numbers so that the result is largest, and smallest.
//!
//! With no numbers left, the value so far is the result. Otherwise each kind of operator that is
//! left joins the value to the next number:
//!
//! ```text
//! 8, [3, 2] -+- minus -> 5,  [2] --- times -> 10
//!            +- times -> 24, [2] --- minus -> 22
//! ```
//!
//! A call returns the largest and the smallest result below it. There are at most 25,200
//! arrangements.

use std::io;

/// Returns the largest and the smallest final result. `value` is the result so far, and `rest`
/// holds the task's remaining numbers. `unused` counts the remaining +, -, × and ÷, one for each of
/// them, and ends as it was.
fn extremes(value: i64, rest: &[i64], unused: &mut [i64]) -> (i64, i64) {
    if rest.is_empty() {
        return (value, value);
    }
    let next = rest[0];
    let results = [value + next, value - next, value * next, value / next];
    let mut largest = i64::MIN;
    let mut smallest = i64::MAX;
    for operator in 0..4 {
        if unused[operator] > 0 {
            unused[operator] -= 1;
            let (high, low) = extremes(results[operator], &rest[1..], unused);
            unused[operator] += 1;
            largest = largest.max(high);
            smallest = smallest.min(low);
        }
    }
    (largest, smallest)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let mut numbers: Vec<i64> = Vec::new();
    for word in &words[1..=n] {
        numbers.push(word.parse().unwrap());
    }
    let mut unused: Vec<i64> = Vec::new();
    for word in &words[n + 1..] {
        unused.push(word.parse().unwrap());
    }
    let (largest, smallest) = extremes(numbers[0], &numbers[1..], &mut unused);
    println!("{largest}");
    println!("{smallest}");
}
