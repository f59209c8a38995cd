//! Draws a recording as a tree in text.

mod narrow;

use super::labels::{self, Labels};
use super::recording::{Ending, Recording, Step};
use judge_tests::base::show::{counted, grouped};
use std::collections::HashMap;

/// The deepest level that is drawn. A failed run gets fewer, to leave room for the failure.
const DEPTH: usize = 32;
const DEPTH_AFTER_FAILURE: usize = 12;
/// The deepest level is not drawn if only some of its calls were recorded, and the levels above
/// have this many calls.
const ENOUGH: usize = 20;
/// The number of open calls that are listed from each end of a long chain.
const ENDS: usize = 4;

enum Branch {
    Call(usize),
    /// The phrases of one step, which share a branch since their order is not known.
    Work(Vec<String>),
    /// A number of calls that are not shown.
    LeftOut(usize),
}

struct Drawing<'a> {
    recording: &'a Recording,
    labels: &'a Labels<'a>,
    /// The branches of each call that are not drawn yet. `None` is the top level.
    branches: HashMap<Option<usize>, Vec<Branch>>,
    /// The number of calls after which output was not recorded.
    /// It becomes `None` once the tree has said so.
    output_cut_at: Option<usize>,
    columns: Option<usize>,
    text: String,
}

pub struct Drawn {
    pub tree: String,
    /// The rows at the top of a narrow tree that only name each function's arguments.
    pub legend_rows: usize,
    /// The counts, and the calls that were open if the run ended early. These lines may be wrapped.
    pub footer: String,
}

/// With `columns`, the tree is narrow: its labels have no names, and no line is wider than that.
pub fn draw(recording: &Recording, columns: Option<usize>) -> Drawn {
    let labels = Labels::new(recording);
    let branches = branches(recording, columns.is_some());
    let output_cut_at = recording.output_cut_at;
    let mut drawing = Drawing {
        recording,
        labels: &labels,
        branches,
        output_cut_at,
        columns,
        text: String::new(),
    };
    for signature in labels.signatures().iter().filter(|_| columns.is_some()) {
        drawing.add_line("", &format!("in {signature}:"));
    }
    let legend_rows = drawing.text.lines().count();
    for branch in drawing.take_branches(None, recording.totals.calls) {
        drawing.draw(branch, "", "");
    }
    let constants: String = labels.constants().into_iter().map(|line| line + "\n").collect();
    Drawn {
        tree: drawing.text,
        legend_rows,
        footer: constants + &summary(recording) + &open_calls(recording, &labels),
    }
}

pub fn summary(recording: &Recording) -> String {
    recording.notes.iter().cloned().chain([counts(recording)]).map(|line| line + "\n").collect()
}

pub fn counts(Recording { totals, ending, .. }: &Recording) -> String {
    if totals.calls == 0 {
        return "no call of a recursive function was seen before it failed".into();
    }
    let at_least = |is_exact| if is_exact { "" } else { "at least " };
    let calls = counted(totals.calls, "call");
    let mut line =
        format!("{}{calls}, {} deep", at_least(ending.is_some()), grouped(totals.deepest));
    let repeats = &totals.repeats;
    if repeats.certain > 0 {
        let at_least = at_least(ending.is_some() && !repeats.has_missed);
        line += &format!("; {at_least}{} repeated an earlier call", grouped(repeats.certain));
    }
    line
}

fn shown_depth(recording: &Recording, is_narrow: bool) -> usize {
    let depths = || recording.nodes.iter().map(|node| node.call.depth);
    let last_level = depths().max().unwrap_or(0);
    let above = depths().filter(|&depth| depth < last_level).count();
    let is_partial = recording.nodes.len() < recording.totals.calls && above >= ENOUGH;
    let most = match recording.fault {
        Some(_) => DEPTH_AFTER_FAILURE,
        None if is_narrow => last_level,
        None => DEPTH,
    };
    most.min(last_level - usize::from(is_partial))
}

