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
//! Time is O(N²), the size of the output. Memory is O(N): only one row exists at a time.

use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

const HEIGHTS: [usize; 11] = [3, 6, 12, 24, 48, 96, 192, 384, 768, 1536, 3072];
const SMALLEST: [&[u8]; 3] = [b"  *   ", b" * *  ", b"***** "];

/// Paints one row of the triangle of this height onto `line`: `2 * height` wide, and blank.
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
    let mut line = vec![b' '; 2 * height];
    for row in 0..height {
        line.fill(b' ');
        paint(&mut line, height, row);
        if row == height - 1 {
            line.pop(); // The official sample has no space after its last star.
        }
        out.write_all(&line)?;
        out.write_all(b"\n")?;
    }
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
    // Writing costs more than painting, so write seldom and in large blocks.
    let mut out = BufWriter::with_capacity(256 * 1024, io::stdout().lock());
    match print_triangle(height, &mut out) {
        // A broken pipe only means that the reader, such as `head`, has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the triangle: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
