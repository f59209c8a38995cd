//! The moves are collected in a list of fixed size, so that their number can be printed first.
//!
//! Symptom: a panic from N = 10 on, which has 1,023 moves.

use std::io::{self, BufWriter, Write};

fn move_tower(disks: u32, from: u8, to: u8, spare: u8, moves: &mut [(u8, u8)], count: &mut usize) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, spare, to, moves, count);
    moves[*count] = (from, to);
    *count += 1;
    move_tower(disks - 1, spare, to, from, moves, count);
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let disks: u32 = input.trim().parse().expect("N is a number");
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut moves, mut count) = ([(0, 0); 1000], 0);
    move_tower(disks, 1, 3, 2, &mut moves, &mut count);
    writeln!(out, "{count}")?;
    for (from, to) in &moves[..count] {
        writeln!(out, "{from} {to}")?;
    }
    out.flush()
}
