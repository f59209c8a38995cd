//! # 2667: 단지번호붙이기
//!
//! Count the groups of houses on a map, and the houses in each.
//!
//! ```text
//! fill(cell) = 0                                 if it is not an unmarked house
//! fill(cell) = 1 + fill(each of 4 neighbours)    otherwise, after marking it
//! ```
//!
//! A house is `1`, and a marked house is `#`. The map gets a border of empty cells, so a house
//! always has four neighbours. Each house is marked once and makes four calls, so time is O(N²).

use std::io;

/// Marks this house and all that it can reach through unmarked houses, and returns how many. If the
/// cell is not an unmarked house, it returns 0. The border of `map` must have no houses.
fn fill(map: &mut [Vec<char>], row: usize, col: usize) -> usize {
    if map[row][col] != '1' {
        return 0;
    }
    map[row][col] = '#';
    let mut houses = 1;
    for (r, c) in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)] {
        houses += fill(map, r, c);
    }
    houses
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let mut map = vec![vec!['0'; n + 2]; n + 2];
    for (row, line) in words[1..].iter().enumerate() {
        for (col, digit) in line.chars().enumerate() {
            map[row + 1][col + 1] = digit;
        }
    }

    let mut sizes = Vec::new();
    for row in 1..=n {
        for col in 1..=n {
            if map[row][col] == '1' {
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
