//! Each call takes only one factor off.
//!
//! Symptom: a stack overflow when B is large, though the base case is right.
//! Cause shown: too deep

use std::io;

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1 % modulus;
    }
    power(base, exponent - 1, modulus) * base % modulus
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", power(numbers[0], numbers[1], numbers[2]));
}
