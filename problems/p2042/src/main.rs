//! # 2042: 구간 합 구하기
//!
//! Change numbers in a list, and sum ranges of it.
//!
//! Each node of a tree holds the sum of one range, from `low` to `high`:
//!
//! ```text
//!          15              node 1:       the whole list
//!      5        10         node 2k:      the left half of node k
//!    4   1    8   2        node 2k + 1:  its right half
//! ```
//!
//! Building takes O(N). A change or a sum takes O(log N).
//!
//! Every answer fits an `i64`, but a sum on the way to it may not. `wrapping_add` lets that wrap
//! around, and the answer still comes out right.

use std::io::{self, BufWriter, Write};

/// The places of a range's first number and of its last.
type Ends = (usize, usize);

/// Fills `node` and the nodes below it with the sums of `list` from index `low` to `high`, counted
/// from 0.
fn build(tree: &mut [i64], node: usize, (low, high): Ends, list: &[i64]) {
    if low == high {
        tree[node] = list[low];
        return;
    }
    let middle = (low + high) / 2;
    build(tree, 2 * node, (low, middle), list);
    build(tree, 2 * node + 1, (middle + 1, high), list);
    tree[node] = tree[2 * node].wrapping_add(tree[2 * node + 1]);
}

/// Changes the number at index `at` to `value`, in the sums of `node` and the nodes below it.
fn set(tree: &mut [i64], node: usize, (low, high): Ends, at: usize, value: i64) {
    if low == high {
        tree[node] = value;
        return;
    }
    let middle = (low + high) / 2;
    if at <= middle {
        set(tree, 2 * node, (low, middle), at, value);
    } else {
        set(tree, 2 * node + 1, (middle + 1, high), at, value);
    }
    tree[node] = tree[2 * node].wrapping_add(tree[2 * node + 1]);
}

/// Returns the sum of the numbers whose indexes are both in `low..=high`, the range of `node`, and
/// in `first..=last`.
fn sum(tree: &[i64], node: usize, (low, high): Ends, (first, last): Ends) -> i64 {
    if last < low || high < first {
        return 0;
    }
    if first <= low && high <= last {
        return tree[node];
    }
    let middle = (low + high) / 2;
    let left = sum(tree, 2 * node, (low, middle), (first, last));
    let right = sum(tree, 2 * node + 1, (middle + 1, high), (first, last));
    left.wrapping_add(right)
}

/// `commands` has three numbers for each line that follows the list.
fn answer(list: &[i64], commands: &[i64], out: &mut impl Write) -> io::Result<()> {
    let whole = (0, list.len() - 1);
    let mut tree = vec![0; 4 * list.len()];
    build(&mut tree, 1, whole, list);
    for line in commands.chunks(3) {
        let (kind, b, c) = (line[0], line[1], line[2]);
        let at = b as usize - 1;
        if kind == 1 {
            set(&mut tree, 1, whole, at, c);
        } else {
            writeln!(out, "{}", sum(&tree, 1, whole, (at, c as usize - 1)))?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [n, _m, _k, ref rest @ ..] = numbers[..] else { panic!("the input starts with N, M, K") };
    let (list, commands) = rest.split_at(n as usize);
    let mut out = BufWriter::new(io::stdout().lock());
    answer(list, commands, &mut out)?;
    out.flush()
}
