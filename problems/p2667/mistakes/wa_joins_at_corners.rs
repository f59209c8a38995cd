//! It also floods the cells that only touch at a corner.
//!
//! Symptom: WA when two groups meet at a corner.

use std::io;

const HOUSE: char = '1';
const MARKED: char = '#';

/// Marks the new houses that can be reached from this cell, and counts them.
fn fill(map: &mut [Vec<char>], row: usize, col: usize) -> usize {
    if map[row][col] != HOUSE {
        return 0;
    }
    map[row][col] = MARKED;
    let mut houses = 1;
    for row in row - 1..=row + 1 {
        for col in col - 1..=col + 1 {
            houses += fill(map, row, col);
        }
    }
    houses
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let lines: Vec<&str> = input.split_whitespace().skip(1).collect();
    let n = lines.len();
    let mut map = vec![vec!['0'; n + 2]; n + 2];
    for (row, line) in lines.iter().enumerate() {
        for (col, digit) in line.chars().enumerate() {
            map[row + 1][col + 1] = digit;
        }
    }

    let mut sizes = Vec::new();
    for row in 1..=n {
        for col in 1..=n {
            if map[row][col] == HOUSE {
                sizes.push(fill(&mut map, row, col));
            }
        }
    }
    sizes.sort();
    println!("{}", sizes.len());
    for size in sizes {
        println!("{size}");
    }
}
