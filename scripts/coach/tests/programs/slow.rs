//! Is too slow in the way that its input names.

use std::hint::black_box;
use std::io;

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
        "copying" => println!("{}", copying(30, vec![1; 100_000])),
        _ => grumbling(40),
    }
}
