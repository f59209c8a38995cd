//! # 1074: Z
//!
//! Find a cell's place in the Z-shaped order of a 2^N by 2^N grid.
//!
//! ```text
//! +---+---+
//! | 0 | 1 |     Before a cell in quarter q come q whole quarters,
//! +---+---+     and then the cells that are before it in its own.
//! | 2 | 3 |
//! +---+---+     before(size, cell) = q × half² + before(half, cell within its quarter)
//! ```
//!
//! Only one quarter is entered, so there are N + 1 calls.

use std::io;

/// Returns how many cells are visited before `row`, `col`, in a grid of `size` by `size` cells.
fn before(size: u32, row: u32, col: u32) -> u32 {
    if size == 1 {
        return 0;
    }
    let half = size / 2;
    let quarter = 2 * (row / half) + col / half;
    quarter * half * half + before(half, row % half, col % half)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [n, row, col] = numbers[..] else { panic!("the input is N, r and c") };
    println!("{}", before(1 << n, row, col));
}
