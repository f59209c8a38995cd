//! It counts the terms from 1, with 0 and 1 as the first two, and makes up for that only above 1.
//!
//! Symptom: WA at n = 1 only.

use std::io;

fn fib(n: u32) -> u32 {
    if n <= 2 {
        return n / 2;
    }
    fib(n - 1) + fib(n - 2)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let n: u32 = input.trim().parse().expect("N is a number");
    println!("{}", fib(if n > 1 { n + 1 } else { n }));
}
