//! Per cell: ask of each cell whether it is a star.
//!
//! Cut the carpet into blocks of 3 by 3 cells. The middle cell of each is blank. Shrink each block
//! to one cell, and you get the next smaller carpet, which tells whether the whole block is blank.
//! Time is O(N² log N), and no grid is needed.

use std::io::{self, BufWriter, Write};

/// Returns whether the cell at `row`, `col` is a star in the carpet of this `size`.
fn is_star(size: usize, row: usize, col: usize) -> bool {
    if size == 1 {
        return true;
    }
    let in_middle = row % 3 == 1 && col % 3 == 1;
    !in_middle && is_star(size / 3, row / 3, col / 3)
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
