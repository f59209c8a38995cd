//! It takes the edges to come from the root outward, so that one end of each is known already.
//!
//! Symptom: WA when an edge comes before the edges that lead to it.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut parents = vec![0; numbers[0] + 1];
    parents[1] = 1;
    for edge in numbers[1..].chunks(2) {
        if parents[edge[0]] != 0 {
            parents[edge[1]] = edge[0];
        } else {
            parents[edge[0]] = edge[1];
        }
    }
    let lines: Vec<String> = parents[2..].iter().map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}
