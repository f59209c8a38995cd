//! The base cases are those of a sequence that starts 1, 1.
//!
//! Symptom: WA at n = 0 only.

use std::io;

fn fib(n: u32) -> u32 {
    if n <= 2 {
        return 1;
    }
    fib(n - 1) + fib(n - 2)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let n: u32 = input.trim().parse().expect("N is a number");
    println!("{}", fib(n));
}
