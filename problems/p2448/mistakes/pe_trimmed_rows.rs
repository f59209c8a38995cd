//! The spaces after each row's last star are trimmed.
//!
//! Symptom: PE, though the picture looks perfect on a terminal. The site forgives one space
//! at the end of a row, and no more.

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
    draw(&mut grid, height, 0, height - 1);

    let mut out = BufWriter::new(io::stdout().lock());
    for line in grid {
        out.write_all(line.trim_ascii_end())?; // The mistake.
        out.write_all(b"\n")?;
    }
    out.flush()
}
