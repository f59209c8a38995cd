//! # 1991: 트리 순회
//!
//! Print a binary tree in preorder, inorder and postorder.
//!
//! An empty tree has no letters. Any other has those of its two subtrees, with its root's letter
//! put before, between or after them:
//!
//! ```text
//!   A        preorder    A  BD C
//!  / \       inorder     BD A  C
//! B   C      postorder   DB C  A
//!  \
//!   D
//! ```
//!
//! Each order takes one call for each node and for each missing child.

use std::collections::HashMap;
use std::io;

/// Each node's left and right child.
type Tree = HashMap<char, (char, char)>;

#[derive(Clone, Copy, Debug)]
enum Order {
    Pre,
    In,
    Post,
}

/// Returns the letters of the subtree that starts at `node`, in this `order`.
fn walk(tree: &Tree, node: char, order: Order) -> String {
    if node == '.' {
        return String::new();
    }
    let (left, right) = tree[&node];
    let left = walk(tree, left, order);
    let right = walk(tree, right, order);
    match order {
        Order::Pre => format!("{node}{left}{right}"),
        Order::In => format!("{left}{node}{right}"),
        Order::Post => format!("{left}{right}{node}"),
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let letters: Vec<char> = input.split_whitespace().skip(1).flat_map(str::chars).collect();
    let tree: Tree = letters.chunks(3).map(|line| (line[0], (line[1], line[2]))).collect();
    for order in [Order::Pre, Order::In, Order::Post] {
        println!("{}", walk(&tree, 'A', order));
    }
}
