//! Answers `inputs/`. It has no recursion, so that it cannot share a fault with the solution:
//! a cell is blank when its row and its column, written in base 3, have a 1 in the same place.

use std::io;

/// One bit for each base-3 digit of `number`, set where that digit is 1.
fn ones(number: usize) -> u32 {
    (0..9).filter(|&place| number / 3_usize.pow(place) % 3 == 1).map(|place| 1 << place).sum()
}

fn main() {
    let size: usize = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    let ones: Vec<u32> = (0..size).map(ones).collect();
    for row in &ones {
        let line: String = ones.iter().map(|col| if row & col == 0 { '*' } else { ' ' }).collect();
        println!("{line}");
    }
}
