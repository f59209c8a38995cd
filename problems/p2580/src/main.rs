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

/// Returns whether the sudoku can be finished. If so, it fills every blank; if not, it leaves
/// `board` as it was. No digit on `board` may break a rule, and no cell before number `from` may be
/// blank.
fn solve(board: &mut [[usize; 9]; 9], from: usize) -> bool {
    let mut cell = from;
    while cell < 81 && board[cell / 9][cell % 9] != 0 {
        cell += 1;
    }
    if cell == 81 {
        return true;
    }
    let (row, col) = (cell / 9, cell % 9);
    // The blank cell itself holds 0, so 0 is always taken.
    let digits = taken(board, row, col);
    for (digit, &is_taken) in digits.iter().enumerate() {
        if !is_taken {
            board[row][col] = digit;
            if solve(board, cell + 1) {
                return true;
            }
        }
    }
    board[row][col] = 0;
    false
}

/// Returns, for each digit, whether it is in this cell's row, column or box.
fn taken(board: &[[usize; 9]; 9], row: usize, col: usize) -> [bool; 10] {
    let (box_top, box_left) = (row / 3 * 3, col / 3 * 3);
    let mut digits = [false; 10];
    for at in 0..9 {
        digits[board[row][at]] = true;
        digits[board[at][col]] = true;
        digits[board[box_top + at / 3][box_left + at % 3]] = true;
    }
    digits
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let mut board = [[0; 9]; 9];
    for (cell, word) in words.iter().enumerate() {
        board[cell / 9][cell % 9] = word.parse().unwrap();
    }
    solve(&mut board, 0);
    for line in board {
        let mut texts = Vec::new();
        for digit in line {
            texts.push(digit.to_string());
        }
        println!("{}", texts.join(" "));
    }
}
