//! # 10994: 별 찍기 - 19
//!
//! Print N squares of stars, one inside the other.
//!
//! Picture 1 is a star. Picture n is an outline 4n - 3 wide, around picture n - 1, whose top left
//! corner lies two rows down and two columns in:
//!
//! ```text
//! *****
//! *   *      draw(2, corner) = the outline, then draw(1, corner + 2)
//! * * *
//! *   *
//! *****
//! ```
//!
//! Time and memory are O(N²), the size of the output.

use std::io;

/// Draws picture `n` on `grid`, with its top left star at row `corner` and column `corner`. The
/// picture must fit there, on blank cells.
fn draw(grid: &mut [Vec<char>], n: usize, corner: usize) {
    if n == 1 {
        grid[corner][corner] = '*';
        return;
    }
    let side = 4 * n - 3;
    let last = corner + side - 1;
    for step in 0..side {
        grid[corner][corner + step] = '*'; // top
        grid[last][corner + step] = '*'; // bottom
        grid[corner + step][corner] = '*'; // left
        grid[corner + step][last] = '*'; // right
    }
    draw(grid, n - 1, corner + 2);
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let side = 4 * n - 3;
    let mut grid = vec![vec![' '; side]; side];
    draw(&mut grid, n, 0);
    for line in &grid {
        println!("{}", String::from_iter(line));
    }
}
