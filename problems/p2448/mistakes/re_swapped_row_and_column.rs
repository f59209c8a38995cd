//! The apex is passed as (column, row) where `draw` takes (row, column).
//!
//! Symptom: a panic, "index out of bounds", already at N = 3. The grid is about twice as wide
//! as it is high, so a column does not fit where a row belongs.

use std::io::{self, BufWriter, Write};

fn draw(grid: &mut [Vec<u8>], height: usize, row: usize, col: usize) {
    if height == 3 {
        grid[row][col] = b'*';
        grid[row + 1][col - 1..=col + 1].copy_from_slice(b"* *");
        grid[row + 2][col - 2..=col + 2].copy_from_slice(b"*****");
        return;
    }
    let half = height / 2;
    draw(grid, half, row, col);
    draw(grid, half, row + half, col - half);
    draw(grid, half, row + half, col + half);
}

fn main() -> io::Result<()> {
    let height: usize = io::read_to_string(io::stdin())?.trim().parse().expect("N is a number");
    let mut grid = vec![vec![b' '; 2 * height - 1]; height];
    draw(&mut grid, height, height - 1, 0); // The mistake.

    let mut out = BufWriter::new(io::stdout().lock());
    for line in grid {
        out.write_all(&line)?;
        out.write_all(b"\n")?;
    }
    out.flush()
}
