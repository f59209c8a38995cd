//! The product is kept in 32 bits.
//!
//! Symptom: WA from N = 13 on. The judge builds without overflow checks, so it wraps in silence.
//! Cause shown: overflow

use std::io;

fn factorial(n: u32) -> u32 {
    if n == 0 {
        return 1;
    }
    n * factorial(n - 1)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let n: u32 = input.trim().parse().expect("N is a number");
    println!("{}", factorial(n));
}
