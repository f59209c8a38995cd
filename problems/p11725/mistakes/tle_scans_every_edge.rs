//! Each call looks through all the edges for its own.
//!
//! Symptom: TLE at N = 100,000, which takes ten billion steps.
//! Cause shown: calls

use std::io::{self, BufWriter, Write};

fn visit(node: usize, parent: usize, edges: &[usize], parents: &mut [usize]) {
    parents[node] = parent;
    for edge in edges.chunks(2).filter(|edge| edge.contains(&node)) {
        let next = edge[0] + edge[1] - node;
        if next != parent {
            visit(next, node, edges, parents);
        }
    }
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];

    // There is no node 0, so it can stand for the root's parent.
    let mut parents = vec![0; n + 1];
    visit(1, 0, &numbers[1..], &mut parents);
    let mut out = BufWriter::new(io::stdout().lock());
    for parent in &parents[2..] {
        writeln!(out, "{parent}")?;
    }
    out.flush()
}
