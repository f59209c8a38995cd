//! Stands in for `print!` and `write!`, so that each piece of text is recorded as it is made.

use crate::probe::is_stdout_itself;
use std::any::type_name;
use std::fmt::Formatter;

#[macro_export]
macro_rules! traced_print {
    ($($text:tt)*) => { ::std::print!("{}", $crate::printed(line!(), ::std::format!($($text)*))) };
}

#[macro_export]
macro_rules! traced_println {
    () => { $crate::traced_print!("\n") };
    ($($text:tt)*) => { $crate::traced_print!("{}\n", format_args!($($text)*)) };
}

#[macro_export]
macro_rules! traced_write {
    ($to:expr, $($text:tt)*) => {
        match ::std::format!($($text)*) {
            text => {
                use $crate::Writer as _;
                $to.coach_gets(stringify!($to), line!(), &text).write_fmt(format_args!("{}", text))
            }
        }
    };
}

#[macro_export]
macro_rules! traced_writeln {
    ($to:expr $(,)?) => { $crate::traced_write!($to, "\n") };
    ($to:expr, $($text:tt)*) => { $crate::traced_write!($to, "{}\n", format_args!($($text)*)) };
}

pub fn printed(line: u32, text: String) -> String {
    crate::record(&mut |recorder| recorder.wrote("", line, text.as_bytes()));
    text
}

/// Lets `write!` learn the type of its target, and still evaluate the target only once.
pub trait Writer {
    fn coach_gets(&mut self, name: &str, line: u32, text: &str) -> &mut Self {
        wrote(type_name::<Self>(), name, line, text.as_bytes());
        self
    }
}

impl<T: ?Sized> Writer for T {}

/// Records written bytes. A `String` is seen in its snapshots instead, and a
/// `Formatter` is no output.
pub fn wrote<'a>(of_type: &str, name: &str, line: u32, bytes: &'a [u8]) -> &'a [u8] {
    let of_type = of_type.trim_start_matches("&mut ");
    let is_text = [type_name::<String>(), type_name::<Formatter>()].contains(&of_type);
    if !is_text && !of_type.contains("::Stderr") {
        let name = if is_stdout_itself(of_type) { "" } else { name.trim_start_matches("&mut ") };
        crate::record(&mut |recorder| recorder.wrote(name, line, bytes));
    }
    bytes
}
