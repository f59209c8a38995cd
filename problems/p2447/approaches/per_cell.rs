//! Per cell: ask of each cell whether it is a star.
//!
//! A cell in the middle block is blank. Any other cell is whatever it is inside its own block,
//! which is a smaller carpet. Time is O(N² log N), and no grid is needed.

use std::io::{self, BufWriter, Write};

fn is_star(size: usize, row: usize, col: usize) -> bool {
    if size == 1 {
        return true;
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
