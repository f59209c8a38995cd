//! Answers `inputs/`. It has no recursion, so that it cannot share a fault with the solution:
//! the smallest triangles stand where Pascal's triangle has odd numbers, and by Lucas's theorem
//! C(n, k) is odd exactly when every bit of k is also set in n.

use std::io;

fn main() {
    let height: usize = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    for row in 0..height {
        let n = row / 3;
        let mut line = " ".repeat(height - 3 * (n + 1));
        for k in 0..=n {
            line += if k & n == k { ["  *   ", " * *  ", "***** "][row % 3] } else { "      " };
        }
        // As in the official sample, every row but the last is padded to 2N.
        let width = if row + 1 == height { 2 * height - 1 } else { 2 * height };
        println!("{:width$}", line.trim_end());
    }
}
