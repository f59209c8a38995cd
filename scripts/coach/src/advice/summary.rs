//! All that a finding may rest on: the facts of the judged run, and a summary of the probed one.

use super::chain::{Chain, Course};
use crate::trace::log::{Call, Ending};
use crate::trace::printed::{self, Printed};
use crate::trace::{Function, Labels, Recording, Source};
use judge_tests::{Bytes, Difference, Fault, Place, Usage};
use std::ops::RangeInclusive;

/// No right program on the ladder is stopped with so many calls open, except on a long chain.
pub const DEEP: usize = 1000;

pub struct Facts<'a> {
    pub fault: &'a Fault,
    pub usage: Usage,
    pub has_passed: bool,
    pub input_size: Bytes,
    /// At the start of the input, without its sign.
    pub largest_number: u64,
}

impl Facts<'_> {
    /// No right recursion on a line or a tree is deeper than this.
    pub fn reach(&self) -> u64 {
        self.input_size.0.saturating_add(self.largest_number)
    }
}

#[derive(Default)]
pub struct Summary {
    pub end: End,
    pub calls: usize,
    /// How many calls were open at the end.
    pub depth: usize,
    pub deepest: usize,
    pub chain: Option<Chain>,
    pub repeats: Option<Repeats>,
    pub wrong_row: Option<WrongRow>,
}

#[derive(Default)]
pub enum End {
    /// It ended, well or badly, with no overflow.
    #[default]
    Finished,
    Overflowed(Overflow),
    OutOfStack,
    /// Its time was up, or it was deep enough to judge.
    Stopped,
}

#[derive(Clone)]
pub struct Overflow {
    /// As Rust names it: `add`, `subtract`, `multiply`, `shift left` and so on.
    pub operation: String,
    pub place: Place,
    /// The innermost call, and its arguments that are numbers.
    pub call: Option<String>,
    pub numbers: Vec<(String, i128)>,
    /// Whether that line makes a call of the same function.
    pub is_in_recursive_call: bool,
    /// Whether that line overflows on a smaller case too.
    pub is_usual: bool,
}

#[derive(Clone)]
pub struct Repeats {
    pub compared: usize,
    /// How many of those had the plain arguments of an earlier call.
    pub alike: usize,
    /// How a few such pairs came out when all their state was compared.
    pub same_state: usize,
    pub other_state: usize,
    pub most_repeated: String,
    pub most_often: usize,
}

#[derive(Clone)]
pub struct WrongRow {
    /// Counted from 1.
    pub row: usize,
    /// The line of the source that printed it, if that is known.
    pub line: Option<usize>,
    /// The call that printed it, and then its callers.
    pub calls: Vec<String>,
}

pub fn needs_smaller_cases(recording: &Recording) -> bool {
    let is_wrapping = |(operation, _)| ["add", "subtract"].contains(&operation);
    recording.log.state.depth >= DEEP || overflow(recording).is_some_and(is_wrapping)
}

impl Summary {
    pub fn of(source: &Source, run: &Recording, smaller: &[Recording], judged: &Fault) -> Self {
        let state = &run.log.state;
        let printed = printed::find(&run.log, &run.output);
        let labels = Labels::new(&source.functions, &run.log, &printed);
        let reader = Reader { functions: &source.functions, labels, printed, run, smaller };
        Self {
            end: reader.end(),
            calls: state.calls,
            depth: state.depth,
            deepest: state.deepest,
            chain: reader.chain(),
            repeats: reader.repeats(),
            wrong_row: match judged {
                Fault::Differs(difference) => reader.wrong_row(difference),
                _ => None,
            },
        }
    }
}

struct Reader<'a> {
    functions: &'a [Function],
    labels: Labels<'a>,
    printed: Vec<Printed<'a>>,
    run: &'a Recording,
    smaller: &'a [Recording],
}

