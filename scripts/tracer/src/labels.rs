//! Names a call by the values that tell it from the other calls.

use super::recording::{Call, Recording, Value};
use super::Holding;
use crate::events::ValueKind;
use judge_tests::base::show::{counted, cut, width};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Bound::{Excluded, Unbounded};

/// All the values in a label share `ROOM` columns. No value is cut to fewer than `LEAST` columns.
pub const ROOM: usize = 56;
const LEAST: usize = 16;
/// A value that takes more columns than this is large.
const LARGE: usize = 48;
/// A table that takes more columns than this is left out of labels, and shown by its changes.
const LARGE_TABLE: usize = 32;

pub struct Labels<'a> {
    recording: &'a Recording,
    /// For each function's index, the values that each of its arguments, fields and statics had.
    histories: BTreeMap<usize, Vec<SlotHistory>>,
}

/// The values that one argument, field or static had, over all the calls of its function.
struct SlotHistory {
    role: Role,
    texts: BTreeSet<String>,
    has_several_lengths: bool,
    /// Whether every call is given the same whole table here.
    /// The page then draws it, and leaves it out of labels.
    is_shared_table: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Varies,
    Constant,
    /// The value is left out of labels: it is a writer, cannot be read, or is shown by its changes.
    Hidden,
}

impl<'a> Labels<'a> {
    pub fn new(recording: &'a Recording) -> Self {
        let mut by_function = HashMap::<_, Vec<_>>::new();
        for call in recording.calls().chain(&recording.totals.repeats.most_frequent) {
            by_function.entry(call.function).or_default().push(call);
        }
        let mut histories = BTreeMap::new();
        for (function, calls) in by_function {
            let slots = recording.source.functions[function].slots.iter().enumerate();
            let of_slots = slots.map(|(index, slot)| {
                let values: Vec<_> =
                    calls.iter().filter_map(|call| call.values.get(index)).collect();
                SlotHistory::new(
                    &values,
                    slot.holding,
                    recording.output_slots.contains(&(function, index)),
                )
            });
            histories.insert(function, of_slots.collect());
        }
        Self { recording, histories }
    }

    /// Labels for the page, which leave out the tables that have pictures there.
    pub fn beside_pictures(recording: &'a Recording) -> Self {
        let mut labels = Self::new(recording);
        for histories in labels.histories.values_mut() {
            if histories
                .iter()
                .any(|history| history.role == Role::Varies && !history.is_shared_table)
            {
                for history in histories.iter_mut().filter(|history| history.is_shared_table) {
                    history.role = Role::Hidden;
                }
            }
        }
        labels
    }

    /// A call's name with the values that vary, such as `fib(n=3)`.
    pub fn label(&self, call: &Call) -> String {
        self.with_names(call, &self.shown_slots(call.function))
    }

    /// A label that also has the values that are the same in every call.
    pub fn full_label(&self, call: &Call) -> String {
        self.with_names(call, &self.slots_with_text(call.function))
    }

    /// A full label for a narrow row: the values that vary come before the others.
    pub fn varying_first(&self, call: &Call) -> String {
        let mut slots = self.slots_with_text(call.function);
        slots.sort_by_key(|&slot| self.histories[&call.function][slot].role != Role::Varies);
        self.with_names(call, &slots)
    }

    /// A label such as `fib(3)`. The arguments' names are in [`Self::signatures`].
    pub fn without_names(&self, call: &Call, room: usize) -> String {
        let values = self.fitted(call, &self.shown_slots(call.function), room);
        format!("{}({})", cut(&self.recording.function(call).name, 20), values.join(", "))
    }

    pub fn signatures(&self) -> Vec<String> {
        let signature = |&index: &usize| {
            let function = &self.recording.source.functions[index];
            let slots = self.shown_slots(index);
            let names: Vec<_> = slots.iter().map(|&slot| &*function.slots[slot].name).collect();
            format!("{}({})", function.name, names.join(", "))
        };
        self.histories.keys().map(signature).collect()
    }

    /// For each function, the small values that its labels leave out, as in `n=2, m=2`.
    pub fn constants(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (&index, histories) in &self.histories {
            let function = &self.recording.source.functions[index];
            let shown = self.shown_slots(index);
            let mut pairs = Vec::new();
            for slot in self.slots_where(index, |role| role == Role::Constant) {
                let text = histories[slot].texts.first().filter(|text| width(text) <= LARGE);
                let is_left_out = !shown.contains(&slot) && !self.recording.changes(index, slot);
                if let Some(text) = text.filter(|_| is_left_out) {
                    pairs.push(format!("{}={text}", function.slots[slot].name));
                }
            }
            if !pairs.is_empty() {
                lines.push(format!(
                    "in every call of {} above: {}",
                    function.name,
                    pairs.join(", ")
                ));
            }
        }
        lines
    }

    /// The slots that a label shows: those that vary, or if none does, all that have a text.
    fn shown_slots(&self, function: usize) -> Vec<usize> {
        let varying = self.slots_where(function, |role| role == Role::Varies);
        if !varying.is_empty() {
            return varying;
        }
        self.slots_with_text(function)
    }

    fn slots_with_text(&self, function: usize) -> Vec<usize> {
        let mut slots = self.slots_where(function, |role| role != Role::Hidden);
        slots.retain(|&slot| !self.histories[&function][slot].texts.is_empty());
        slots
    }

