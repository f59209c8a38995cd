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

/// Returns the largest and the smallest result of going on from `value` through `rest`, with the +,
/// -, × and ÷ that `unused` counts.
fn extremes(value: i64, rest: &[i64], unused: &mut [i64]) -> (i64, i64) {
    if rest.is_empty() {
        return (value, value);
    }
    let next = rest[0];
    let (mut largest, mut smallest) = (i64::MIN, i64::MAX);
    let results = [value + next, value - next, value * next, value / next];
    for (operator, result) in results.into_iter().enumerate() {
        if unused[operator] > 0 {
            unused[operator] -= 1;
            let (high, low) = extremes(result, &rest[1..], unused);
            unused[operator] += 1;
            (largest, smallest) = (largest.max(high), smallest.min(low));
        }
    }
    (largest, smallest)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [_n, first, ref rest @ .., plus, minus, times, divide] = numbers[..] else {
        panic!("the input is N, the numbers, and four counts");
    };
    let (largest, smallest) = extremes(first, rest, &mut [plus, minus, times, divide]);
    println!("{largest}\n{smallest}");
}
