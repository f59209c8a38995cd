//! # 2447: 별 찍기 - 10
//!
//! Print the Sierpinski carpet of size N, a power of three.
//! <https://www.acmicpc.net/problem/2447>
//!
//! The carpet of size 1 is a star. A larger one is eight carpets, each a third of its size,
//! around a blank square. So each of its rows is one row of the smaller carpet, repeated:
//!
//! ```text
//! size 3      size 9
//! ***         *** *** ***
//! * *         * * * * * *     top third:     row, row, row
//! ***         *** *** ***
//!
//!             ***     ***
//!             * *     * *     middle third:  row, blank, row
//!             ***     ***
//!
//!             *** *** ***
//!             * * * * * *     bottom third:  row, row, row
//!             *** *** ***
//! ```
//!
//! One recursive call paints the left third of a row, and the rest is copied from it.
//! Time is O(N²), the size of the output. Memory is O(N): only one row exists at a time.

use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

/// The statement stops at 2187. One write-up goes on to 6561, so this does too.
const SIZES: [usize; 8] = [3, 9, 27, 81, 243, 729, 2187, 6561];

/// Paints row `row` of the carpet of this `size` onto `line`, which is `size` wide.
fn paint(line: &mut [u8], size: usize, row: usize) {
    if size == 1 {
        line[0] = b'*';
        return;
    }
    let third = size / 3;
    let (left, rest) = line.split_at_mut(third);
    let (middle, right) = rest.split_at_mut(third);

    paint(left, third, row % third);
    if row / third == 1 {
        middle.fill(b' ');
    } else {
        middle.copy_from_slice(left);
    }
    right.copy_from_slice(left);
}

fn print_carpet(size: usize, out: &mut impl Write) -> io::Result<()> {
    let mut line = vec![b' '; size];
    for row in 0..size {
        paint(&mut line, size, row);
        out.write_all(&line)?;
        out.write_all(b"\n")?;
    }
    out.flush()
}

fn read_size(input: impl Read) -> Option<usize> {
    // `take` cuts off endless input, and U+FEFF is the mark that Windows may put first.
    let text = io::read_to_string(input.take(4096)).ok()?;
    let size = text.trim_start_matches('\u{feff}').trim().parse().ok()?;
    SIZES.contains(&size).then_some(size)
}

fn main() -> ExitCode {
    let Some(size) = read_size(io::stdin()) else {
        eprintln!("error: the input must be one number N, out of {SIZES:?}");
        return ExitCode::FAILURE;
    };
    // Writing costs more than painting, so write seldom and in large blocks.
    let mut out = BufWriter::with_capacity(256 * 1024, io::stdout().lock());
    match print_carpet(size, &mut out) {
        // A broken pipe only means that the reader, such as `head`, has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the carpet: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
