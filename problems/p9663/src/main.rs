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

/// Returns how many ways there are to finish the board. `queens` holds the columns of the queens in
/// the first rows, and none may attack another. Leaves `queens` as it was.
fn place(queens: &mut Vec<usize>, size: usize) -> u32 {
    if queens.len() == size {
        return 1;
    }
    let columns = attacked(queens);
    let mut ways = 0;
    for (col, &is_attacked) in columns[..size].iter().enumerate() {
        if !is_attacked {
            queens.push(col);
            ways += place(queens, size);
            queens.pop();
        }
    }
    ways
}

/// Returns, for each column, whether `queens` attack it in the next row.
fn attacked(queens: &[usize]) -> [bool; 14] {
    let mut columns = [false; 14];
    for (row, &col) in queens.iter().enumerate() {
        let distance = queens.len() - row;
        columns[col] = true;
        if col + distance < 14 {
            columns[col + distance] = true;
        }
        if col >= distance {
            columns[col - distance] = true;
        }
    }
    columns
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let size: usize = words[0].parse().unwrap();
    let mut queens = Vec::new();
    println!("{}", place(&mut queens, size));
}
