//! The number of moves is worked out in 16 bits.
//!
//! Symptom: WA in the first line, from N = 17 on.
//! Cause shown: overflow

use std::io::{self, BufWriter, Write};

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
    writeln!(out, "{}", 2_u16.pow(disks) - 1)?;
    move_tower(disks, 1, 3, 2, &mut out)?;
    out.flush()
}
