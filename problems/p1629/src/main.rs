//! # 1629: 곱셈
//!
//! Print A^B mod C.
//!
//! Half of the factors give the same product as the other half:
//!
//! ```text
//! power(0)        = 1
//! power(b), even  = power(b / 2)²
//! power(b), odd   = power(b / 2)² × A
//! ```
//!
//! A remainder may be taken at any point. After each product it keeps both factors below 2^31, so
//! that the next fits 64 bits. There are O(log B) calls.

use std::io;

/// Returns the remainder when `base` to the power `exponent` is divided by `modulus`. `base` and
/// `modulus` must be from 1 to 2,147,483,647.
fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1 % modulus;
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
    let words: Vec<&str> = input.split_whitespace().collect();
    let base: u64 = words[0].parse().unwrap();
    let exponent: u64 = words[1].parse().unwrap();
    let modulus: u64 = words[2].parse().unwrap();
    println!("{}", power(base, exponent, modulus));
}
