//! The tree is kept as a heap is, with the children of place i at 2i and 2i + 1.
//!
//! Symptom: a panic on a deep tree. A chain of 26 nodes would need 2^26 places.

use std::io;

type Tree = [char; 1024];

#[derive(Clone, Copy, Debug)]
enum Order {
    Pre,
    In,
    Post,
}

fn walk(tree: &Tree, place: usize, order: Order) -> String {
    let node = tree[place];
    if node == '.' {
        return String::new();
    }
    let left = walk(tree, 2 * place, order);
    let right = walk(tree, 2 * place + 1, order);
    match order {
        Order::Pre => format!("{node}{left}{right}"),
        Order::In => format!("{left}{node}{right}"),
        Order::Post => format!("{left}{right}{node}"),
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let letters: Vec<char> = input.split_whitespace().skip(1).flat_map(str::chars).collect();
    let mut tree = ['.'; 1024];
    tree[1] = 'A';
    for line in letters.chunks(3) {
        let place = tree.iter().position(|&node| node == line[0]).unwrap();
        (tree[2 * place], tree[2 * place + 1]) = (line[1], line[2]);
    }
    for order in [Order::Pre, Order::In, Order::Post] {
        println!("{}", walk(&tree, 1, order));
    }
}
