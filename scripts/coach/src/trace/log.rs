//! Reads the log that `probes/` wrote from inside the traced program. Each line is one record,
//! with tabs between its fields.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::str::{FromStr, Split};

#[derive(Default)]
pub struct Log {
    pub state: State,
    /// The calls nearest the top, by their numbers.
    pub tree: BTreeMap<usize, Node>,
    /// Text that may be output, in the order in which it was made.
    pub pieces: Vec<Piece>,
    /// The doubtful functions that were seen to be recursive.
    pub revealed: BTreeSet<usize>,
    /// The lines about grids and lists, which only the page reads.
    pub pictures: Vec<String>,
}

/// How the run stood when the log was last saved.
#[derive(Default)]
pub struct State {
    pub ending: Ending,
    pub calls: usize,
    pub deepest: usize,
    /// How many calls were open. `open` holds only those at the two ends of a long chain.
    pub depth: usize,
    pub open: Vec<Call>,
    /// How many calls surely repeated an earlier one, and whether every call could be compared.
    pub repeats: usize,
    pub are_repeats_exact: bool,
    pub are_pictures_cut: bool,
    pub base_cases: Vec<BaseCase>,
    pub alike: Alike,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    /// The program went on after the log was saved.
    #[default]
    Running,
    Returned,
    Exited,
    Panicked,
}

/// The numbers that one slot held in the calls that returned without making a call.
#[derive(Clone)]
pub struct BaseCase {
    pub function: usize,
    pub slot: usize,
    pub numbers: RangeInclusive<i128>,
}

/// What a second look found of calls with equal arguments. See `probes/repeats.rs`.
#[derive(Default)]
pub struct Alike {
    pub compared: usize,
    pub alike: usize,
    pub same_state: usize,
    pub other_state: usize,
    pub most_often: usize,
    pub most_repeated: Option<Call>,
}

#[derive(Clone, Default)]
pub struct Call {
    /// Calls count from 1, in the order in which they began.
    pub number: usize,
    pub function: usize,
    pub depth: usize,
    pub time: usize,
    /// Where in the probed copy it was made, or 0.
    pub line: usize,
    pub column: usize,
    /// One for each slot of its function.
    pub values: Vec<Value>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Value {
    /// Empty if it cannot be shown.
    pub text: String,
    /// The value of a number, or the length of a table.
    pub number: Option<i128>,
    pub is_table: bool,
}

pub struct Node {
    pub call: Call,
    pub is_repeat: bool,
    pub end: Option<End>,
}

pub struct End {
    pub time: usize,
    /// How many calls it led to.
    pub below: usize,
    pub result: String,
    /// The slots that it changed, each with the text that follows its name.
    pub leaves: Vec<(usize, String)>,
}

pub struct Piece {
    /// Whether a buffer was seen to grow by it. Otherwise it was handed to a writer.
    pub is_pushed: bool,
    pub time: usize,
    /// The number of the call that made it, or 0 outside all calls.
    pub call: usize,
    pub line: usize,
    /// The name of the buffer or the writer.
    pub sink: String,
    pub text: String,
}

impl Log {
    pub fn parse(text: &str) -> Self {
        let mut log = Self::default();
        // What follows the last `saved` may be cut off.
        let whole = text.rfind("\nsaved\n").map_or("", |end| &text[..end]);
        for line in whole.split('\n') {
            log.read(line);
        }
        log
    }

    /// The calls of the tree, and then the open ones. A call can be among both.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.tree.values().map(|node| &node.call).chain(&self.state.open)
    }

    /// How many calls a call led to, also if it never returned.
    pub fn below(&self, node: &Node) -> usize {
        node.end.as_ref().map_or(self.state.calls.saturating_sub(node.call.number), |end| end.below)
    }

    /// A call in the tree and its callers, the innermost first.
    pub fn callers(&self, number: usize) -> Vec<&Call> {
        let Some(node) = self.tree.get(&number) else { return Vec::new() };
        let mut chain = vec![&node.call];
        for (_, earlier) in self.tree.range(..number).rev() {
            if earlier.call.depth + chain.len() == node.call.depth {
                chain.push(&earlier.call);
            }
        }
        chain
    }

