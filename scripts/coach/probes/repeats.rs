//! Finds calls that are the same as an earlier one.

use crate::cells::Row;
use crate::frames::Frame;
use crate::values::{is_stream, Value, View};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::{self, Write};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

/// Calls are compared until there are this many different ones.
const DIFFERENT_CALLS: usize = 200_000;
/// A witness is given up if no call like it comes soon: within so many calls, and an eighth of
/// those before it.
const PATIENCE: usize = 50;

/// Repeats that are certain: the arguments are all that the call depends on, and were seen whole.
#[derive(Default)]
pub struct Repeats {
    seen: BTreeSet<u64>,
    pub count: usize,
    has_missed: bool,
}

impl Repeats {
    pub fn is_repeat(&mut self, frame: &Frame, instance: &str) -> bool {
        let is_comparable = !instance.is_empty() && frame.values.iter().all(|value| value.is_whole);
        if !is_comparable || self.seen.len() >= DIFFERENT_CALLS {
            self.has_missed = true;
            return false;
        }
        let mut hasher = DefaultHasher::new();
        (frame.function, instance.as_ptr()).hash(&mut hasher);
        Hash::hash_slice(&frame.values, &mut hasher);
        let is_repeat = !self.seen.insert(hasher.finish());
        self.count += usize::from(is_repeat);
        is_repeat
    }

    pub fn is_exact(&self) -> bool {
        !self.has_missed
    }
}

/// Calls with the same plain arguments as an earlier one. Their tables are too large to compare
/// each time, so now and then one call is a witness: all its state is compared with that of the
/// next call like it. In backtracking the two differ, and where a memo is missing they do not.
pub struct Alike {
    counts: HashMap<u64, usize>,
    compared: usize,
    alike: usize,
    most: MostRepeated,
    witness: Option<Witness>,
    same_state: usize,
    other_state: usize,
    /// The last value of each lent number that has never gone down. It is a tally, and not state.
    tallies: BTreeMap<&'static str, Option<i128>>,
    start: Instant,
    spent: Duration,
}

#[derive(Default)]
struct MostRepeated {
    count: usize,
    key: u64,
    log_line: String,
}

struct Witness {
    key: u64,
    state: Option<u64>,
    given_up_at: usize,
}

impl Alike {
    pub fn new() -> Self {
        Self {
            counts: HashMap::new(),
            compared: 0,
            alike: 0,
            most: MostRepeated::default(),
            witness: None,
            same_state: 0,
            other_state: 0,
            tallies: BTreeMap::new(),
            start: Instant::now(),
            spent: Duration::ZERO,
        }
    }

    /// `printed` is how much has been output: a call that prints is no wasted work.
    pub fn add(&mut self, frame: &Frame, values: &[Value], printed: usize) {
        if self.counts.len() >= DIFFERENT_CALLS {
            return;
        }
        let key = self.key(frame, values);
        let count = self.counts.entry(key).or_default();
        *count += 1;
        let count = *count;
        self.compared += 1;
        self.alike += usize::from(count > 1);
        if count > self.most.count {
            if key != self.most.key {
                self.most.log_line.clear();
                frame.write("most", &mut self.most.log_line);
            }
            self.most.count = count;
            self.most.key = key;
        }

        match self.witness.take() {
            Some(witness) if witness.key == key => match self.state(values, printed) {
                state @ Some(_) if state == witness.state => self.same_state += 1,
                _ => self.other_state += 1,
            },
            Some(witness) if frame.number < witness.given_up_at => self.witness = Some(witness),
            _ if count > 1 && self.spent < self.start.elapsed() / 3 => {
                let state = self.state(values, printed);
                let given_up_at = frame.number + frame.number / 8 + PATIENCE;
                self.witness = Some(Witness { key, state, given_up_at });
            }
            _ => {}
        }
    }

    fn key(&mut self, frame: &Frame, values: &[Value]) -> u64 {
        let mut hasher = DefaultHasher::new();
        frame.function.hash(&mut hasher);
        for (shown, value) in frame.values.iter().zip(values) {
            if shown.is_table {
                shown.number.hash(&mut hasher);
            } else if !value.is_lent {
                shown.hash(&mut hasher);
            } else if let Some(number) = shown.number {
                let tally = self.tallies.entry(value.name).or_insert(Some(number));
                *tally = if tally.is_some_and(|last| last <= number) { Some(number) } else { None };
            }
        }
        hasher.finish()
    }

    /// `None` if some of it cannot be seen.
    fn state(&mut self, values: &[Value], printed: usize) -> Option<u64> {
        let start = Instant::now();
        let mut hasher = StateHasher(DefaultHasher::new());
        printed.hash(&mut hasher.0);
        let mut is_visible = true;
        for value in values {
            let is_tally = self.tallies.get(value.name).is_some_and(Option::is_some);
            // A struct is seen through its fields, which follow it.
            let field = format!("{}.", value.name);
            let has_fields = values.iter().any(|other| other.name.starts_with(&field));
            if !is_tally && !has_fields && !value.is_writer() && !value.is_memo() {
                is_visible &= hasher.add(value);
            }
        }
        self.spent += start.elapsed();
        if !is_visible {
            return None;
        }
        Some(hasher.0.finish())
    }

    pub fn write(&self, log: &mut String) {
        let Self { compared, alike, same_state, other_state, most, .. } = self;
        let count = most.count;
        let _ = writeln!(log, "alike\t{compared}\t{alike}\t{same_state}\t{other_state}\t{count}");
        log.push_str(&most.log_line);
    }
}

struct StateHasher(DefaultHasher);

impl StateHasher {
    /// Tells whether all of the value could be seen.
    fn add(&mut self, value: &Value) -> bool {
        match value.view {
            View::Scalar(ref cell) => cell.hash(&mut self.0),
            View::Row(row) => self.add_row(row),
            View::Grid(grid) => (0..grid.place().length).for_each(|at| self.add_row(grid.row(at))),
            View::Debug { value, kind } if !is_stream(kind) => {
                return write!(self, "{value:?}").is_ok();
            }
            _ => return false,
        }
        true
    }

    fn add_row(&mut self, row: &dyn Row) {
        let mut cells = Vec::new();
        row.copy(usize::MAX, &mut cells);
        cells.hash(&mut self.0);
    }
}

impl Write for StateHasher {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}
