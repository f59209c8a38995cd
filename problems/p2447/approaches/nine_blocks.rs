//! Nine blocks: cut a blank square in nine, and draw a carpet in every block but the middle one.
//!
//! This is the statement turned straight into code. Time and memory are both O(N²).

use std::io::{self, BufWriter, Write};

/// Draws the stars of a carpet of this `size` on `grid`, with its top left corner at `row`, `col`.
fn draw(grid: &mut [Vec<u8>], size: usize, row: usize, col: usize) {
    if size == 1 {
        grid[row][col] = b'*';
        return;
    }
    let third = size / 3;
    for down in 0..3 {
        for across in 0..3 {
            if (down, across) != (1, 1) {
                draw(grid, third, row + down * third, col + across * third);
            }
        }
    }
}

fn main() -> io::Result<()> {
    let size: usize = io::read_to_string(io::stdin())?.trim().parse().expect("N is a number");
    let mut grid = vec![vec![b' '; size]; size];
    draw(&mut grid, size, 0, 0);

    let mut out = BufWriter::new(io::stdout().lock());
    for line in grid {
        out.write_all(&line)?;
        out.write_all(b"\n")?;
    }
    out.flush()
}
