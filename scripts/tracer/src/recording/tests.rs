//! Random recursive programs print their own true state at each call and each return.
//! Their recordings, played back, must give the same.

use super::{Change, Recording, Shape, Step, Work};
use crate::testing::{self, Random};
use crate::{record, Purpose, Request};
use judge_tests::base::Bytes;
use judge_tests::problem::Limits;
use judge_tests::program::{Bundle, Compiled};
use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

/// One way to keep a list, a grid and a counter. In its texts, `NAME` is the function and `BODY`
/// its statements.
struct Style {
    items: &'static str,
    state: [&'static str; 3],
    inner_calls: &'static [&'static str],
    first_call: &'static str,
    can_push: bool,
}

const STYLES: [Style; 6] = [
    Style {
        items: "fn NAME(n: usize, list: &mut Vec<i32>, grid: &mut Vec<Vec<i32>>, count: &mut i32) { BODY }",
        state: ["list", "grid", "*count"],
        inner_calls: &["NAME(n - 1, list, grid, count)"],
        first_call: "NAME(3, &mut vec![1, 2], &mut vec![vec![0; 3]; 2], &mut 0)",
        can_push: true,
    },
    Style {
        items: "impl State { fn NAME(&mut self, n: usize) { BODY } }",
        state: ["self.list", "self.grid", "self.count"],
        inner_calls: &["self.NAME(n - 1)", "State::NAME(self, n - 1)"],
        first_call: "State::default().NAME(3)",
        can_push: true,
    },
    Style {
        items: "fn NAME(n: usize, state: &mut State) { BODY }",
        state: ["state.list", "state.grid", "state.count"],
        inner_calls: &["NAME(n - 1, state)"],
        first_call: "NAME(3, &mut State::default())",
        can_push: true,
    },
    Style {
        items: "fn NAME(n: usize) { unsafe { BODY } }",
        state: ["LIST", "GRID", "COUNT"],
        inner_calls: &["NAME(n - 1)"],
        first_call: "NAME(3)",
        can_push: true,
    },
    Style {
        items: "fn NAME(n: usize, list: &mut [i32], grid: &mut [[i32; 3]], count: &mut i32) { BODY }",
        state: ["list", "grid", "*count"],
        inner_calls: &[
            "NAME(n - 1, &mut list[1..], grid, count)",
            "NAME(n - 1, &mut list[..n], grid, count)",
        ],
        first_call: "NAME(3, &mut [5, 4, 3, 2, 1], &mut [[0; 3]; 2], &mut 0)",
        can_push: false,
    },
    Style {
        items: "fn NAME(n: usize, mut list: Vec<i32>, grid: &mut [[i32; 3]; 2], count: &mut i32) { BODY }",
        state: ["list", "grid", "*count"],
        inner_calls: &["NAME(n - 1, list.clone(), grid, count)"],
        first_call: "NAME(3, vec![1, 2], &mut [[0; 3]; 2], &mut 0)",
        can_push: true,
    },
];

const SHARED_ITEMS: &str = "
#[derive(Default)]
struct State { list: Vec<i32>, grid: [[i32; 3]; 2], count: i32 }
static mut LIST: Vec<i32> = Vec::new();
static mut GRID: [[i32; 3]; 2] = [[0; 3]; 2];
static mut COUNT: i32 = 0;
static mut TEXT: String = String::new();
use std::io::Write;
";

/// Statements that write the running call's `n`, to a string or to a writer.
const WRITES: [&str; 2] =
    ["unsafe { TEXT += &format!(\"{n} \"); }\n", "write!(std::io::sink(), \"{n} \").unwrap();\n"];

const ENDINGS: [&str; 3] = ["", "std::process::exit(0);", "panic!();"];

