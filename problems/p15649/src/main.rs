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

use std::io;

/// Writes to `out` every sequence of the task that starts with `chosen`. `chosen` must be the start
/// of such a sequence. Leaves `chosen` as it was.
fn extend(chosen: &mut Vec<usize>, n: usize, m: usize, out: &mut String) {
    if chosen.len() == m {
        let mut texts = Vec::new();
        for number in chosen.iter() {
            texts.push(number.to_string());
        }
        out.push_str(&format!("{}\n", texts.join(" ")));
        return;
    }
    for number in 1..=n {
        if !chosen.contains(&number) {
            chosen.push(number);
            extend(chosen, n, m, out);
            chosen.pop();
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let m: usize = words[1].parse().unwrap();
    let mut chosen = Vec::new();
    let mut out = String::new();
    extend(&mut chosen, n, m, &mut out);
    print!("{out}");
}
