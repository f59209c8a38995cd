//! Fails in the way that its input names. Each way looks like another one at first sight.

#![allow(unconditional_recursion)]

use std::hint::black_box;
use std::io;

/// It takes 0 for "not known yet", and every result is 0.
fn forgetful(n: usize, known: &mut [u64]) -> u64 {
    if n > 1 && known[n] == 0 {
        known[n] = black_box(forgetful(n - 1, known)) + forgetful(n - 2, known);
    }
    known[n]
}

/// Its board is called `dp`, and is no memo.
fn queens(row: usize, dp: &mut [usize]) -> u64 {
    let mut ways = u64::from(row == 20);
    for column in 0..20 {
        if (0..row).all(|r| dp[r] != column && dp[r].abs_diff(column) != row - r) {
            dp[row] = column;
            ways += queens(row + 1, dp);
        }
    }
    ways
}

fn pick(at: usize) -> u8 {
    [1, 2][at] + pick(at + 1)
}

/// It steps back by a sum that wraps around on purpose.
fn steps(at: usize) -> usize {
    match at {
        0 => 0,
        _ => 1 + steps(at + black_box(!0)),
    }
}

fn main() {
    match io::read_to_string(io::stdin()).unwrap().trim() {
        "forgetful" => println!("{}", forgetful(60, &mut [0; 5000])),
        "queens" => println!("{}", queens(0, &mut [0; 5000])),
        "negative" => println!("{}", pick(black_box(-5_i32) as usize)),
        "wrapping" => println!("{}", black_box(2_usize) + black_box(!0)),
        word => println!("{}", steps(word.len())),
    }
}
