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
use std::io;

/// Returns the task's w(`a`, `b`, `c`). Every value in `memo` must be correct. Saves each new
/// result of rule 3 or 4 in `memo`.
fn w(a: i32, b: i32, c: i32, memo: &mut HashMap<(i32, i32, i32), i32>) -> i32 {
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

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let mut memo = HashMap::new();
    let mut out = String::new();
    for line in 0..words.len() / 3 {
        let a: i32 = words[3 * line].parse().unwrap();
        let b: i32 = words[3 * line + 1].parse().unwrap();
        let c: i32 = words[3 * line + 2].parse().unwrap();
        if a == -1 && b == -1 && c == -1 {
            break;
        }
        let value = w(a, b, c, &mut memo);
        out.push_str(&format!("w({a}, {b}, {c}) = {value}\n"));
    }
    print!("{out}");
}
