//! # 9663: N-Queen
//!
//! Count the ways to put N queens on an N by N board, with none attacking another.
//!
//! Each row holds one queen, so a board is a list of columns. A full list is one way. A shorter
//! one is continued on each square of the next row that is not attacked:
//!
//! ```text
//! . Q . .     queens = [1, 3]
//! . . . Q
//! ? x x x     only column 0 is worth a call
//! ```
//!
//! Along a rising diagonal, row + col stays the same, and along a falling one, row - col does. So
//! three tables tell at once whether a square is attacked.

use std::io;

/// Which lines hold a queen.
#[derive(Default)]
struct Taken {
    column: [bool; 14],
    rising: [bool; 27],
    falling: [bool; 27],
}

/// In how many ways the board can be finished. `queens` holds a column for each row so far.
fn place(queens: &mut Vec<usize>, size: usize, taken: &mut Taken) -> u32 {
    assert!(size <= 14, "the tables are too short");
    let row = queens.len();
    if row >= size {
        return 1;
    }
    let mut ways = 0;
    for col in 0..size {
        let rising = row + col;
        let falling = row + size - 1 - col;
        // Unlike `||`, `|` reads all three and then decides once, which is faster here.
        if taken.column[col] | taken.rising[rising] | taken.falling[falling] {
            continue;
        }
        taken.column[col] = true;
        taken.rising[rising] = true;
        taken.falling[falling] = true;
        queens.push(col);
        ways += place(queens, size, taken);
        queens.pop();
        taken.column[col] = false;
        taken.rising[rising] = false;
        taken.falling[falling] = false;
    }
    ways
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let size: usize = input.trim().parse().expect("N is a number");
    println!("{}", place(&mut Vec::new(), size, &mut Taken::default()));
}
