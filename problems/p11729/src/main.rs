//! # 11729: 하노이 탑 이동 순서
//!
//! Move a tower of N disks from peg 1 to peg 3.
//!
//! The largest disk can move only when all the others lie on the spare peg. Getting them there,
//! and from there onto it again, is the same problem with one disk fewer:
//!
//! ```text
//! move_tower(0, ...)              nothing
//! move_tower(n, from, to, spare)  move_tower(n - 1, from, spare, to)
//!                                 one disk: from -> to
//!                                 move_tower(n - 1, spare, to, from)
//! ```
//!
//! That is 2^N - 1 moves, up to a million lines, so they go through a buffer.

use std::io::{self, BufWriter, Write};

/// Writes the fewest moves that take a tower of `disks` disks from peg `from` to peg `to`, with the
/// help of peg `spare`.
fn move_tower(disks: u32, from: u8, to: u8, spare: u8, out: &mut impl Write) -> io::Result<()> {
    if disks == 0 {
        return Ok(());
    }
    move_tower(disks - 1, from, spare, to, out)?;
    writeln!(out, "{from} {to}")?;
    move_tower(disks - 1, spare, to, from, out)
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let disks: u32 = input.trim().parse().expect("N is a number");
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{}", 2_u32.pow(disks) - 1)?;
    move_tower(disks, 1, 3, 2, &mut out)?;
    out.flush()
}
