//! # 2667: 단지번호붙이기
//!
//! Count the groups of houses on a map, and the houses in each.
//!
//! ```text
//! fill(cell) = 0                                 if it is not an unmarked house
//! fill(cell) = 1 + fill(each of 4 neighbours)    otherwise, after marking it
//! ```
//!
//! The map gets a ring of empty cells, so a house always has four neighbours. Each house is marked
//! once and makes four calls, so time is O(N²).

use std::io;

const HOUSE: char = '1';
const MARKED: char = '#';

/// Marks the group of unmarked houses that holds the cell `row`, `col`, if any, and returns its
/// size; `map` has an empty border, so the input starts at 1, 1.
fn fill(map: &mut [Vec<char>], row: usize, col: usize) -> usize {
    if map[row][col] != HOUSE {
        return 0;
    }
    map[row][col] = MARKED;
    let mut houses = 1;
    for (row, col) in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)] {
        houses += fill(map, row, col);
    }
    houses
}

/// The map, with an empty border around it, so that no call steps off its edge.
fn with_border(lines: &[&str]) -> Vec<Vec<char>> {
    let side = lines.len() + 2;
    let mut map = vec![vec!['0'; side]; side];
    for (row, line) in lines.iter().enumerate() {
        for (col, digit) in line.chars().enumerate() {
            map[row + 1][col + 1] = digit;
        }
    }
    map
}

/// The size of each group, the smallest first.
fn group_sizes(map: &mut [Vec<char>]) -> Vec<usize> {
    let mut sizes = Vec::new();
    for row in 0..map.len() {
        for col in 0..map.len() {
            if map[row][col] == HOUSE {
                sizes.push(fill(map, row, col));
            }
        }
    }
    sizes.sort();
    sizes
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let lines: Vec<&str> = input.split_whitespace().skip(1).collect();
    let sizes = group_sizes(&mut with_border(&lines));
    println!("{}", sizes.len());
    for size in sizes {
        println!("{size}");
    }
}
