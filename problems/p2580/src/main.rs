//! # 2580: 스도쿠
//!
//! Finish a sudoku.
//!
//! A board with no blank left is finished. Otherwise its first blank gets each digit that fits,
//! until the rest can be finished too:
//!
//! ```text
//! solve(blank):  for each digit that fits
//!                    write it
//!                    if solve(next blank), succeed and leave it there
//!                blank the cell again, and fail
//! ```
//!
//! The worst case is exponential, but most wrong digits lead to a dead end within a few cells.

use std::io;

type Board = [[usize; 9]; 9];

/// Fills the blanks from cell `from` on (counted row by row, from 0) and returns true, or leaves
/// `board` as it was and returns false.
fn solve(board: &mut Board, from: usize) -> bool {
    let Some(cell) = (from..81).find(|cell| board[cell / 9][cell % 9] == 0) else {
        return true;
    };
    let (row, col) = (cell / 9, cell % 9);
    let taken = taken(board, row, col);
    for digit in (1..=9).filter(|&digit| !taken[digit]) {
        board[row][col] = digit;
        if solve(board, cell + 1) {
            return true;
        }
    }
    board[row][col] = 0;
    false
}

/// Which digits stand in this cell's row, column or box.
fn taken(board: &Board, row: usize, col: usize) -> [bool; 10] {
    let mut taken = [false; 10];
    for at in 0..9 {
        taken[board[row][at]] = true;
        taken[board[at][col]] = true;
        taken[board[row / 3 * 3 + at / 3][col / 3 * 3 + at % 3]] = true;
    }
    taken
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut board = [[0; 9]; 9];
    for (cell, word) in input.split_whitespace().enumerate() {
        board[cell / 9][cell % 9] = word.parse().expect("a cell is a digit");
    }
    solve(&mut board, 0);
    for row in board {
        println!("{}", row.map(|digit| digit.to_string()).join(" "));
    }
}