fn branches(recording: &Recording, is_narrow: bool) -> HashMap<Option<usize>, Vec<Branch>> {
    let depth = shown_depth(recording, is_narrow);
    let mut all = HashMap::<_, Vec<_>>::new();
    for step in &recording.steps {
        match step {
            &Step::Call(node) if recording.nodes[node].call.depth <= depth => {
                all.entry(recording.nodes[node].parent).or_default().push(Branch::Call(node));
            }
            Step::Work(work) if work.node.is_some() => {
                let end = if work.may_be_below { "  (or a call below does)" } else { "" };
                let phrases = work.phrases().into_iter().map(|phrase| phrase + end);
                all.entry(work.node).or_default().push(Branch::Work(phrases.collect()));
            }
            _ => {}
        }
    }
    all
}

impl Drawing<'_> {
    /// The branches of `node`, with a last one for calls left out.
    /// `total` counts all the calls below it.
    fn take_branches(&mut self, node: Option<usize>, total: usize) -> Vec<Branch> {
        let mut branches = self.branches.remove(&node).unwrap_or_default();
        let mut left_out = total;
        let mut up_to_the_last_call = 0;
        for (index, branch) in branches.iter().enumerate() {
            if let Branch::Call(child) = branch {
                left_out = left_out.saturating_sub(1 + self.recording.nodes[*child].below);
                up_to_the_last_call = index + 1;
            }
        }
        if left_out > 0 {
            // After the last call that is shown, it is not known which steps came before the calls
            // that are left out.
            branches.truncate(up_to_the_last_call);
            branches.push(Branch::LeftOut(left_out));
        }
        branches
    }

    /// Draws a branch. `start` goes before its own line, and `indent` before the lines below it.
    fn draw(&mut self, branch: Branch, start: &str, indent: &str) {
        if let Branch::Call(node) = branch {
            let number = self.recording.nodes[node].call.number;
            if self.output_cut_at.take_if(|calls| *calls < number).is_some() {
                let bar = start.replace("├─ ", "│  ").replace("└─ ", "│  ");
                self.add_line(&bar, "(from here on, not all output is shown)");
            }
        }
        match branch {
            Branch::Call(node) => self.draw_call(node, start, indent),
            Branch::Work(phrases) => {
                self.add_line(start, &phrases[0]);
                phrases[1..].iter().for_each(|phrase| self.add_line(indent, phrase));
            }
            Branch::LeftOut(count) => {
                self.add_line(start, &format!("... {} more", counted(count, "call")))
            }
        }
    }

    fn add_line(&mut self, start: &str, text: &str) {
        self.text += &match self.columns {
            Some(columns) => narrow::line(start, text, columns),
            None => format!("{start}{text}\n"),
        };
    }

    fn draw_call(&mut self, index: usize, start: &str, indent: &str) {
        let node = &self.recording.nodes[index];
        let mut line = match self.columns {
            Some(_) => self.labels.without_names(&node.call, labels::ROOM),
            None => self.labels.label(&node.call),
        };
        if let Some(result) = node.result.as_ref().and_then(labels::result) {
            line += &format!(" = {result}");
        }
        if node.call.is_repeat {
            line += "  (again)";
        }
        let branches = self.take_branches(Some(index), node.below);
        if let [Branch::LeftOut(count)] = branches[..] {
            return self.add_line(start, &format!("{line}  ... {} below", counted(count, "call")));
        }
        self.add_line(start, &line);
        let count = branches.len();
        for (place, branch) in (1..).zip(branches) {
            let (joint, bar) =
                if place == count { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            self.draw(branch, &format!("{indent}{joint}"), &format!("{indent}{bar}"));
        }
    }
}

fn open_calls(recording: &Recording, labels: &Labels) -> String {
    let totals = &recording.totals;
    let mut text = match recording.ending {
        _ if totals.open.is_empty() => return String::new(),
        Some(Ending::Exited) => "\nit exited while these calls were open:\n".to_string(),
        Some(Ending::Panicked) => "\nthe calls that led there:\n".into(),
        _ => "\nthe calls that were last seen open:\n".into(),
    };
    let mut listed = 0;
    for call in &totals.open {
        if totals.depth > 3 * ENDS && (ENDS + 1..=totals.depth - ENDS).contains(&call.depth) {
            continue;
        }
        if call.depth > listed + 1 {
            text += &format!("  ... {} more\n", grouped(call.depth - listed - 1));
        }
        text += &format!("  {}\n", labels.label(call));
        listed = call.depth;
    }
    if listed < totals.depth {
        text +=
            &format!("  ... {} more; the last was not recorded\n", grouped(totals.depth - listed));
    }
    text + "\n"
}
