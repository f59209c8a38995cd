//! The canvas has a fixed size, taken from the largest N instead of the widest picture.
//!
//! Symptom: a panic from N = 26 on, which is 101 wide.

use std::io;

/// Draws picture `n`, with its top left corner at row and column `corner`.
fn draw(grid: &mut [Vec<char>], n: usize, corner: usize) {
    if n == 1 {
        grid[corner][corner] = '*';
        return;
    }
    let far = corner + 4 * (n - 1);
    for at in corner..=far {
        for (row, col) in [(corner, at), (far, at), (at, corner), (at, far)] {
            grid[row][col] = '*';
        }
    }
    draw(grid, n - 1, corner + 2);
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let n: usize = input.trim().parse().expect("N is a number");
    let side = 4 * n - 3;
    let mut grid = vec![vec![' '; 100]; 100];
    draw(&mut grid, n, 0);
    for line in &grid[..side] {
        println!("{}", String::from_iter(&line[..side]));
    }
}
