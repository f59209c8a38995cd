//! # 1717: 집합의 표현
//!
//! Join sets, and tell whether two numbers are in the same one.
//!
//! A set is a tree of parents, and is known by its root. Finding the root flattens the path:
//!
//! ```text
//! 0 -> 1 -> 2 -> 3      root(0)      0 -> 3
//!                      --------->    1 -> 3
//!                                    2 -> 3
//! ```
//!
//! One climb can be long, but m operations take O(m log n) in all.

use std::io::{self, BufWriter, Write};

/// Returns the root of the set that holds `member`, and makes that root the parent of each member
/// on the way to it.
fn root(parents: &mut [usize], member: usize) -> usize {
    let parent = parents[member];
    if parent == member {
        return member;
    }
    parents[member] = root(parents, parent);
    parents[member]
}

/// `commands` has three numbers for each line of the input.
fn answer(n: usize, commands: &[usize], out: &mut impl Write) -> io::Result<()> {
    let mut parents: Vec<usize> = (0..=n).collect();
    for line in commands.chunks(3) {
        let (kind, first, second) = (line[0], line[1], line[2]);
        let a = root(&mut parents, first);
        let b = root(&mut parents, second);
        if kind == 0 {
            parents[a] = b;
        } else {
            writeln!(out, "{}", if a == b { "YES" } else { "NO" })?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [n, _m, ref commands @ ..] = numbers[..] else { panic!("the input starts with n and m") };
    let mut out = BufWriter::new(io::stdout().lock());
    answer(n, commands, &mut out)?;
    out.flush()
}
