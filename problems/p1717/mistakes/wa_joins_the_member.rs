//! It gives a itself a new parent, and not the root of its set.
//!
//! Symptom: WA when a has been joined before: the rest of its set is left behind.

use std::io::{self, BufWriter, Write};

fn root(parents: &mut [usize], member: usize) -> usize {
    let parent = parents[member];
    if parent == member {
        return member;
    }
    parents[member] = root(parents, parent);
    parents[member]
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut parents: Vec<usize> = (0..=numbers[0]).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for line in numbers[2..].chunks(3) {
        let a = root(&mut parents, line[1]);
        let b = root(&mut parents, line[2]);
        if line[0] == 0 {
            parents[line[1]] = b;
        } else {
            writeln!(out, "{}", if a == b { "YES" } else { "NO" })?;
        }
    }
    out.flush()
}
