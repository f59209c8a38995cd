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

use std::io;

/// Writes to `out` the letters of the subtree that starts at `node`. `order` is "pre", "in" or
/// "post". If `node` is a dot, it writes nothing.
fn walk(tree: &[(char, char)], node: char, order: &str, out: &mut String) {
    if node == '.' {
        return;
    }
    let (left, right) = tree[node as usize - 'A' as usize];
    if order == "pre" {
        out.push(node);
    }
    walk(tree, left, order, out);
    if order == "in" {
        out.push(node);
    }
    walk(tree, right, order, out);
    if order == "post" {
        out.push(node);
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();

    // Each node's left and right child. Those of A are at index 0.
    let mut tree = vec![('.', '.'); n];
    for line in 0..n {
        let node: char = words[1 + 3 * line].parse().unwrap();
        let left: char = words[2 + 3 * line].parse().unwrap();
        let right: char = words[3 + 3 * line].parse().unwrap();
        tree[node as usize - 'A' as usize] = (left, right);
    }

    for order in ["pre", "in", "post"] {
        let mut out = String::new();
        walk(&tree, 'A', order, &mut out);
        println!("{out}");
    }
}
