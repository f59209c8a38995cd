//! # 9663: N-Queen
//!
//! Count the ways to put N queens on an N by N board, with none attacking another.
//!
//! Each row holds one queen, so a board is a list of columns. A full list is one way. A shorter
//! one is continued on each square of the next row that is not attacked:
//!
//! ```text
//! . Q . .     queens = [1, 3]
//! . . . Q
//! ? x x x     only column 0 is worth a call
//! ```
//!
//! A queen that stands d rows higher attacks three squares of a row: the one in her own column, and
//! those d columns to each side of it.

use std::io;

const LARGEST_SIZE: usize = 14;

/// Returns in how many ways the board can be finished, when `queens` holds the column of the queen
/// in each of its first rows.
fn place(queens: &mut Vec<usize>, size: usize) -> u32 {
    if queens.len() == size {
        return 1;
    }
    let attacked = attacked(queens);
    let mut ways = 0;
    for col in (0..size).filter(|&col| !attacked[col]) {
        queens.push(col);
        ways += place(queens, size);
        queens.pop();
    }
    ways
}

/// Which squares of the next row are attacked. It is twice as long as a row can be, so that a
/// diagonal may run off the right edge.
fn attacked(queens: &[usize]) -> [bool; 2 * LARGEST_SIZE] {
    let mut attacked = [false; 2 * LARGEST_SIZE];
    for (row, &col) in queens.iter().enumerate() {
        let distance = queens.len() - row;
        attacked[col] = true;
        attacked[col + distance] = true;
        if col >= distance {
            attacked[col - distance] = true;
        }
    }
    attacked
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let size: usize = input.trim().parse().expect("N is a number");
    println!("{}", place(&mut Vec::new(), size));
}
