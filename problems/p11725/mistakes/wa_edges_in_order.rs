//! The edges are taken to come from the root outward.
//!
//! Is one end of each edge always known already, at the moment when you read it?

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
