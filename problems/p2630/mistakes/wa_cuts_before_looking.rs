//! The whole sheet is cut before its colour is looked at.
//!
//! Symptom: WA on a sheet of one colour, with four pieces instead of one.

use std::io;

/// The white and the blue pieces of the square whose top left corner is at `row`, `col`.
fn cut(sheet: &[Vec<usize>], size: usize, row: usize, col: usize) -> (u32, u32) {
    let colour = sheet[row][col];
    let is_plain = (row..row + size).all(|r| (col..col + size).all(|c| sheet[r][c] == colour));
    if size < sheet.len() && is_plain {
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
    let size = numbers[0];
    let sheet: Vec<Vec<usize>> = numbers[1..].chunks(size).map(|line| line.to_vec()).collect();
    let (white, blue) = cut(&sheet, size, 0, 0);
    println!("{white}\n{blue}");
}
