//! The memo uses 0 for "not known yet", so a cell with no paths is worked out again each time.
//!
//! Symptom: TLE where a great many paths end nowhere.
//! Cause shown: repeat

use std::io;

fn paths(map: &[Vec<u32>], memo: &mut [Vec<u32>], row: usize, col: usize) -> u32 {
    let (rows, cols) = (map.len(), map[0].len());
    if (row, col) == (rows - 1, cols - 1) {
        return 1;
    }
    if memo[row][col] != 0 {
        return memo[row][col];
    }
    // One less than 0 wraps around to a huge number, which is off the map too.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let mut count = 0;
    for (r, c) in [(up, col), (row, col + 1), (row + 1, col), (row, left)] {
        if r < rows && c < cols && map[r][c] < map[row][col] {
            count += paths(map, memo, r, c);
        }
    }
    memo[row][col] = count;
    count
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, cols) = (numbers[0] as usize, numbers[1] as usize);
    let map: Vec<Vec<u32>> = numbers[2..].chunks(cols).map(|line| line.to_vec()).collect();
    let mut memo = vec![vec![0; cols]; rows];
    println!("{}", paths(&map, &mut memo, 0, 0));
}
