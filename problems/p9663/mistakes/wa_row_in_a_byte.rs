//! The attacked squares are kept in 8 bits.
//!
//! That is enough for a chessboard. How wide is the largest board here?

use std::io;

/// In how many ways the board can be finished. `queens` holds a column for each row so far.
fn place(queens: &mut Vec<usize>, size: usize) -> u32 {
    if queens.len() == size {
        return 1;
    }
    let mut free = !u32::from(attacked(queens) as u8) & ((1 << size) - 1);
    let mut ways = 0;
    while free != 0 {
        let col = free.trailing_zeros() as usize;
        free -= 1 << col;
        queens.push(col);
        ways += place(queens, size);
        queens.pop();
    }
    ways
}

/// The squares of the next row that are attacked, with one bit for each column.
fn attacked(queens: &[usize]) -> u32 {
    let mut squares = 0;
    for (row, &col) in queens.iter().enumerate() {
        let (queen, distance) = (1 << col, queens.len() - row);
        squares |= queen | (queen << distance) | (queen >> distance);
    }
    squares
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let size: usize = input.trim().parse().expect("N is a number");
    println!("{}", place(&mut Vec::new(), size));
}
