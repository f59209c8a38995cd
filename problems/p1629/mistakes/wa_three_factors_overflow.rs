//! For an odd exponent it multiplies three factors before it takes the remainder.
//!
//! Symptom: WA when A and C are large, where the product passes 64 bits.
//! Cause shown: overflow

use std::io;

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1 % modulus;
    }
    let half = power(base, exponent / 2, modulus);
    let square = half * half % modulus;
    match exponent % 2 {
        0 => square,
        _ => half * half * base % modulus,
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", power(numbers[0], numbers[1], numbers[2]));
}
