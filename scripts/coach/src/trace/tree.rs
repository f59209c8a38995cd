//! Draws the recorded calls as a tree in text.

use super::log::{Log, Node};
use judge_tests::show::{counted, grouped};

/// A run that failed gets less, since the calls that led to its failure follow.
const DEPTH: usize = 32;
const DEPTH_AFTER_FAILURE: usize = 12;
/// With this many calls above it, a level that was kept only in part is left out.
const ENOUGH: usize = 20;

pub fn draw(log: &Log, has_failed: bool) -> String {
    let last_level = log.tree.iter().map(|node| node.depth).max().unwrap_or(0);
    let above = log.tree.iter().filter(|node| node.depth < last_level).count();
    let depth = last_level - usize::from(log.tree.len() < log.calls && above >= ENOUGH);
    let depth = depth.min(if has_failed { DEPTH_AFTER_FAILURE } else { DEPTH });
    let nodes: Vec<_> = log.tree.iter().filter(|node| node.depth <= depth).collect();
    let mut text = String::new();
    let left_out = log.calls.saturating_sub(branches(&nodes, None, log.calls, &mut text));
    if left_out > 0 {
        text += &format!("... {} more\n", counted(left_out, "call"));
    }
    text
}

pub fn summary(log: &Log) -> String {
    let at_least = |is_exact| if is_exact { "" } else { "at least " };
    let (calls, deepest) = (counted(log.calls, "call"), grouped(log.deepest));
    match (log.calls, log.repeats) {
        (0, _) => "no call of a recursive function was seen before it failed\n".into(),
        (_, 0) => format!("{}{calls}, {deepest} deep\n", at_least(log.is_exact)),
        (_, repeats) => format!(
            "{}{calls}, {deepest} deep; {}{} repeated an earlier call\n",
            at_least(log.is_exact),
            at_least(log.are_all_repeats),
            grouped(repeats)
        ),
    }
}

/// Draws calls that stand side by side, with all below them, and returns how many calls that
/// accounts for. There are `total` with those that were left out. The top level has no `indent`.
fn branches(nodes: &[&Node], indent: Option<&str>, total: usize, text: &mut String) -> usize {
    let (mut rest, mut counted_so_far) = (nodes, 0);
    while let Some((node, later)) = rest.split_first() {
        let children;
        (children, rest) =
            later.split_at(later.iter().take_while(|n| n.depth > node.depth).count());
        counted_so_far += 1 + node.below;
        let (joint, bar) = match indent {
            None => ("", ""),
            Some(_) if rest.is_empty() && counted_so_far >= total => ("└─ ", "   "),
            Some(_) => ("├─ ", "│  "),
        };
        let indent = indent.unwrap_or_default();
        *text += &format!("{indent}{joint}{}", node.call);
        *text +=
            &if node.result.is_empty() { String::new() } else { format!(" = {}", node.result) };
        *text += if node.is_repeat { "  (again)" } else { "" };
        if children.is_empty() && node.below > 0 {
            *text += &format!("  ... {} below\n", counted(node.below, "call"));
            continue;
        }
        let inner = format!("{indent}{bar}");
        text.push('\n');
        let left_out =
            node.below.saturating_sub(branches(children, Some(&inner), node.below, text));
        if left_out > 0 {
            *text += &format!("{inner}└─ ... {} more\n", counted(left_out, "call"));
        }
    }
    counted_so_far
}
