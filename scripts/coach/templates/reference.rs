//! The plainest solution that you can trust, even a brute force. It gives the right answer for
//! every input that has no `.out` file.
//!
//! If it is too slow for large inputs, write `reference-size = 10` under `[package.metadata]` in
//! Cargo.toml. It is then asked only about generated inputs up to that SIZE.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();

    // Print the answer here, and delete the next line.
    todo!("fill in reference.rs, to answer {} words of input", words.len());
}
