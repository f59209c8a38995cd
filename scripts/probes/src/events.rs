//! The events that the probes write and the tracer reads. Both sides compile this one file.

pub use crate::wire::Wire;
use crate::wire::{choices, structs, variants};

/// The environment variables that give the probes the log's path, and their [`Purpose`].
pub const LOG_VARIABLE: &str = "COACH_LOG";
pub const PURPOSE_VARIABLE: &str = "COACH_PURPOSE";
/// If the log cannot be written, the program exits with these words and the cause on stderr.
pub const CANNOT_WRITE: &str = "the recording cannot be written: ";

/// The largest list, and the largest grid, whose changes are recorded.
pub const MOST_ITEMS: usize = 1024;
pub const MOST_ROWS: usize = 128;
pub const MOST_COLUMNS: usize = 256;
/// A string is recorded in at most this many pieces of [`MOST_ITEMS`] bytes.
pub const MOST_PIECES: usize = 32;
/// A rerun stops at this depth, which is more than any right program on the ladder needs.
pub const RERUN_DEPTH: usize = 1 << 17;

/// What a run is for, which decides how much of it is recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Text,
    Page,
    /// A run that looks for the cause of a failure, and stops itself after this many milliseconds.
    Rerun(u64),
}

impl Purpose {
    #[inline]
    pub fn word(self) -> String {
        match self {
            Self::Text => "text".into(),
            Self::Page => "page".into(),
            Self::Rerun(millis) => millis.to_string(),
        }
    }

    pub fn from_word(word: &str) -> Self {
        match word {
            "page" => Self::Page,
            _ => word.parse().map_or(Self::Text, Self::Rerun),
        }
    }

    /// The number of calls that are kept in the log: those nearest the top of the tree.
    pub fn kept_calls(self) -> usize {
        match self {
            Self::Text => 100,
            Self::Page | Self::Rerun(_) => 2500,
        }
    }
}

variants! {
    pub enum Event {
        CallStart(CallStart),
        Return(Return),
        /// The call with this number is no longer kept, to make room for one nearer the top.
        Dropped(usize),
        Written(Written),
        /// No more output is recorded, from this number of calls on.
        OutputCut(usize),
        /// A table's row, logged once before the first snapshot that uses it.
        /// Rows are numbered from 0.
        LoggedRow(LoggedRow),
        /// The running call is about to take a slice of a table.
        Slicing(Observation),
        /// The running call's slots, as the program exits or panics.
        FinalObservation(Observation),
        /// The function with this index was seen to be recursive.
        FoundRecursive(usize),
        /// The counts so far. They are logged often, since a killed program cannot log
        /// them at its end.
        Totals(Totals),
        End(Ending),
    }
}

structs! {
    pub struct Call {
        /// Calls count from 1, in the order in which they began.
        pub number: usize,
        pub function: usize,
        pub depth: usize,
        pub site: Option<Site>,
        /// One value for each slot of the function.
        pub values: Vec<Value>,
        /// Whether an earlier call had the same arguments, and the same value of everything else
        /// that the call can reach.
        pub is_repeat: bool,
    }

    /// Where in the source a call was made. The column counts in the probed copy.
    pub struct Site {
        pub line: usize,
        pub column: usize,
    }

    /// An argument, a field or a static, as it was when a call began.
    pub struct Value {
        pub kind: ValueKind,
        /// The value, if it is an integer. Then `text` is empty.
        pub number: Option<i128>,
        pub text: String,
        pub is_cut: bool,
        /// Whether the value is a string, whose length counts bytes.
        pub is_string: bool,
        /// A hash of the whole value, or `None` if it is too large to hash.
        pub digest: Option<u64>,
        pub span: Option<Span>,
    }

    /// Where the items of a table lie in memory. Any other value counts as one item.
    #[derive(Copy)]
    pub struct Span {
        pub address: usize,
        pub item_size: usize,
        pub length: usize,
        /// The address of the `Vec` or `String` itself, which stays when its items move.
        pub owner: Option<usize>,
    }

    /// A kept call begins. Here and in `Return`, `snapshots` is `None` if the slots were not read.
    pub struct CallStart {
        pub call: Call,
        pub snapshots: Option<Vec<Snapshot>>,
    }

    pub struct Return {
        /// The number of calls that this call led to.
        pub below: usize,
        pub result: Value,
        pub snapshots: Option<Vec<Snapshot>>,
    }

    pub struct Observation {
        pub calls: usize,
        pub snapshots: Vec<Snapshot>,
    }

    /// What one slot holds at one moment.
    pub struct Snapshot {
        pub slot: usize,
        pub shape: Shape,
        pub span: Span,
        pub is_bytes: bool,
        /// The numbers of the logged rows that hold the contents.
        /// Only a grid or a string has several.
        pub rows: Vec<usize>,
    }

    pub struct LoggedRow {
        pub length: usize,
        /// The row's first cells, each followed by a tab. For a string, just the text.
        pub text: String,
    }

    /// Text that was handed to a writer.
    pub struct Written {
        /// The number of the call that was running, or 0 outside the recursion.
        pub call: usize,
        /// The writer's name in the source, or an empty text for stdout.
        pub writer: String,
        pub line: usize,
        pub text: String,
    }

    pub struct Totals {
        pub calls: usize,
        pub deepest: usize,
        /// The number of open calls. Of a long chain, `open` holds only the two ends.
        pub depth: usize,
        pub open: Vec<Call>,
        pub repeats: Repeats,
    }

    pub struct Repeats {
        /// The number of calls that were compared with earlier ones.
        /// `alike` counts those whose small values matched.
        pub compared: usize,
        pub alike: usize,
        /// The number of matching calls that had no large value, and so are sure to be repeats.
        pub certain: usize,
        /// Whether any call could not be compared in full.
        pub has_missed: bool,
        pub most_frequent: Option<Call>,
        pub frequency: usize,
        /// Whether the large values were equal too, in a few of the calls that repeat most often.
        pub is_state_still: bool,
    }
}

choices! {
    pub enum ValueKind {
        /// No probe reads the value.
        Unread,
        Single,
        Table,
        Stdout,
        WithoutDebug,
        /// The value's `Debug` panicked.
        Failed,
    }

    pub enum Shape {
        Single,
        List,
        Text,
        Grid,
    }

    pub enum Ending {
        Returned,
        Exited,
        Panicked,
        /// A rerun stopped itself, at its deadline or its depth.
        Stopped,
    }
}

impl Value {
    /// Whether the value cannot be compared. A large table still can, by its address.
    pub fn is_unknown(&self) -> bool {
        self.digest.is_none() && self.kind != ValueKind::Table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_is_read_as_it_was_written_and_a_cut_one_is_not_read() {
        let value = Value { number: Some(-5), text: "별\t\n".into(), ..Value::default() };
        let call = Call { number: 7, values: vec![value], ..Call::default() };
        let entry = CallStart { call, snapshots: Some(vec![Snapshot::default()]) };
        for event in [Event::CallStart(entry), Event::Dropped(9), Event::End(Ending::Panicked)] {
            let mut bytes = Vec::new();
            event.put(&mut bytes);
            assert_eq!(Event::take(&mut &bytes[..]), Some(event));
            assert!((0..bytes.len()).all(|end| Event::take(&mut &bytes[..end]).is_none()));
        }
    }
}
