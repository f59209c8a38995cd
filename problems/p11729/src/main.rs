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
//! That is 2^N - 1 moves, up to a million lines, so they are collected and printed at once.

use std::io;

/// Writes to `out` the fewest moves that take a tower of `disks` disks from peg `from` to peg `to`.
/// `spare` is the third peg. Any other disks must be larger than these.
fn move_tower(disks: u32, from: u8, to: u8, spare: u8, out: &mut String) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, spare, to, out);
    out.push_str(&format!("{from} {to}\n"));
    move_tower(disks - 1, spare, to, from, out);
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let disks: u32 = words[0].parse().unwrap();
    println!("{}", 2_u32.pow(disks) - 1);
    let mut out = String::new();
    move_tower(disks, 1, 3, 2, &mut out);
    print!("{out}");
}
