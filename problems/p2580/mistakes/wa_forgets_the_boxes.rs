//! It looks at the row and the column, but not at the box.
//!
//! Symptom: WA on a board with many blanks, where a digit comes twice in a box.

use std::io;

type Board = [[usize; 9]; 9];

/// Fills the blanks from cell `from` on, counted row by row, and tells whether that worked.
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
