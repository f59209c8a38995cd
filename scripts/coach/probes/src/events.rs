//! All that passes between the probes and `coach`. Both sides compile this one file.

pub use crate::wire::Wire;
use crate::wire::{choices, structs, variants};

/// The variables that tell the probes where to write, and their [`Purpose`].
pub const LOG_VARIABLE: &str = "COACH_LOG";
pub const PURPOSE_VARIABLE: &str = "COACH_PURPOSE";
/// If the log cannot be written, the program ends with this and the cause on stderr.
pub const CANNOT_WRITE: &str = "the recording cannot be written: ";

/// So much of an object is followed.
pub const MOST_ITEMS: usize = 1024;
pub const MOST_ROWS: usize = 128;
pub const MOST_COLUMNS: usize = 256;
/// A second look stops at this depth, which is more than any right program on the ladder needs.
pub const LOOK_DEPTH: usize = 1 << 17;

/// What a run is for, which decides how much of it is recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Text,
    Page,
    /// A second look at a failure, which stops itself after so many milliseconds.
    Look(u64),
}

impl Purpose {
    #[inline]
    pub fn word(self) -> String {
        match self {
            Self::Text => "text".into(),
            Self::Page => "page".into(),
            Self::Look(millis) => millis.to_string(),
        }
    }

    pub fn from_word(word: &str) -> Self {
        match word {
            "page" => Self::Page,
            _ => word.parse().map_or(Self::Text, Self::Look),
        }
    }

    /// How many calls are kept: those nearest the top.
    pub fn kept_calls(self) -> usize {
        match self {
            Self::Text => 100,
            Self::Page | Self::Look(_) => 2500,
        }
    }
}

variants! {
    pub enum Event {
        /// A call that is kept begins.
        Call(Call),
        Return(Return),
        /// The call with this number gives its place to one that is nearer the top.
        Dropped(usize),
        Output(Output),
        /// A call was given something that no open call has.
        Object(Object),
        Change(Change),
        /// Following the objects has taken too long, and stops inside the recursion.
        Unfollowed(Unfollowed),
        /// The function with this index was seen to be recursive.
        Revealed(usize),
        /// It comes often, since a program that is killed gets no last word.
        Progress(Progress),
        End(End),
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
        pub kind: Kind,
        /// A number has no text, since few of them get into the log.
        pub number: Option<i128>,
        pub text: String,
        pub is_cut: bool,
        /// It stands for the whole value. A large one has none.
        pub digest: Option<u64>,
        pub span: Option<Span>,
        pub part: Option<Part>,
    }

    /// Where the items of a table lie in memory, which tells a copy from a slice.
    #[derive(Copy)]
    pub struct Span {
        pub address: usize,
        pub item_size: usize,
        pub length: usize,
    }

    /// The items, or the rows, of an object that a value is.
    #[derive(Copy)]
    pub struct Part {
        pub object: usize,
        pub start: usize,
        pub length: usize,
        pub is_whole: bool,
    }

    pub struct Return {
        /// How many calls it led to.
        pub below: usize,
        pub result: Value,
    }

    /// Text that may be output. `coach` checks it against the real output.
    pub struct Output {
        pub maker: Maker,
        /// The object that grew by it. Without one, it was handed to a writer.
        pub buffer: Option<usize>,
        /// The writer, as the source spells it, and the line that wrote to it.
        pub writer: String,
        pub line: Option<usize>,
        pub text: String,
    }

    #[derive(Copy)]
    pub struct Maker {
        /// The number of the call that was running. It is 0 outside the recursion.
        pub call: usize,
        /// Otherwise it may also have been one of the calls below that one.
        pub is_certain: bool,
    }

    /// A table, or anything that a call can change for its caller. They count from 0.
    pub struct Object {
        /// The slot in which it was first seen.
        pub function: usize,
        pub slot: usize,
        pub shape: Shape,
        pub is_bytes: bool,
        pub contents: Patch,
    }

    pub struct Change {
        pub maker: Maker,
        pub object: usize,
        pub patch: Patch,
    }

    /// What is new in an object. Anything but a grid is one row.
    pub struct Patch {
        pub height: usize,
        pub runs: Vec<Run>,
    }

    /// Cells side by side. There are none if the row only changed its length.
    pub struct Run {
        pub row: usize,
        pub row_length: usize,
        pub start: usize,
        pub cells: Vec<String>,
    }

    pub struct Progress {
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

    pub struct End {
        pub ending: Ending,
        /// The objects that may have changed since they were last seen.
        pub unseen: Vec<usize>,
    }
}

choices! {
    pub enum Kind {
        /// No probe reads it.
        Unread,
        Single,
        Table,
        Writer,
        WithoutDebug,
        /// Its `Debug` panicked.
        Failed,
    }

    pub enum Shape {
        Single,
        List,
        /// A string, with a cell for each byte. A letter stands in its first one.
        Text,
        Grid,
    }

    pub enum Unfollowed {
        /// Objects are still compared where an outermost call begins and returns.
        Inside,
        Everywhere,
    }

    pub enum Ending {
        Returned,
        Exited,
        Panicked,
        /// A second look had seen enough.
        Stopped,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_is_read_as_it_was_written_and_a_cut_one_is_not_read() {
        let value = Value { number: Some(-5), text: "별\t\n".into(), ..Value::default() };
        let call = Call { number: 7, values: vec![value], ..Call::default() };
        let end = End { ending: Ending::Panicked, unseen: vec![3] };
        for event in [Event::Call(call), Event::Dropped(9), Event::End(end)] {
            let mut bytes = Vec::new();
            event.put(&mut bytes);
            assert_eq!(Event::take(&mut &bytes[..]), Some(event));
            assert!((0..bytes.len()).all(|end| Event::take(&mut &bytes[..end]).is_none()));
        }
    }
}
