//! # 9184: 신나는 함수 실행
//!
//! Answer queries about a function that is defined by four rules.
//!
//! The rules are the recursion. Followed blindly, they ask the same questions billions of times,
//! so each answer is written down:
//!
//! ```text
//! w(a, b, c):  a base case?        return it
//!              answered before?    return that
//!              otherwise           follow the rule, and store the result
//! ```
//!
//! At most 20³ results are ever computed, for all the queries together.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

type Memo = HashMap<(i32, i32, i32), i32>;

/// Returns the task's w(`a`, `b`, `c`), and may add to `memo`, which holds only right results.
fn w(a: i32, b: i32, c: i32, memo: &mut Memo) -> i32 {
    if a <= 0 || b <= 0 || c <= 0 {
        return 1;
    }
    if a > 20 || b > 20 || c > 20 {
        return w(20, 20, 20, memo);
    }
    if let Some(&known) = memo.get(&(a, b, c)) {
        return known;
    }
    let value = if a < b && b < c {
        w(a, b, c - 1, memo) + w(a, b - 1, c - 1, memo) - w(a, b - 1, c, memo)
    } else {
        w(a - 1, b, c, memo) + w(a - 1, b - 1, c, memo) + w(a - 1, b, c - 1, memo)
            - w(a - 1, b - 1, c - 1, memo)
    };
    memo.insert((a, b, c), value);
    value
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut memo = Memo::new();
    let mut out = BufWriter::new(io::stdout().lock());
    for query in numbers.chunks(3).take_while(|&query| query != [-1, -1, -1]) {
        let (a, b, c) = (query[0], query[1], query[2]);
        writeln!(out, "w({a}, {b}, {c}) = {}", w(a, b, c, &mut memo))?;
    }
    out.flush()
}
