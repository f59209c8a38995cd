//! The recursion stops at size 3, and takes that whole block for stars.
//!
//! Symptom: WA at N = 3, in row 2. The large holes are right, and the smallest are missing.

use std::io::{self, BufWriter, Write};

fn is_star(size: usize, row: usize, col: usize) -> bool {
    if size == 3 {
        return true; // The mistake: only a carpet of size 1 is solid.
    }
    let third = size / 3;
    let in_middle = row / third == 1 && col / third == 1;
    !in_middle && is_star(third, row % third, col % third)
}

fn main() -> io::Result<()> {
    let size: usize = io::read_to_string(io::stdin())?.trim().parse().expect("N is a number");
    let mut out = BufWriter::new(io::stdout().lock());
    for row in 0..size {
        for col in 0..size {
            out.write_all(if is_star(size, row, col) { b"*" } else { b" " })?;
        }
        out.write_all(b"\n")?;
    }
    out.flush()
}
