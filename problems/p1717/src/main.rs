//! # 1717: 집합의 표현
//!
//! Join sets, and tell whether two numbers are in the same one.
//!
//! A set is a tree of parents, and is known by its root. Finding the root flattens the path:
//!
//! ```text
//! before root(0)        after it
//! 0 -> 1 -> 2 -> 3      0 -> 3
//!                       1 -> 3
//!                       2 -> 3
//! ```
//!
//! One climb can be long, but m operations take O(m log n) in all.

use std::io;

/// Returns the root of the set that holds `member`. Makes that root the parent of every member on
/// the way. Following `parents` must lead to a root.
fn root(parents: &mut [usize], member: usize) -> usize {
    let parent = parents[member];
    if parent == member {
        return member;
    }
    parents[member] = root(parents, parent);
    parents[member]
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let m: usize = words[1].parse().unwrap();
    let mut parents: Vec<usize> = (0..=n).collect();
    let mut out = String::new();
    for line in 0..m {
        let kind = words[2 + 3 * line];
        let first: usize = words[3 + 3 * line].parse().unwrap();
        let second: usize = words[4 + 3 * line].parse().unwrap();
        let a = root(&mut parents, first);
        let b = root(&mut parents, second);
        if kind == "0" {
            parents[a] = b;
        } else {
            out.push_str(if a == b { "YES\n" } else { "NO\n" });
        }
    }
    print!("{out}");
}
