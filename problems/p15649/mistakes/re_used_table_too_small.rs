//! The table of used numbers has 8 places, but is indexed from 1.
//!
//! Symptom: a panic whenever N is 8.

use std::io::{self, BufWriter, Write};

/// Prints every sequence of length `m` that starts with `chosen`.
fn extend(
    chosen: &mut Vec<usize>,
    used: &mut [bool],
    n: usize,
    m: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    if chosen.len() == m {
        let words: Vec<String> = chosen.iter().map(usize::to_string).collect();
        return writeln!(out, "{}", words.join(" "));
    }
    for number in 1..=n {
        if !used[number] {
            used[number] = true;
            chosen.push(number);
            extend(chosen, used, n, m, out)?;
            chosen.pop();
            used[number] = false;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    extend(&mut Vec::new(), &mut [false; 8], numbers[0], numbers[1], &mut out)?;
    out.flush()
}
