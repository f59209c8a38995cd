//! # 11725: 트리의 부모 찾기
//!
//! Find each node's parent in a tree whose root is node 1.
//!
//! ```text
//!     1         visit(node, parent):  write the parent down
//!    / \                              visit(neighbour, node), for each other neighbour
//!   3   5
//!  / \
//! 2   4
//! ```
//!
//! There is one call for each node, and each edge is seen twice, so time is O(N). A chain is N
//! calls deep.

use std::io;

/// Saves in `parents` the parent of `node`, and of every node below it. We came to `node` from
/// `parent`, which is 0 for the root.
fn visit(node: usize, parent: usize, neighbours: &[Vec<usize>], parents: &mut [usize]) {
    parents[node] = parent;
    for &next in &neighbours[node] {
        if next != parent {
            visit(next, node, neighbours, parents);
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let mut neighbours = vec![Vec::new(); n + 1];
    for edge in 0..n - 1 {
        let a: usize = words[1 + 2 * edge].parse().unwrap();
        let b: usize = words[2 + 2 * edge].parse().unwrap();
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    // There is no node 0, so it can stand for the root's parent.
    let mut parents = vec![0; n + 1];
    visit(1, 0, &neighbours, &mut parents);
    let mut out = String::new();
    for parent in &parents[2..] {
        out.push_str(&format!("{parent}\n"));
    }
    print!("{out}");
}
