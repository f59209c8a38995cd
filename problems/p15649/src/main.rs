//! # 15649: N과 M (1)
//!
//! Print every sequence of M different numbers from 1 to N.
//!
//! A full sequence is printed. A shorter one is continued with each number that it lacks:
//!
//! ```text
//! [] -+- [1] -+- [1, 2]
//!     |       +- [1, 3]      choose a number,
//!     +- [2] -+- [2, 1]      call to fill the rest,
//!     |       +- [2, 3]      undo the choice
//!     +- [3] ...
//! ```
//!
//! Trying small numbers first gives dictionary order. There are at most 8! lines.

use std::io::{self, BufWriter, Write};

/// Writes every sequence of `m` different numbers from 1 to `n` that starts with `chosen`, and
/// leaves `chosen` as it was.
fn extend(chosen: &mut Vec<usize>, n: usize, m: usize, out: &mut impl Write) -> io::Result<()> {
    if chosen.len() == m {
        let words: Vec<String> = chosen.iter().map(usize::to_string).collect();
        return writeln!(out, "{}", words.join(" "));
    }
    for number in 1..=n {
        if !chosen.contains(&number) {
            chosen.push(number);
            extend(chosen, n, m, out)?;
            chosen.pop();
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [n, m] = numbers[..] else { panic!("the input is N and M") };
    let mut out = BufWriter::new(io::stdout().lock());
    extend(&mut Vec::new(), n, m, &mut out)?;
    out.flush()
}
