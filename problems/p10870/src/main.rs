//! # 10870: 피보나치 수 5
//!
//! Print the n-th Fibonacci number.
//!
//! ```text
//! fib(0) = 0                                fib(3)
//! fib(1) = 1                               /      \
//! fib(n) = fib(n - 1) + fib(n - 2)     fib(2)    fib(1)
//!                                      /    \
//!                                  fib(1)  fib(0)
//! ```
//!
//! Each step of n makes about 1.6 times as many calls: 21,891 for n = 20.

use std::io;

/// Returns the Fibonacci number F(`n`). `n` is from 0 to 20.
fn fib(n: u32) -> u32 {
    if n < 2 {
        return n;
    }
    fib(n - 1) + fib(n - 2)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: u32 = words[0].parse().unwrap();
    println!("{}", fib(n));
}
