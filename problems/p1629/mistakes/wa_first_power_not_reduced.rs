//! The base case is B = 1, and returns A as it is.
//!
//! Symptom: WA when B is 1 and A is at least C.

use std::io;

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 1 {
        return base;
    }
    let half = power(base, exponent / 2, modulus);
    let square = half * half % modulus;
    match exponent % 2 {
        0 => square,
        _ => square * base % modulus,
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", power(numbers[0], numbers[1], numbers[2]));
}
