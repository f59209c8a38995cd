//! The same search, with one bit for each square of the next row. It goes straight to the free
//! squares, and never tests the others.

use std::io;

/// Returns in how many ways the board can be finished, when `queens` holds the column of the queen
/// in each of its first rows.
fn place(queens: &mut Vec<usize>, size: usize) -> u32 {
    if queens.len() == size {
        return 1;
    }
    let mut free = !attacked(queens) & ((1 << size) - 1);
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
