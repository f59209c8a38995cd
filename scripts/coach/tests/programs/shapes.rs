//! Every shape of function that `trace` must follow, and some that it must leave out.

#![deny(warnings)]

use std::collections::HashMap;
use std::io::{self, Write};

type Size = usize;

struct Node {
    children: Vec<Node>,
    name: String,
}

impl Node {
    /// Only a run can tell that this calls itself.
    fn weigh(&self, level: u8) -> usize {
        self.children.iter().map(|child| child.weigh(level + 1)).sum::<usize>().max(level.into())
    }

    /// And that this does not.
    fn len(&self) -> usize {
        self.name.len()
    }
}

const fn half(size: Size) -> Size {
    size / 2
}

fn is_even(n: i32) -> bool {
    n == 0 || is_odd(n - 1)
}

fn is_odd(n: i32) -> bool {
    n != 0 && is_even(n - 1)
}

fn walk<'a, W: Write, F>(
    out: &mut W,
    memo: &mut HashMap<(u8, u8), [u8; 2]>,
    (row, mut col): (i64, i64),
    size: Size,
    mark: &'a char,
    _: u8,
    step: &F,
) -> io::Result<&'a char>
where
    F: Fn(i64) -> i64,
{
    #![allow(clippy::only_used_in_recursion)]
    if size == 1 {
        return write!(out, "fn fake() {{ {mark}").map(|()| mark);
    }
    col = step(col);
    walk::<W, F>(out, memo, (row - 1, col), half(size), mark, 0, step)
}

fn main() {
    fn nested(again: bool) {
        if again {
            nested(false);
            std::process::exit(0);
        }
    }
    let leaf = Node { children: vec![], name: String::new() };
    let root = Node { children: vec![leaf], name: "root".into() };
    println!("{} {} {}", root.weigh(0), root.len(), is_even(1));
    walk(&mut io::stdout(), &mut HashMap::new(), (0, 0), 2, &'{', 0, &|col| col + 5).unwrap();
    nested(true);
}
