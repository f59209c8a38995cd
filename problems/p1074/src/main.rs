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

/// Returns how many cells are visited before the cell at `row`, `col`. The grid has `size` rows,
/// and `size` is a power of two. The cell must be inside it.
fn before(size: u32, row: u32, col: u32) -> u32 {
    if size == 1 {
        return 0;
    }
    let half = size / 2;
    // `row / half` is 0 in the top half, and 1 in the bottom half.
    let quarter = 2 * (row / half) + col / half;
    quarter * half * half + before(half, row % half, col % half)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: u32 = words[0].parse().unwrap();
    let row: u32 = words[1].parse().unwrap();
    let col: u32 = words[2].parse().unwrap();
    println!("{}", before(2_u32.pow(n), row, col));
}
