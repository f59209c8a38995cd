//! Stands in for `print!` and `write!`, so that each piece of text is recorded as it is made.

use std::cell::Cell;
use std::fmt::{self, Write};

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
            crate::record(&mut |recorder| recorder.wrote(self.writer, self.line, text.as_bytes()));
        }
        f.write_str(&text)
    }
}

/// Wraps the argument of `write_all`.
pub fn wrote<'a>(writer: &str, line: u32, bytes: &'a [u8]) -> &'a [u8] {
    crate::record(&mut |recorder| recorder.wrote(writer, line, bytes));
    bytes
}
