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
    found: Option<u32>,
}

/// Sorts `list`, a slice whose indexes start at its own 0, while `stores` counts each store and
/// notes the wanted one.
fn sort(list: &mut [u32], stores: &mut Stores) {
    if list.len() == 1 {
        return;
    }
    let (left, right) = list.split_at_mut(list.len().div_ceil(2));
    sort(left, stores);
    sort(right, stores);
    for (at, value) in merge(left, right).into_iter().enumerate() {
        list[at] = value;
        stores.count += 1;
        if stores.count == stores.wanted {
            stores.found = Some(value);
        }
    }
}

fn merge(left: &[u32], right: &[u32]) -> Vec<u32> {
    let mut merged = Vec::with_capacity(left.len() + right.len());
    let mut i = 0;
    let mut j = 0;
    while i < left.len() && j < right.len() {
        if left[i] <= right[j] {
            merged.push(left[i]);
            i += 1;
        } else {
            merged.push(right[j]);
            j += 1;
        }
    }
    merged.extend_from_slice(&left[i..]);
    merged.extend_from_slice(&right[j..]);
    merged
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers: Vec<u32> =
        input.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    let [_n, k, ref mut list @ ..] = numbers[..] else { panic!("the input starts with N and K") };
    let mut stores = Stores { count: 0, wanted: k as usize, found: None };
    sort(list, &mut stores);
    println!("{}", stores.found.map_or(-1, i64::from));
}
