//! Text that may be output, and the call that made it. `coach` checks it against the real output.

use crate::values::{Value, View};
use std::cell::Cell;
use std::fmt::{self, Write};

/// So much text is recorded, and so many pieces of it.
const MOST_BYTES: usize = 256 * 1024;
const MOST_PIECES: usize = 20_000;

#[macro_export]
macro_rules! traced_print {
    ($($text:tt)*) => {
        ::std::print!("{}", $crate::Printed::new("", line!(), format_args!($($text)*), ""))
    };
}

#[macro_export]
macro_rules! traced_println {
    () => { $crate::traced_println!("") };
    ($($text:tt)*) => {
        ::std::print!("{}", $crate::Printed::new("", line!(), format_args!($($text)*), "\n"))
    };
}

#[macro_export]
macro_rules! traced_write {
    ($to:expr, $($text:tt)*) => {
        $to.write_fmt(format_args!(
            "{}",
            $crate::Printed::new(stringify!($to), line!(), format_args!($($text)*), "")
        ))
    };
}

#[macro_export]
macro_rules! traced_writeln {
    ($to:expr $(,)?) => { $crate::traced_writeln!($to, "") };
    ($to:expr, $($text:tt)*) => {
        $to.write_fmt(format_args!(
            "{}",
            $crate::Printed::new(stringify!($to), line!(), format_args!($($text)*), "\n")
        ))
    };
}

/// Stands for the text of a `print!` or a `write!`, and records it when it is formatted.
pub struct Printed<'a> {
    writer: &'a str,
    line: u32,
    text: fmt::Arguments<'a>,
    end: &'a str,
}

impl<'a> Printed<'a> {
    pub fn new(writer: &'a str, line: u32, text: fmt::Arguments<'a>, end: &'a str) -> Self {
        Self { writer, line, text, end }
    }
}

thread_local! {
    static IS_FORMATTING: Cell<bool> = const { Cell::new(false) };
}

impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A `write!` inside a `Display` is a part of the outer text.
        let is_inner = IS_FORMATTING.replace(true);
        let mut text = String::new();
        let result = text.write_fmt(self.text);
        IS_FORMATTING.set(is_inner);
        result?;
        text += self.end;
        if !is_inner {
            crate::record(|recorder| recorder.wrote(self.writer, self.line, text.as_bytes()));
        }
        f.write_str(&text)
    }
}

/// Wraps the argument of `write_all`.
pub fn wrote<'a>(writer: &str, line: u32, bytes: &'a [u8]) -> &'a [u8] {
    crate::record(|recorder| recorder.wrote(writer, line, bytes));
    bytes
}

/// When a piece was made, and by which call. `main` is call 0.
#[derive(Clone, Copy)]
pub struct Source {
    pub time: usize,
    pub call: usize,
    pub line: u32,
}

/// A `String` or a `Vec<u8>` that the calls share.
struct Buffer {
    owner: usize,
    name: &'static str,
    length: usize,
}

#[derive(Default)]
pub struct Output {
    buffers: Vec<Buffer>,
    /// All that was made, also past the limit.
    pub bytes: usize,
    pieces: usize,
}

impl Output {
    fn is_cut(&self) -> bool {
        self.bytes > MOST_BYTES || self.pieces > MOST_PIECES
    }

    /// `kind` is `write` or `push`, and `sink` names the writer or the buffer.
    pub fn add(&mut self, kind: &str, sink: &str, from: Source, text: &[u8], log: &mut String) {
        self.bytes += text.len();
        self.pieces += 1;
        if !self.is_cut() {
            let Source { time, call, line } = from;
            let sink = sink.replace(char::is_whitespace, "");
            let text = String::from_utf8_lossy(text);
            let text = text.replace('\\', r"\\").replace('\n', r"\n").replace('\t', r"\t");
            let _ = writeln!(log, "{kind}\t{time}\t{call}\t{line}\t{sink}\t{text}");
        }
    }

    /// Takes the buffers that `main` hands to a call. What is in them already is not the calls' work.
    pub fn start(&mut self, values: &[Value]) {
        self.buffers.clear();
        for value in values {
            if let Some((owner, bytes)) = as_buffer(value) {
                self.buffers.push(Buffer { owner, name: value.name, length: bytes.len() });
            }
        }
    }

    pub fn has_buffers(&self) -> bool {
        !self.buffers.is_empty()
    }

    /// Records what was added to them since they were last seen.
    pub fn observe(&mut self, values: &[Value], from: Source, log: &mut String) {
        if !self.has_buffers() {
            return;
        }
        for (owner, bytes) in values.iter().filter_map(as_buffer) {
            let Some(index) = self.buffers.iter().position(|b| b.owner == owner) else { continue };
            let Buffer { name, length, .. } = self.buffers[index];
            self.buffers[index].length = bytes.len();
            if bytes.len() > length {
                self.add("push", name, from, &bytes[length..], log);
            } else if bytes.len() < length {
                // It holds choices that are taken back, and not output.
                let _ = writeln!(log, "shrank\t{name}");
                self.buffers.remove(index);
            }
        }
    }
}

fn as_buffer<'a>(value: &Value<'a>) -> Option<(usize, &'a [u8])> {
    match value.view {
        View::Row(row) if value.is_lent && row.place().owner != 0 => {
            Some((row.place().owner, row.bytes()?))
        }
        _ => None,
    }
}
