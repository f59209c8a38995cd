//! The grid has a fixed size, made square from the largest N. A row needs 2N-1 columns.
//!
//! Symptom: it passes the sample and every N up to 1536, then panics at 3072 with an index
//! outside the grid.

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
    let mut grid = vec![vec![b' '; 3072]; 3072]; // The mistake.
    draw(&mut grid, height, 0, height - 1);

    let mut out = BufWriter::new(io::stdout().lock());
    for line in &grid[..height] {
        out.write_all(&line[..2 * height - 1])?;
        out.write_all(b"\n")?;
    }
    out.flush()
}
