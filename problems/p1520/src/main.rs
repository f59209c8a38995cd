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

/// Returns how many downhill paths lead from `row`, `col` to the bottom right cell, and may add to
/// `memo`, which holds only right counts.
fn paths(map: &[Vec<u32>], memo: &mut [Vec<Option<u32>>], row: usize, col: usize) -> u32 {
    let (rows, cols) = (map.len(), map[0].len());
    if (row, col) == (rows - 1, cols - 1) {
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
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [m, n, ref heights @ ..] = numbers[..] else { panic!("the input starts with M and N") };
    let (rows, cols) = (m as usize, n as usize);
    let map: Vec<Vec<u32>> = heights.chunks(cols).map(|line| line.to_vec()).collect();
    let mut memo = vec![vec![None; cols]; rows];
    println!("{}", paths(&map, &mut memo, 0, 0));
}
