//! It follows the rules, and remembers nothing.
//!
//! Symptom: TLE on `20 20 20`, with billions of calls.
//! Cause shown: repeat

use std::io::{self, BufWriter, Write};

fn w(a: i32, b: i32, c: i32) -> i32 {
    if a <= 0 || b <= 0 || c <= 0 {
        return 1;
    }
    if a > 20 || b > 20 || c > 20 {
        return w(20, 20, 20);
    }
    if a < b && b < c {
        w(a, b, c - 1) + w(a, b - 1, c - 1) - w(a, b - 1, c)
    } else {
        w(a - 1, b, c) + w(a - 1, b - 1, c) + w(a - 1, b, c - 1) - w(a - 1, b - 1, c - 1)
    }
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for query in numbers.chunks(3).take_while(|&query| query != [-1, -1, -1]) {
        let (a, b, c) = (query[0], query[1], query[2]);
        writeln!(out, "w({a}, {b}, {c}) = {}", w(a, b, c))?;
    }
    out.flush()
}
