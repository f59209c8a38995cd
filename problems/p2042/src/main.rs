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

use std::io;

/// Fills `node` and the nodes below it with their sums from `list`. `node` must cover the indexes
/// `low..=high`.
fn build(tree: &mut [i64], node: usize, low: usize, high: usize, list: &[i64]) {
    if low == high {
        tree[node] = list[low];
        return;
    }
    let middle = (low + high) / 2;
    build(tree, 2 * node, low, middle, list);
    build(tree, 2 * node + 1, middle + 1, high, list);
    tree[node] = tree[2 * node].wrapping_add(tree[2 * node + 1]);
}

/// Sets index `at` to `value`, and corrects the sums in and below `node`. `node` must be built for
/// `low..=high`, with `at` inside.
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
    tree[node] = tree[2 * node].wrapping_add(tree[2 * node + 1]);
}

/// Returns the sum over the indexes that are in both `low..=high` and `first..=last`. `node` must
/// be built for `low..=high`.
fn sum(tree: &[i64], node: usize, low: usize, high: usize, first: usize, last: usize) -> i64 {
    if last < low || high < first {
        return 0;
    }
    if first <= low && high <= last {
        return tree[node];
    }
    let middle = (low + high) / 2;
    let left = sum(tree, 2 * node, low, middle, first, last);
    let right = sum(tree, 2 * node + 1, middle + 1, high, first, last);
    left.wrapping_add(right)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let m: usize = words[1].parse().unwrap();
    let k: usize = words[2].parse().unwrap();
    let mut list: Vec<i64> = Vec::new();
    for word in &words[3..3 + n] {
        list.push(word.parse().unwrap());
    }
    let mut tree = vec![0; 4 * n];
    build(&mut tree, 1, 0, n - 1, &list);

    let mut out = String::new();
    for line in 0..m + k {
        let start = 3 + n + 3 * line;
        let b: usize = words[start + 1].parse().unwrap();
        let c: i64 = words[start + 2].parse().unwrap();
        let at = b - 1;
        if words[start] == "1" {
            set(&mut tree, 1, 0, n - 1, at, c);
        } else {
            let total = sum(&tree, 1, 0, n - 1, at, c as usize - 1);
            out.push_str(&format!("{total}\n"));
        }
    }
    print!("{out}");
}
