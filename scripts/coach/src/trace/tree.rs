//! Draws the recorded calls as a tree in text.

use super::labels::{cut, Labels};
use super::log::{Ending, Log, Node};
use super::printed::Printed;
use super::Recording;
use judge_tests::show::{counted, grouped};
use std::collections::BTreeMap;
use std::ops::Range;

/// A run that failed gets less, since the calls that led to its failure follow.
const DEPTH: usize = 32;
const DEPTH_AFTER_FAILURE: usize = 12;
/// With this many calls above it, a level that was kept only in part is left out.
const ENOUGH: usize = 20;
/// In columns.
const PRINTED_WIDTH: usize = 60;

/// Something that a call did: a call, some output, or calls that are left out.
enum Branch<'a> {
    Call {
        node: &'a Node,
        below: &'a [&'a Node],
    },
    /// A part of the output.
    Prints(Range<usize>),
    LeftOut(usize),
}

struct Drawing<'a> {
    log: &'a Log,
    labels: &'a Labels<'a>,
    output: &'a str,
    /// What each call printed, by its number.
    prints: BTreeMap<usize, Vec<&'a Printed<'a>>>,
    text: String,
}

pub fn draw(recording: &Recording, labels: &Labels, printed: &[Printed]) -> String {
    let Recording { log, output, fault, .. } = recording;
    let depths = || log.tree.values().map(|node| node.call.depth);
    let last_level = depths().max().unwrap_or(0);
    let above = depths().filter(|&depth| depth < last_level).count();
    let is_partial = log.tree.len() < log.state.calls && above >= ENOUGH;
    let most = if fault.is_some() { DEPTH_AFTER_FAILURE } else { DEPTH };
    let depth = most.min(last_level - usize::from(is_partial));
    let nodes: Vec<_> = log.tree.values().filter(|node| node.call.depth <= depth).collect();

    let mut prints = BTreeMap::<_, Vec<_>>::new();
    for part in printed {
        prints.entry(part.piece.call).or_default().push(part);
    }
    let mut drawing = Drawing { log, labels, output, prints, text: String::new() };
    for branch in drawing.branches(&nodes, &[], log.state.calls) {
        drawing.draw(&branch, "", "");
    }
    drawing.text
}

pub fn summary(log: &Log) -> String {
    let state = &log.state;
    if state.calls == 0 {
        return "no call of a recursive function was seen before it failed\n".into();
    }
    let at_least = |is_exact| if is_exact { "" } else { "at least " };
    let is_exact = state.ending != Ending::Running;
    let calls = counted(state.calls, "call");
    let mut line = format!("{}{calls}, {} deep", at_least(is_exact), grouped(state.deepest));
    if state.repeats > 0 {
        let at_least = at_least(is_exact && state.are_repeats_exact);
        line += &format!("; {at_least}{} repeated an earlier call", grouped(state.repeats));
    }
    line + "\n"
}

impl Drawing<'_> {
    /// Puts a call's own calls and its output in order. `total` counts all the calls below it.
    fn branches<'n>(
        &self,
        mut nodes: &'n [&'n Node],
        prints: &[&Printed],
        total: usize,
    ) -> Vec<Branch<'n>> {
        let mut timed = Vec::new();
        let mut left_out = total;
        while let Some((node, later)) = nodes.split_first() {
            let count = later.iter().take_while(|other| other.call.depth > node.call.depth).count();
            timed.push((node.call.time, Branch::Call { node, below: &later[..count] }));
            left_out = left_out.saturating_sub(1 + self.log.below(node));
            nodes = &later[count..];
        }
        // Past the last call that is shown, the order of calls and output is not known.
        let known_until = match timed.last() {
            Some((time, _)) if left_out > 0 => *time,
            _ => usize::MAX,
        };
        for Printed { range, piece } in prints.iter().filter(|part| part.piece.time < known_until) {
            timed.push((piece.time, Branch::Prints(range.clone())));
        }
        timed.sort_by_key(|&(time, _)| time);

        let mut branches = Vec::new();
        for (_, branch) in timed {
            match (branches.last_mut(), &branch) {
                (Some(Branch::Prints(text)), Branch::Prints(more)) if text.end == more.start => {
                    text.end = more.end;
                }
                _ => branches.push(branch),
            }
        }
        if left_out > 0 {
            branches.push(Branch::LeftOut(left_out));
        }
        branches
    }

    /// `start` stands before the branch's own line, and `indent` before those below it.
    fn draw(&mut self, branch: &Branch, start: &str, indent: &str) {
        self.text += start;
        match *branch {
            Branch::Prints(ref range) => {
                let text = &self.output[range.clone()];
                let line = text.strip_suffix('\n').filter(|line| !line.is_empty()).unwrap_or(text);
                self.text += &format!("prints {}\n", cut(&format!("{line:?}"), PRINTED_WIDTH));
            }
            Branch::LeftOut(count) => {
                self.text += &format!("... {} more\n", counted(count, "call"))
            }
            Branch::Call { node, below } => self.draw_call(node, below, indent),
        }
    }

    fn draw_call(&mut self, node: &Node, below: &[&Node], indent: &str) {
        self.text += &self.line(node);
        let total = self.log.below(node);
        if below.is_empty() && total > 0 {
            self.text += &format!("  ... {} below\n", counted(total, "call"));
            return;
        }
        self.text.push('\n');
        let prints = self.prints.remove(&node.call.number).unwrap_or_default();
        let branches = self.branches(below, &prints, total);
        for (index, branch) in branches.iter().enumerate() {
            let is_last = index + 1 == branches.len();
            let (joint, bar) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            self.draw(branch, &format!("{indent}{joint}"), &format!("{indent}{bar}"));
        }
    }

    fn line(&self, node: &Node) -> String {
        let mut line = self.labels.label(&node.call);
        if let Some(end) = &node.end {
            if !end.result.is_empty() {
                line += &format!(" = {}", end.result);
            }
            let leaves = self.labels.leaves(&node.call, end);
            if !leaves.is_empty() {
                line += &format!("  leaves {leaves}");
            }
        }
        if node.is_repeat {
            line += "  (again)";
        }
        line
    }
}
