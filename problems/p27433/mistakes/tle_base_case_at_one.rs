//! The base case is 1, and the input may be 0.
//!
//! Symptom: TLE at N = 0. The optimiser turns these calls into a loop, so the stack never fills.
//! Cause shown: overflow, base case

use std::io;

fn factorial(n: u64) -> u64 {
    if n == 1 {
        return 1;
    }
    n * factorial(n - 1)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let n: u64 = input.trim().parse().expect("N is a number");
    println!("{}", factorial(n));
}
