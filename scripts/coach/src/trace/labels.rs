//! Names a call by the values that tell it from the others.

use super::function::{Function, Kind, Slot};
use super::log::{Call, End, Log, Value};
use super::printed::Printed;
use judge_tests::show::width;
use std::collections::{BTreeMap, BTreeSet};

/// Behind `&mut`, these names are for output or for a memo, and would only clutter a label.
const BULK: [&str; 9] =
    ["out", "output", "buf", "buffer", "writer", "memo", "cache", "dp", "table"];
/// The values of a label get this many columns, but none is cut to less than the second.
const ROOM: usize = 56;
const LEAST: usize = 16;

pub struct Labels<'a> {
    functions: &'a [Function],
    /// For each function, the slots that are shown.
    shown: BTreeMap<usize, Vec<usize>>,
    /// The names of the strings and byte lists that became output, which shows by itself.
    buffers: BTreeSet<&'a str>,
}

impl<'a> Labels<'a> {
    pub fn new(functions: &'a [Function], log: &Log, printed: &[Printed<'a>]) -> Self {
        let buffers = printed.iter().map(|printed| &*printed.piece.sink).collect();
        let mut by_function = BTreeMap::<_, Vec<_>>::new();
        for call in log.calls() {
            by_function.entry(call.function).or_default().push(call);
        }
        let mut shown = BTreeMap::new();
        for (function, calls) in by_function {
            shown.insert(function, telling_slots(&functions[function].slots, &calls, &buffers));
        }
        Self { functions, shown, buffers }
    }

    /// Such as `fib(n=3)`.
    pub fn label(&self, call: &Call) -> String {
        let arguments = self.arguments(call);
        let total = |most: usize| -> usize {
            arguments.iter().map(|(_, value)| width(value).min(most)).sum()
        };
        let most = (LEAST..=ROOM).rfind(|&most| total(most) <= ROOM).unwrap_or(LEAST);
        let pairs: Vec<_> =
            arguments.iter().map(|(name, text)| format!("{name}={}", cut(text, most))).collect();
        format!("{}({})", self.functions[call.function].name, pairs.join(", "))
    }

    /// The names and the values that its label has, uncut.
    pub fn arguments(&self, call: &Call) -> Vec<(&'a str, String)> {
        let slots = &self.functions[call.function].slots;
        let mut arguments = Vec::new();
        for &slot in self.shown.get(&call.function).into_iter().flatten() {
            if let Some(value) = call.values.get(slot).filter(|value| !value.text.is_empty()) {
                arguments.push((&*slots[slot].name, value.text.clone()));
            }
        }
        arguments
    }

    /// What a call changed, such as `list=[1, 3, 4]`.
    pub fn leaves(&self, call: &Call, end: &End) -> String {
        let slots = &self.functions[call.function].slots;
        let mut changes = Vec::new();
        for (slot, change) in &end.leaves {
            let Slot { name, kind, .. } = &slots[*slot];
            if *kind != Kind::Struct && !self.buffers.contains(name.as_str()) {
                changes.push(format!("{name}{change}"));
            }
        }
        changes.join(", ")
    }
}

/// Parameters come first. Fields and statics stand in for them only if they never differ.
fn telling_slots(slots: &[Slot], calls: &[&Call], buffers: &BTreeSet<&str>) -> Vec<usize> {
    let values = |slot: usize| calls.iter().filter_map(move |call| call.values.get(slot));
    let varies = |&slot: &usize| {
        let mut texts = values(slot).map(|value| &value.text).filter(|text| !text.is_empty());
        let first = texts.next();
        texts.any(|text| Some(text) != first)
    };
    let is_bulky = |value: &Value| value.is_table || width(&value.text) > LEAST;
    let mut shown: Vec<_> = (0..slots.len()).collect();
    shown.retain(|&slot| {
        let Slot { name, is_lent, .. } = &slots[slot];
        let last_word = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        let is_bulk = BULK.contains(&last_word.as_str()) || buffers.contains(name.as_str());
        !(*is_lent && is_bulk)
    });

    let (mut parameters, mut others): (Vec<_>, Vec<_>) =
        shown.into_iter().partition(|&slot| slots[slot].is_parameter());
    others.retain(varies);
    if parameters.iter().any(varies) {
        others.clear();
    } else if others.is_empty() {
        return parameters;
    }
    parameters.retain(|slot| varies(slot) || !values(*slot).any(is_bulky));
    [parameters, others].concat()
}

/// A text that takes at most so many columns.
pub fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut start = String::new();
    for c in text.chars() {
        start.push(c);
        if width(&start) >= columns {
            start.pop();
            break;
        }
    }
    start + "…"
}
