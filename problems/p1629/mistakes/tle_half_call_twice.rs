//! It makes a call for each half, and so does all the work that halving should save.
//!
//! Symptom: TLE when B is large, with billions of calls.
//! Cause shown: repeat

use std::io;

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 1 {
        return base % modulus;
    }
    let half = exponent / 2;
    power(base, half, modulus) * power(base, exponent - half, modulus) % modulus
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", power(numbers[0], numbers[1], numbers[2]));
}
