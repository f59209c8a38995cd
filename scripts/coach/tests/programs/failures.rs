//! Recursions that fail in the way that the input names.

#![allow(unconditional_recursion, clippy::only_used_in_recursion)]

use std::{io, process, thread};

fn stuck(size: usize) {
    stuck(size / 3)
}

fn down(n: i64) {
    if n != 0 {
        down(n - 2)
    }
}

fn slice(rest: &[u8]) -> usize {
    rest.split_first().map_or(0, |(_, rest)| 1 + slice(rest))
}

#[rustfmt::skip]
fn below(n: u8) { if n != 0 { below(n - 2) } }

fn product(n: u8) -> u8 {
    if n == 0 {
        return 1;
    }
    n * product(n - 1)
}

fn ends(n: u8, how: fn()) {
    if n == 0 {
        how();
    }
    ends(n - 1, how)
}

fn main() {
    match io::read_to_string(io::stdin()).unwrap().trim() {
        "stuck" => stuck(3),
        "skips" => down(3),
        "deep" => down(6_000_000),
        "slice" => println!("{}", slice(&vec![0; 3_000_000])),
        "small" => down(slice(&[0, 0]) as i64),
        "below" => below(3),
        "product" => println!("{}", product(9)),
        "abort" => ends(2, || process::abort()),
        _ => ends(2, || thread::spawn(|| process::exit(0)).join().unwrap()),
    }
}
