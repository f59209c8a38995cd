//! # 27433: 팩토리얼 2
//!
//! Print N!, the product of 1 to N.
//!
//! The product of 1 to N is N times the product of 1 to N - 1, and an empty product is 1:
//!
//! ```text
//! factorial(0) = 1
//! factorial(n) = n × factorial(n - 1)
//! ```
//!
//! There are N + 1 calls. 13! no longer fits 32 bits, and 20! just fits 64.

use std::io;

/// Returns n!, the product of the numbers from 1 to `n`. `n` is at most 20.
fn factorial(n: u64) -> u64 {
    if n == 0 {
        return 1;
    }
    n * factorial(n - 1)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: u64 = words[0].parse().unwrap();
    println!("{}", factorial(n));
}
