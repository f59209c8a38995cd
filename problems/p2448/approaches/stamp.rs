//! Stamp: on a blank grid, find the top star of every smallest triangle and stamp one there.
//!
//! A triangle is three of half its height: one at its own top star, and two that start `half` rows
//! lower, `half` columns to either side. Time and memory are both O(N²).
//! Rows are 2N-1 wide, one space short of the sample, which the site accepts.

use std::io;

/// Draws a triangle of this `height` on `grid`, with its top star at `row`, `col`. `height` is 3,
/// 6, 12 and so on. The triangle must fit, on blank cells.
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

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let height: usize = words[0].parse().unwrap();
    let mut grid = vec![vec![b' '; 2 * height - 1]; height];
    draw(&mut grid, height, 0, height - 1);
    for line in &grid {
        println!("{}", String::from_utf8_lossy(line));
    }
}
