//! # 24060: 알고리즘 수업 - 병합 정렬 1
//!
//! Find the K-th value that merge sort copies back into its list.
//!
//! One element is sorted. A longer list is sorted by sorting its halves and merging them:
//!
//! ```text
//! 7 3 8 1      cut
//! 7 3 | 8 1    sort each half     stores 3 7, then 1 8
//! 3 7 | 1 8    merge              stores 1 3 7 8
//! ```
//!
//! Each level stores each element at most once, so time is O(N log N).

use std::io;

struct Stores {
    count: usize,
    wanted: usize,
    found: i32,
}

/// Sorts `list`, which must not be empty. Counts each store in `stores.count`. Saves the value of
/// store number `stores.wanted` in `stores.found`.
fn sort(list: &mut [i32], stores: &mut Stores) {
    if list.len() == 1 {
        return;
    }
    let middle = list.len().div_ceil(2);
    let (left, right) = list.split_at_mut(middle);
    sort(left, stores);
    sort(right, stores);
    let merged = merge(left, right);
    for at in 0..merged.len() {
        list[at] = merged[at];
        stores.count += 1;
        if stores.count == stores.wanted {
            stores.found = merged[at];
        }
    }
}

/// Returns the values of both lists in rising order. Each list must be sorted.
fn merge(left: &[i32], right: &[i32]) -> Vec<i32> {
    let mut merged = vec![0; left.len() + right.len()];
    let mut i = 0;
    let mut j = 0;
    while i + j < merged.len() {
        if j == right.len() || (i < left.len() && left[i] <= right[j]) {
            merged[i + j] = left[i];
            i += 1;
        } else {
            merged[i + j] = right[j];
            j += 1;
        }
    }
    merged
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let wanted: usize = words[1].parse().unwrap();
    let mut list: Vec<i32> = Vec::new();
    for word in &words[2..] {
        list.push(word.parse().unwrap());
    }
    let mut stores = Stores { count: 0, wanted, found: -1 };
    sort(&mut list, &mut stores);
    println!("{}", stores.found);
}
