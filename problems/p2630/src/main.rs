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

/// Returns how many white and how many blue pieces one square of `sheet` gives. Its top left cell
/// is at `row`, `col`. Its side is `size`, a power of two.
fn cut(sheet: &[Vec<u32>], size: usize, row: usize, col: usize) -> (u32, u32) {
    let colour = sheet[row][col];
    let mut is_one_colour = true;
    for down in 0..size {
        for across in 0..size {
            if sheet[row + down][col + across] != colour {
                is_one_colour = false;
            }
        }
    }
    if is_one_colour {
        return if colour == 0 { (1, 0) } else { (0, 1) };
    }

    let half = size / 2;
    let mut white = 0;
    let mut blue = 0;
    for (down, across) in [(0, 0), (0, half), (half, 0), (half, half)] {
        let (more_white, more_blue) = cut(sheet, half, row + down, col + across);
        white += more_white;
        blue += more_blue;
    }
    (white, blue)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let size: usize = words[0].parse().unwrap();
    let mut sheet = Vec::new();
    for row in 0..size {
        let mut line: Vec<u32> = Vec::new();
        for col in 0..size {
            line.push(words[1 + row * size + col].parse().unwrap());
        }
        sheet.push(line);
    }
    let (white, blue) = cut(&sheet, size, 0, 0);
    println!("{white}");
    println!("{blue}");
}
