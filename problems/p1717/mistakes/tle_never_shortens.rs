//! It climbs to the root, but leaves the path as it was.
//!
//! Symptom: TLE on a long chain, which every question climbs again.
//! Cause shown: calls

use std::io::{self, BufWriter, Write};

fn root(parents: &[usize], member: usize) -> usize {
    let parent = parents[member];
    if parent == member {
        return member;
    }
    root(parents, parent)
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut parents: Vec<usize> = (0..=numbers[0]).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for line in numbers[2..].chunks(3) {
        let a = root(&parents, line[1]);
        let b = root(&parents, line[2]);
        if line[0] == 0 {
            parents[a] = b;
        } else {
            writeln!(out, "{}", if a == b { "YES" } else { "NO" })?;
        }
    }
    out.flush()
}