    fn slots_where(&self, function: usize, is_wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        let histories = self.histories[&function].iter().enumerate();
        histories.filter(|(_, history)| is_wanted(history.role)).map(|(slot, _)| slot).collect()
    }

    fn with_names(&self, call: &Call, slots: &[usize]) -> String {
        let function = self.recording.function(call);
        let values = slots.iter().zip(self.fitted(call, slots, ROOM));
        let pairs: Vec<_> =
            values.map(|(&slot, text)| format!("{}={text}", function.slots[slot].name)).collect();
        format!("{}({})", function.name, pairs.join(", "))
    }

    /// The texts of these slots, within `room` columns. Only the long values are cut.
    fn fitted(&self, call: &Call, slots: &[usize], room: usize) -> Vec<String> {
        let widths: Vec<_> = slots.iter().map(|&slot| width(&text(&call.values[slot]))).collect();
        let total = |most: usize| widths.iter().map(|&width| width.min(most)).sum::<usize>();
        let most = (LEAST..=room).rfind(|&most| total(most) <= room).unwrap_or(LEAST);
        let histories = &self.histories[&call.function];
        slots.iter().map(|&slot| histories[slot].shorten(&call.values[slot], most)).collect()
    }
}

impl SlotHistory {
    fn new(values: &[&Value], holding: Holding, is_writer: bool) -> Self {
        let was_read = |value: &&&Value| value.number.is_some() || !value.text.is_empty();
        let texts: BTreeSet<_> = values.iter().filter(was_read).map(|value| text(value)).collect();
        let lengths: HashSet<_> = values.iter().filter_map(|v| Some(v.span?.length)).collect();
        let digests: HashSet<_> = values.iter().filter_map(|value| value.digest).collect();
        let spans = || values.iter().filter_map(|value| value.span);
        let is_in_one_place = spans().all(|span| Some(span) == spans().next());
        let is_whole = lengths.len() <= 1 || spans().all(|span| span.owner.is_some());

        let is_readable =
            values.iter().any(|v| matches!(v.kind, ValueKind::Single | ValueKind::Table));
        let is_large = texts.is_empty() || texts.iter().any(|text| width(text) > LARGE_TABLE);
        let shows_by_changes = match holding {
            Holding::Mutable => is_whole,
            Holding::Shared => lengths.len() == 1 && is_in_one_place && texts.len() > 1,
            Holding::Owned => false,
        };
        let role = if !is_readable || is_writer || (is_large && shows_by_changes) {
            Role::Hidden
        } else if texts.len() > 1 || lengths.len() > 1 || (digests.len() > 1 && !texts.is_empty()) {
            Role::Varies
        } else {
            Role::Constant
        };
        let is_shared_table = holding != Holding::Owned && lengths.len() == 1 && is_in_one_place;
        Self { role, texts, has_several_lengths: lengths.len() > 1, is_shared_table }
    }

    /// Shortens a value to fit.
    /// If only its end differs from another call's value, the middle is cut out instead.
    fn shorten(&self, value: &Value, columns: usize) -> String {
        let whole = text(value);
        if width(&whole) <= columns {
            return whole;
        }
        let before = self.texts.range::<String, _>(..&whole).next_back();
        let after = self.texts.range::<String, _>((Excluded(&whole), Unbounded)).next();
        let common =
            |other: &String| other.chars().zip(whole.chars()).take_while(|(a, b)| a == b).count();
        let shared = before.into_iter().chain(after).map(common).max().unwrap_or(0);

        let mut short = cut_between_items(&whole, columns);
        if shared + 1 >= short.chars().count() {
            let same: String = whole.chars().take(shared).collect();
            let near: String = whole.chars().take(shared.saturating_sub(columns / 4)).collect();
            let start = same.rfind(", ").map_or(near.len(), |at| at + 2);
            let head = cut_between_items(&whole, columns / 4);
            short = format!("{head} {}", cut_between_items(&whole[start..], columns - columns / 4));
        }
        match value.span.filter(|_| self.has_several_lengths) {
            Some(span) => format!("{short} (len {})", span.length),
            None => short,
        }
    }
}

pub fn text(value: &Value) -> String {
    match (value.number, value.span) {
        (Some(number), _) => number.to_string(),
        (_, Some(span)) if value.text.is_empty() && value.is_string => {
            format!("\"…\" ({})", counted(span.length, "byte"))
        }
        (_, Some(span)) if value.text.is_empty() => format!("[… {}]", counted(span.length, "item")),
        _ if value.is_cut || value.kind == ValueKind::Failed => without_last_item(&value.text),
        _ => value.text.clone(),
    }
}

/// Cuts a text to fit, between two items, so that a list never ends in half a number.
pub fn cut_between_items(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    without_last_item(cut(text, columns).trim_end_matches('…'))
}

fn without_last_item(start: &str) -> String {
    match start.rfind(", ") {
        Some(at) => format!("{}, …", &start[..at]),
        None if start.starts_with('[') => {
            format!("{}…", start.trim_end_matches(|c: char| c.is_ascii_digit()))
        }
        None => format!("{start}…"),
    }
}

/// The text of a call's result, or `None` for one that says nothing, such as `()`.
pub fn result(value: &Value) -> Option<String> {
    let text = cut_between_items(&text(value), LARGE);
    (!["", "()", "Ok(())"].contains(&text.as_str())).then_some(text)
}
