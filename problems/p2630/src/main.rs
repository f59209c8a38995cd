//! # 2630: 색종이 만들기
//!
//! Cut a sheet into squares of one colour, and count the white and the blue ones.
//!
//! ```text
//! 1 1 | 0 0
//! 1 1 | 0 0      a square of one colour:  one piece of that colour
//! ----+----      any other square:        the pieces of its four quarters, added up
//! 0 0 | 1 0
//! 0 0 | 1 1
//! ```
//!
//! A single cell has one colour, so it needs no base case of its own. Each level looks at each
//! cell at most once, so time is O(N² log N).

use std::io;

/// Returns how many white and how many blue pieces come from the square of this `size` whose top
/// left cell is at `row`, `col`.
fn cut(sheet: &[Vec<usize>], size: usize, row: usize, col: usize) -> (u32, u32) {
    let colour = sheet[row][col];
    let is_plain = (row..row + size).all(|r| (col..col + size).all(|c| sheet[r][c] == colour));
    if is_plain {
        return if colour == 0 { (1, 0) } else { (0, 1) };
    }
    let half = size / 2;
    let (mut white, mut blue) = (0, 0);
    for (down, across) in [(0, 0), (0, half), (half, 0), (half, half)] {
        let pieces = cut(sheet, half, row + down, col + across);
        white += pieces.0;
        blue += pieces.1;
    }
    (white, blue)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [size, ref cells @ ..] = numbers[..] else { panic!("the input starts with N") };
    let sheet: Vec<Vec<usize>> = cells.chunks(size).map(|line| line.to_vec()).collect();
    let (white, blue) = cut(&sheet, size, 0, 0);
    println!("{white}\n{blue}");
}
