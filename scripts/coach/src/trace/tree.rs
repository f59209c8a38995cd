//! Draws the recorded calls as a tree.

use super::log::{Call, Log};
use judge_tests::show::{counted, grouped};

/// `is_complete` is false if the program was cut short, after the log was last saved.
pub fn draw(log: &Log, is_complete: bool) -> String {
    let mut text = String::new();
    let mut rest = &log.tree[..];
    while !rest.is_empty() {
        branch(&mut rest, "", "", &mut text);
    }
    let prefix = if is_complete { "" } else { "at least " };
    text += &format!("{prefix}{}, {} deep", counted(log.calls, "call"), grouped(log.deepest));
    if log.tree.len() < log.calls {
        text += &format!(" ({} shown)", log.tree.len());
    }
    text + "\n"
}

/// Takes one call and all below it from the front of `rest`.
fn branch(rest: &mut &[Call], joint: &str, indent: &str, text: &mut String) {
    let call = &rest[0];
    let below = rest[1..].iter().take_while(|other| other.depth > call.depth).count();
    let is_cut = below == 0 && call.omitted > 0;
    *text += &format!("{joint}{call}{}\n", if is_cut { " ..." } else { "" });
    let mut children = &rest[1..=below];
    *rest = &rest[1 + below..];
    while let Some((child, later)) = children.split_first() {
        let is_last = call.omitted == 0 && later.iter().all(|other| other.depth > child.depth);
        let (joint, bar) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        branch(&mut children, &format!("{indent}{joint}"), &format!("{indent}{bar}"), text);
    }
    if call.omitted > 0 && !is_cut {
        *text += &format!("{indent}└─ ... {} not shown\n", counted(call.omitted, "subtree"));
    }
}
