//! Is too slow in the way that its input names.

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
fn queens(row: usize, dp: &mut Vec<usize>) -> u64 {
    let mut ways = u64::from(row == 20);
    for column in 0..20 {
        if (0..row).all(|r| dp[r] != column && dp[r].abs_diff(column) != row - r) {
            dp[row] = column;
            ways += queens(row + 1, dp);
        }
    }
    ways
}

fn copying(n: u32, list: Vec<u64>) -> u64 {
    if n == 0 {
        return black_box(list)[0];
    }
    copying(n - 1, list.clone()) + copying(n - 1, list.clone())
}

fn grumbling(n: u32) {
    eprintln!("{n}");
    (0..n).for_each(grumbling);
}

fn main() {
    match io::read_to_string(io::stdin()).unwrap().trim() {
        "forgetful" => println!("{}", forgetful(60, &mut vec![0; 5000])),
        "queens" => println!("{}", queens(0, &mut vec![0; 5000])),
        "copying" => println!("{}", copying(30, vec![1; 100_000])),
        _ => grumbling(40),
    }
}