impl Reader<'_> {
    fn end(&self) -> End {
        if let Some((operation, place)) = overflow(self.run) {
            return End::Overflowed(self.overflow(operation, place));
        }
        match (&self.run.fault, self.run.log.state.ending) {
            (Some(Fault::StackOverflow(_)), _) => End::OutOfStack,
            (None | Some(Fault::Time(_) | Fault::Memory(_)), Ending::Running) => End::Stopped,
            _ => End::Finished,
        }
    }

    fn overflow(&self, operation: &str, place: &Place) -> Overflow {
        let call = self.run.log.state.open.last();
        let mut numbers = Vec::new();
        let mut is_in_recursive_call = false;
        if let Some(call) = call {
            let function = &self.functions[call.function];
            is_in_recursive_call = place.code.contains(&format!("{}(", function.name));
            for (slot, value) in function.slots.iter().zip(&call.values) {
                if let (Some(number), false) = (value.number, value.is_table) {
                    numbers.push((slot.name.clone(), number));
                }
            }
        }
        let mut others = self.smaller.iter().filter_map(overflow);
        Overflow {
            operation: operation.into(),
            place: place.clone(),
            call: call.map(|call| self.labels.label(call)),
            numbers,
            is_in_recursive_call,
            is_usual: others.any(|(_, other)| other.line == place.line),
        }
    }

    fn chain(&self) -> Option<Chain> {
        let open = &self.run.log.state.open;
        let calls_of = |function| open.iter().filter(move |call| call.function == function);
        let index = open.iter().map(|call| call.function).max_by_key(|&f| calls_of(f).count())?;
        let calls: Vec<&Call> = calls_of(index).collect();
        let function = &self.functions[index];
        let mut courses = Vec::new();
        for (at, slot) in function.slots.iter().enumerate() {
            courses.push(Course {
                name: slot.name.clone(),
                is_lent: slot.is_lent,
                values: calls.iter().filter_map(|call| call.values.get(at).cloned()).collect(),
                base: self.base(index, at),
            });
        }
        Some(Chain {
            function: function.name.clone(),
            has_hidden_state: function.has_hidden_state,
            labels: calls.iter().map(|call| self.labels.label(call)).collect(),
            courses,
        })
    }

    fn base(&self, function: usize, slot: usize) -> Option<RangeInclusive<i128>> {
        let runs = self.smaller.iter().chain([self.run]);
        let all = runs.flat_map(|run| &run.log.state.base_cases);
        let ranges = all.filter(|base| base.function == function && base.slot == slot);
        let ends: Vec<_> =
            ranges.flat_map(|base| [*base.numbers.start(), *base.numbers.end()]).collect();
        Some(*ends.iter().min()?..=*ends.iter().max()?)
    }

    fn repeats(&self) -> Option<Repeats> {
        let alike = &self.run.log.state.alike;
        let call = alike.most_repeated.as_ref()?;
        if self.functions[call.function].has_hidden_state {
            return None;
        }
        Some(Repeats {
            compared: alike.compared,
            alike: alike.alike,
            same_state: alike.same_state,
            other_state: alike.other_state,
            most_repeated: self.labels.label(call),
            most_often: alike.most_often,
        })
    }

    /// `None` also if this run printed something else there than the judged one did.
    fn wrong_row(&self, difference: &Difference) -> Option<WrongRow> {
        let Recording { log, output, .. } = self.run;
        let judged = &difference.actual;
        let rows_before = output.split_inclusive('\n').take(judged.start.row);
        let row_start: usize = rows_before.map(str::len).sum();
        let start = row_start + output[row_start..].char_indices().nth(judged.start.column)?.0;
        if !output.as_bytes()[start..].starts_with(judged.bytes.get(..=judged.at)?) {
            return None;
        }
        let piece =
            self.printed.iter().find(|part| part.range.contains(&(start + judged.at)))?.piece;
        let calls = log.callers(piece.call);
        if calls.is_empty() {
            return None;
        }
        Some(WrongRow {
            row: judged.position().row + 1,
            line: Some(piece.line).filter(|&line| line > 0),
            calls: calls.iter().map(|call| self.labels.label(call)).collect(),
        })
    }
}

/// The operation and the line, if a run ended in `attempt to add with overflow` or the like.
fn overflow(run: &Recording) -> Option<(&str, &Place)> {
    let Some(Fault::Panic { message, place: Some(place) }) = &run.fault else { return None };
    Some((message.strip_prefix("attempt to ")?.strip_suffix(" with overflow")?, place))
}
