//! # 2448: 별 찍기 - 11
//!
//! Print the Sierpinski triangle of height N, which is 3 times a power of two.
//! <https://www.acmicpc.net/problem/2448>
//!
//! The triangle of height 3 is given. A taller one is a triangle of half its height, centred
//! above two more. Give each a box twice as wide as it is high, and the boxes fit exactly:
//!
//! ```text
//! height 3      height 6
//! |  *   |         |  *   |
//! | * *  |         | * *  |        top half:     margin, row, margin
//! |***** |         |***** |
//!               |  *   |  *   |
//!               | * *  | * *  |    bottom half:  row, row
//!               |***** |***** |
//! ```
//!
//! So each row is one row of the smaller triangle, either centred or doubled.
//! Time is O(N²), the size of the output. Memory is O(N): one block of rows at a time.

use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

const HEIGHTS: [usize; 11] = [3, 6, 12, 24, 48, 96, 192, 384, 768, 1536, 3072];
const SMALLEST: [&[u8]; 3] = [b"  *   ", b" * *  ", b"***** "];

/// Writing costs more than painting, so rows are gathered and written in large blocks.
const BLOCK_SIZE: usize = 256 * 1024;

/// Paints row `row` of the triangle of this `height` onto `line`, which is blank and `2 * height`
/// wide.
fn paint(line: &mut [u8], height: usize, row: usize) {
    if height == 3 {
        line.copy_from_slice(SMALLEST[row]);
        return;
    }
    let half = height / 2;
    if row < half {
        let centre = &mut line[half..half + height];
        paint(centre, half, row);
    } else {
        let (left, right) = line.split_at_mut(height);
        paint(left, half, row - half);
        right.copy_from_slice(left);
    }
}

fn print_triangle(height: usize, out: &mut impl Write) -> io::Result<()> {
    let mut block = Vec::with_capacity(2 * BLOCK_SIZE);
    for row in 0..height {
        if block.len() >= BLOCK_SIZE {
            out.write_all(&block)?;
            block.clear();
        }
        let start = block.len();
        block.resize(start + 2 * height, b' ');
        paint(&mut block[start..], height, row);
        if row == height - 1 {
            block.pop(); // The official sample has no space after its last star.
        }
        block.push(b'\n');
    }
    out.write_all(&block)?;
    out.flush()
}

fn read_height(input: impl Read) -> Option<usize> {
    // `take` cuts off endless input, and U+FEFF is the mark that Windows may put first.
    let text = io::read_to_string(input.take(4096)).ok()?;
    let height = text.trim_start_matches('\u{feff}').trim().parse().ok()?;
    HEIGHTS.contains(&height).then_some(height)
}

fn main() -> ExitCode {
    let Some(height) = read_height(io::stdin()) else {
        eprintln!("error: the input must be one number N, out of {HEIGHTS:?}");
        return ExitCode::FAILURE;
    };
    match print_triangle(height, &mut io::stdout()) {
        // A broken pipe only means that the reader, such as `head`, has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the triangle: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