fn body(style: &Style, ending: &str, random: &mut Random) -> String {
    let [list, grid, count] = style.state;
    // A list that is passed by value is known only as it was given.
    let is_by_value = style.items.contains("mut list");
    let truth = |moment: &str| {
        let list = if is_by_value { "given" } else { list };
        format!("println!(\"{moment} {{:?}} {{:?}} {{:?}}\", {list}, {grid}, {count});\n")
    };
    let change = |random: &mut Random| {
        let value = format!("({count} + {}) % 4", random.below(4));
        let (row, column) = (random.below(2), random.below(3));
        match random.below(if style.can_push { 6 } else { 4 }) {
            0 => format!("{count} += 1;\n"),
            1 => format!("{grid}[{row}][(n + {column}) % 3] = {value};\n"),
            2 => format!("if {list}.len() > {column} {{ {list}[{column}] = {value}; }}\n"),
            3 => format!("{list}.reverse();\n"),
            4 => format!("let item = {value}; {list}.push(item);\n"),
            _ => format!("{list}.pop();\n"),
        }
    };
    let mut text = if is_by_value { "let given = list.clone();\n" } else { "" }.to_string();
    text += &(truth("call") + &change(random));
    text += &format!("if n == 0 {{ {count} += 1; {} return; }}\n", truth("return"));
    for _ in 0..2 {
        text += &(change(random) + random.pick(&WRITES));
        text += &format!("{};\n", random.pick(style.inner_calls));
        text += &change(random);
    }
    if !ending.is_empty() {
        text += &format!("if n == 2 {{ {} {ending} }}\n", truth("end"));
    }
    text + &truth("return")
}

/// A function for each style and ending. The input chooses one.
fn program(random: &mut Random) -> String {
    let mut text = SHARED_ITEMS.to_string();
    let mut arms = String::new();
    let kinds = STYLES.iter().flat_map(|style| ENDINGS.map(|ending| (style, ending)));
    for (index, (style, ending)) in kinds.enumerate() {
        let name = format!("f{index}");
        text += &style.items.replace("BODY", &body(style, ending, random)).replace("NAME", &name);
        arms += &format!("\"{index}\" => {},\n", style.first_call.replace("NAME", &name));
    }
    let input = "std::io::read_to_string(std::io::stdin()).unwrap().trim()";
    text + &format!("\nfn main() {{ match {input} {{ {arms} _ => {{}} }} }}\n")
}

struct Player<'a> {
    recording: &'a Recording,
    cells: BTreeMap<(usize, usize, usize), String>,
}

impl<'a> Player<'a> {
    fn new(recording: &'a Recording) -> Self {
        let mut cells = BTreeMap::new();
        for (number, object) in recording.objects.iter().enumerate() {
            for (row, contents) in object.first.rows.iter().enumerate() {
                for (column, cell) in contents.cells.iter().enumerate() {
                    cells.insert((number, row, column), cell.clone());
                }
            }
        }
        Self { recording, cells }
    }

    fn make(&mut self, change: &Change) {
        for cell in &change.cells {
            let place = (change.object, cell.row, cell.column);
            let before = match cell.after.clone() {
                Some(after) => self.cells.insert(place, after),
                None => self.cells.remove(&place),
            };
            assert_eq!(before, cell.before);
        }
    }

    fn state_of(&self, node: usize) -> String {
        let node = &self.recording.nodes[node];
        let slots = &self.recording.function(&node.call).slots;
        let text_of = |name: &str| {
            let mut parts = node.parts.iter();
            let part =
                parts.find(|part| slots[part.slot].name.to_lowercase().ends_with(name)).unwrap();
            let row = |row: usize| -> Vec<&str> {
                let cells = self.cells.range((part.object, row, 0)..(part.object, row + 1, 0));
                cells.map(|(_, cell)| cell.as_str()).collect()
            };
            match (self.recording.objects[part.object].shape, part.slice) {
                (Shape::Single, _) => row(0).concat(),
                (Shape::Grid, _) => format!("[[{}], [{}]]", row(0).join(", "), row(1).join(", ")),
                (_, None) => format!("[{}]", row(0).join(", ")),
                (_, Some((start, length))) => format!("[{}]", row(0)[start..][..length].join(", ")),
            }
        };
        ["list", "grid", "count"].map(text_of).join(" ")
    }
}

