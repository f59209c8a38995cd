//! The tree has only 2N places.
//!
//! Symptom: a panic at N = 6, whose last node is number 13.

use std::io::{self, BufWriter, Write};

fn build(tree: &mut [i64], node: usize, low: usize, high: usize, list: &[i64]) {
    if low == high {
        tree[node] = list[low];
        return;
    }
    let middle = (low + high) / 2;
    build(tree, 2 * node, low, middle, list);
    build(tree, 2 * node + 1, middle + 1, high, list);
    tree[node] = tree[2 * node] + tree[2 * node + 1];
}

fn set(tree: &mut [i64], node: usize, low: usize, high: usize, at: usize, value: i64) {
    if low == high {
        tree[node] = value;
        return;
    }
    let middle = (low + high) / 2;
    if at <= middle {
        set(tree, 2 * node, low, middle, at, value);
    } else {
        set(tree, 2 * node + 1, middle + 1, high, at, value);
    }
    tree[node] = tree[2 * node] + tree[2 * node + 1];
}

/// The sum of those numbers from `first` to `last` that lie in this node's range.
fn sum(tree: &[i64], node: usize, low: usize, high: usize, first: usize, last: usize) -> i64 {
    if last < low || high < first {
        return 0;
    }
    if first <= low && high <= last {
        return tree[node];
    }
    let middle = (low + high) / 2;
    sum(tree, 2 * node, low, middle, first, last)
        + sum(tree, 2 * node + 1, middle + 1, high, first, last)
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    let mut tree = vec![0; 2 * n];
    build(&mut tree, 1, 0, n - 1, &numbers[3..3 + n]);

    let mut out = BufWriter::new(io::stdout().lock());
    for line in numbers[3 + n..].chunks(3) {
        let at = line[1] as usize - 1;
        if line[0] == 1 {
            set(&mut tree, 1, 0, n - 1, at, line[2]);
        } else {
            writeln!(out, "{}", sum(&tree, 1, 0, n - 1, at, line[2] as usize - 1))?;
        }
    }
    out.flush()
}