    fn read(&mut self, line: &str) -> Option<()> {
        let mut fields = Fields(line.split('\t'));
        match fields.text()? {
            kind @ ("call" | "again") => {
                let call = fields.call()?;
                self.tree.insert(call.number, Node { call, is_repeat: kind == "again", end: None });
            }
            "end" => {
                let node = self.tree.get_mut(&fields.next()?)?;
                node.end = fields.end();
            }
            "drop" => drop(self.tree.remove(&fields.next()?)),
            kind @ ("write" | "push") => self.pieces.push(fields.piece(kind == "push")?),
            "shrank" => {
                let buffer = fields.text()?;
                self.pieces.retain(|piece| !piece.is_pushed || piece.sink != buffer);
            }
            "revealed" => self.revealed.extend(fields.next::<usize>()),
            "part" | "picture" | "row" => self.pictures.push(line.into()),
            kind => self.state.read(kind, fields)?,
        }
        Some(())
    }
}

impl State {
    fn read(&mut self, kind: &str, mut fields: Fields) -> Option<()> {
        match kind {
            "state" => {
                let ending = match fields.text()? {
                    "Returned" => Ending::Returned,
                    "Exited" => Ending::Exited,
                    "Panicked" => Ending::Panicked,
                    _ => Ending::Running,
                };
                *self = Self {
                    ending,
                    calls: fields.next()?,
                    deepest: fields.next()?,
                    depth: fields.next()?,
                    repeats: fields.next()?,
                    are_repeats_exact: fields.next()?,
                    are_pictures_cut: fields.next()?,
                    ..Self::default()
                };
            }
            "base" => self.base_cases.push(BaseCase {
                function: fields.next()?,
                slot: fields.next()?,
                numbers: fields.next()?..=fields.next()?,
            }),
            "alike" => {
                self.alike = Alike {
                    compared: fields.next()?,
                    alike: fields.next()?,
                    same_state: fields.next()?,
                    other_state: fields.next()?,
                    most_often: fields.next()?,
                    most_repeated: None,
                }
            }
            "most" => self.alike.most_repeated = fields.call(),
            "open" => self.open.push(fields.call()?),
            _ => {}
        }
        Some(())
    }
}

struct Fields<'a>(Split<'a, char>);

impl<'a> Fields<'a> {
    fn text(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn next<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }

    fn call(&mut self) -> Option<Call> {
        let mut call = Call {
            number: self.next()?,
            function: self.next()?,
            depth: self.next()?,
            time: self.next()?,
            line: self.next()?,
            column: self.next()?,
            values: Vec::new(),
        };
        while let (Some(text), Some(number)) = (self.text(), self.text()) {
            call.values.push(Value {
                text: text.into(),
                number: number.trim_start_matches('#').parse().ok(),
                is_table: number.starts_with('#'),
            });
        }
        Some(call)
    }

    fn end(&mut self) -> Option<End> {
        let mut end =
            End { time: self.next()?, below: self.next()?, result: self.next()?, leaves: vec![] };
        if ["()", "Ok(())"].contains(&end.result.as_str()) {
            end.result.clear();
        }
        while let (Some(slot), Some(text)) = (self.next(), self.next()) {
            end.leaves.push((slot, text));
        }
        Some(end)
    }

    fn piece(&mut self, is_pushed: bool) -> Option<Piece> {
        let unescaped = |text: &str| {
            let parts =
                text.split(r"\\").map(|part| part.replace(r"\n", "\n").replace(r"\t", "\t"));
            parts.collect::<Vec<_>>().join(r"\")
        };
        Some(Piece {
            is_pushed,
            time: self.next()?,
            call: self.next()?,
            line: self.next()?,
            sink: self.next()?,
            text: unescaped(self.text()?),
        })
    }
}