/// Plays a recording back as text, and checks that each change and write belongs to the right call.
fn played_back(recording: &Recording) -> String {
    let mut player = Player::new(recording);
    let mut open = Vec::new();
    let mut text = String::new();
    for step in &recording.steps {
        match step {
            &Step::Call(node) => {
                open.push(node);
                text += &format!("call {}\n", player.state_of(node));
            }
            &Step::Return(node) => {
                assert_eq!(open.pop(), Some(node));
                text += &format!("return {}\n", player.state_of(node));
            }
            Step::Work(Work { node, may_be_below, changes, writes, .. }) => {
                assert_eq!((*node, *may_be_below), (open.last().copied(), false));
                changes.iter().for_each(|change| player.make(change));
                let call = &recording.nodes[node.unwrap()].call;
                let slots = &recording.function(call).slots;
                let n = call.values[slots.iter().position(|slot| slot.name == "n").unwrap()].number;
                for write in writes.iter().filter(|write| !write.writer.is_empty()) {
                    assert_eq!(write.text.trim().parse().ok(), n);
                }
            }
        }
    }
    if let Some(&node) = open.last() {
        text += &format!("end {}\n", player.state_of(node));
    }
    text
}

pub fn recorded(source: &str, input: &str, purpose: Purpose) -> Recording {
    let builder = testing::builder();
    let file = builder.cache.temporary();
    fs::write(&file.path, input).unwrap();
    let bundle =
        &Bundle { path: "test.rs".into(), text: source.into(), edition: Default::default() };
    let limits = Limits { time: Duration::from_secs(20), memory: Bytes::mb(16) };
    match record(Request { bundle, input: &file.path, limits, purpose }, &builder).unwrap() {
        Compiled::Ready(runs) => runs.checked,
        Compiled::Refused(error) => panic!("{}", error.message),
    }
}

fn check(seed: u64) {
    let source = program(&mut Random(seed));
    for index in 0..STYLES.len() * ENDINGS.len() {
        let recording = recorded(&source, &index.to_string(), Purpose::Page);
        assert_eq!(recording.notes, [""; 0]);
        assert!(recording.nodes.len() >= 8 && recording.writers().len() >= 2);
        assert_eq!(played_back(&recording), recording.output, "f{index} of\n{source}");
    }
}

#[test]
fn a_recording_played_back_gives_the_true_states() {
    check(0x2447);
}

#[test]
#[ignore = "run by .ci/run"]
fn so_it_does_for_more_seeds() {
    (1..=12).for_each(|seed| check(seed * 0x9e37_79b9));
}

/// Each call is given its caller's number. Some finish a few calls before the one that never ends.
#[test]
#[ignore = "run by .ci/run"]
fn after_a_stack_overflow_the_open_calls_are_one_chain() {
    let source = "static mut CALLS: u64 = 0;
        fn f(caller: u64, seed: u64, ends: bool) {
            let own = unsafe { CALLS += 1; CALLS };
            if ends { return }
            if own.wrapping_mul(seed) % 7 < 3 { f(own, seed, true) }
            f(own, seed, false)
        }
        fn main() { f(0, std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap(), false) }";
    for seed in 1..=4 {
        let recording = recorded(source, &seed.to_string(), Purpose::Page);
        let all: Vec<_> = recording.all_nodes().collect();
        let mut gaps = 0;
        let mut innermost = None;
        for (index, node) in all.iter().enumerate() {
            let parent = node.parent.map(|parent| &all[parent].call);
            match parent.map_or((0, 0), |parent| (parent.depth, parent.number)) {
                (depth, _) if depth + 1 < node.call.depth => gaps += 1,
                (_, number) => assert_eq!(node.call.values[0].number, Some(number as i128)),
            }
            if node.result.is_none() {
                assert_eq!(node.parent, innermost.replace(index));
            }
        }
        assert_eq!(gaps, 1);
    }
}
