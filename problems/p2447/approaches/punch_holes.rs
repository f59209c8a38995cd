//! Punch holes: start from solid stars, and blank the holes of each size in turn.
//!
//! Holes of one size lie where a middle third of the rows crosses a middle third of the columns.
//! A loop over the sizes replaces the recursion. Time is O(N² log N), and memory O(N²).

use std::io::{self, BufWriter, Write};

fn punch(grid: &mut [Vec<u8>], hole: usize) {
    for band in grid.chunks_mut(3 * hole) {
        for line in &mut band[hole..2 * hole] {
            for block in line.chunks_mut(3 * hole) {
                block[hole..2 * hole].fill(b' ');
            }
        }
    }
}

fn main() -> io::Result<()> {
    let size: usize = io::read_to_string(io::stdin())?.trim().parse().expect("N is a number");
    let mut grid = vec![vec![b'*'; size]; size];
    let mut hole = 1;
    while hole < size {
        punch(&mut grid, hole);
        hole *= 3;
    }

    let mut out = BufWriter::new(io::stdout().lock());
    for line in grid {
        out.write_all(&line)?;
        out.write_all(b"\n")?;
    }
    out.flush()
}
