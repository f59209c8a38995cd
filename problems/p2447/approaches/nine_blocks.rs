//! Nine blocks: cut a blank square in nine, and draw a carpet in every block but the middle one.
//!
//! This is the statement turned straight into code. Time and memory are both O(N²).

use std::io;

/// Draws a carpet of this `size` on `grid`, with its top left star at `row`, `col`. `size` is 1, 3,
/// 9 and so on. The carpet must fit, on blank cells.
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

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let size: usize = words[0].parse().unwrap();
    let mut grid = vec![vec![b' '; size]; size];
    draw(&mut grid, size, 0, 0);
    for line in &grid {
        println!("{}", String::from_utf8_lossy(line));
    }
}
