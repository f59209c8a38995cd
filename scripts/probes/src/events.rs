//! All that passes between the probes and the tracer. Both sides compile this one file.

pub use crate::wire::Wire;
use crate::wire::{choices, structs, variants};

/// The variables that tell the probes where to write, and their [`Purpose`].
pub const LOG_VARIABLE: &str = "COACH_LOG";
pub const PURPOSE_VARIABLE: &str = "COACH_PURPOSE";
/// If the log cannot be written, the program ends with this and the cause on stderr.
pub const CANNOT_WRITE: &str = "the recording cannot be written: ";

/// So much of a table is followed.
pub const MOST_ITEMS: usize = 1024;
pub const MOST_ROWS: usize = 128;
pub const MOST_COLUMNS: usize = 256;
/// A string is followed in so many pieces of [`MOST_ITEMS`] bytes.
pub const MOST_PIECES: usize = 32;
/// A rerun stops at this depth, which is more than any right program on the ladder needs.
pub const RERUN_DEPTH: usize = 1 << 17;

/// What a run is for, which decides how much of it is recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Text,
    Page,
    /// It looks for the cause of a failure, and stops itself after so many milliseconds.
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

    /// How many calls are kept: those nearest the top.
    pub fn kept_calls(self) -> usize {
        match self {
            Self::Text => 100,
            Self::Page | Self::Rerun(_) => 2500,
        }
    }
}

variants! {
    pub enum Event {
        /// A call that is kept begins.
        CallStart(CallStart),
        Return(Return),
        /// The call with this number gives its place to one that is nearer the top.
        Dropped(usize),
        Written(Written),
        /// No more output is recorded, after so many calls.
        OutputCut(usize),
        /// Rows count from 0. Each is written once, before the first snapshot that has it.
        LoggedRow(LoggedRow),
        /// The running call is about to take a part of a table.
        Slicing(Observation),
        /// The program exits, or has panicked.
        FinalObservation(Observation),
        /// The function with this index was seen to be recursive.
        FoundRecursive(usize),
        /// It comes often, since a program that is killed gets no last word.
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
        /// One for each slot of its function.
        pub values: Vec<Value>,
        /// Whether all that it can reach was compared, and is as in an earlier call.
        pub is_repeat: bool,
    }

    /// Where a call was made. The column is one of the probed copy.
    pub struct Site {
        pub line: usize,
        pub column: usize,
    }

    /// An argument, a field or a static, as it was when a call began.
    pub struct Value {
        pub kind: ValueKind,
        /// A number has no text, since few of them get into the log.
        pub number: Option<i128>,
        pub text: String,
        pub is_cut: bool,
        /// It stands for the whole value. A large one has none.
        pub digest: Option<u64>,
        pub span: Option<Span>,
    }

    /// Where the items of a table lie in memory. Any other value is one item.
    #[derive(Copy)]
    pub struct Span {
        pub address: usize,
        pub item_size: usize,
        pub length: usize,
        /// The address of the `Vec` or `String` itself, which stays when its items move.
        pub owner: Option<usize>,
    }

    /// In these two, there are no snapshots past the cap, or if a borrow may have outlasted the call.
    pub struct CallStart {
        pub call: Call,
        pub snapshots: Option<Vec<Snapshot>>,
    }

    pub struct Return {
        /// How many calls it led to.
        pub below: usize,
        pub result: Value,
        pub snapshots: Option<Vec<Snapshot>>,
    }

    pub struct Observation {
        /// How many calls have begun.
        pub calls: usize,
        pub snapshots: Vec<Snapshot>,
    }

    /// What one slot holds at one moment.
    pub struct Snapshot {
        pub slot: usize,
        pub shape: Shape,
        pub span: Span,
        pub is_bytes: bool,
        /// The numbers of its rows, or of a string's pieces. Anything else is one row.
        pub rows: Vec<usize>,
    }

    pub struct LoggedRow {
        pub length: usize,
        /// Its first cells, each followed by a tab. A piece of a string is just its text.
        pub text: String,
    }

    /// Text that was handed to a writer.
    pub struct Written {
        /// The number of the call that was running. It is 0 outside the recursion.
        pub call: usize,
        /// As the source spells it. It is empty for stdout itself.
        pub writer: String,
        pub line: usize,
        pub text: String,
    }

    pub struct Totals {
        pub calls: usize,
        pub deepest: usize,
        /// How many calls are open. Of a long chain, `open` holds only the two ends.
        pub depth: usize,
        pub open: Vec<Call>,
        pub repeats: Repeats,
    }

    pub struct Repeats {
        /// How many calls were compared, and how many had the small values of an earlier one.
        pub compared: usize,
        pub alike: usize,
        /// How many of those had no large value, and so are sure to repeat.
        pub certain: usize,
        /// Whether any call could not be compared in full.
        pub has_missed: bool,
        pub most_frequent: Option<Call>,
        pub frequency: usize,
        /// Whether all the state, large or small, was equal at the last few successive calls
        /// of a most frequent kind that were compared.
        pub is_state_still: bool,
    }
}

choices! {
    pub enum ValueKind {
        /// No probe reads it.
        Unread,
        Single,
        Table,
        /// The standard output, or a `BufWriter` of it.
        Stdout,
        WithoutDebug,
        /// Its `Debug` panicked.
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
        /// A rerun had seen enough.
        Stopped,
    }
}

impl Value {
    /// Whether nothing, or only a part, tells what it is. A large table is known by its place.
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
