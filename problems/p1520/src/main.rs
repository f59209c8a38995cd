//! # 1520: 내리막 길
//!
//! Count the paths that go downhill from the top left cell to the bottom right one.
//!
//! ```text
//! paths(goal) = 1
//! paths(cell) = the sum of paths(neighbour), over its lower neighbours
//! ```
//!
//! The memo tells "no paths", `Some(0)`, from "not known yet", `None`. Each cell is worked out
//! once, so time is O(M × N).

use std::io;

/// Returns how many downhill paths lead from `row`, `col` to the last cell. Every count in `memo`
/// must be correct. Saves new counts in `memo`.
fn paths(map: &[Vec<u32>], memo: &mut [Vec<Option<u32>>], row: usize, col: usize) -> u32 {
    let (rows, cols) = (map.len(), map[0].len());
    if row == rows - 1 && col == cols - 1 {
        return 1;
    }
    if let Some(known) = memo[row][col] {
        return known;
    }
    // One less than 0 wraps around to a huge number, which is off the map too.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let mut count = 0;
    for (r, c) in [(up, col), (row, col + 1), (row + 1, col), (row, left)] {
        if r < rows && c < cols && map[r][c] < map[row][col] {
            count += paths(map, memo, r, c);
        }
    }
    memo[row][col] = Some(count);
    count
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let rows: usize = words[0].parse().unwrap();
    let cols: usize = words[1].parse().unwrap();
    let mut map = Vec::new();
    for row in 0..rows {
        let mut line: Vec<u32> = Vec::new();
        for col in 0..cols {
            line.push(words[2 + row * cols + col].parse().unwrap());
        }
        map.push(line);
    }
    let mut memo = vec![vec![None; cols]; rows];
    println!("{}", paths(&map, &mut memo, 0, 0));
}
