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

use std::io::{self, BufWriter, Write};

/// Writes into `parents` the parent of `node`, which is `parent` (0 for the root), and the parent
/// of every node below it.
fn visit(node: usize, parent: usize, neighbours: &[Vec<usize>], parents: &mut [usize]) {
    parents[node] = parent;
    for &next in &neighbours[node] {
        if next != parent {
            visit(next, node, neighbours, parents);
        }
    }
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [n, ref edges @ ..] = numbers[..] else { panic!("the input starts with N") };
    let mut neighbours = vec![Vec::new(); n + 1];
    for edge in edges.chunks(2) {
        neighbours[edge[0]].push(edge[1]);
        neighbours[edge[1]].push(edge[0]);
    }

    // There is no node 0, so it can stand for the root's parent.
    let mut parents = vec![0; n + 1];
    visit(1, 0, &neighbours, &mut parents);
    let mut out = BufWriter::new(io::stdout().lock());
    for parent in &parents[2..] {
        writeln!(out, "{parent}")?;
    }
    out.flush()
}
