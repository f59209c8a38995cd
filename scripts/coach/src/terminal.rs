//! Writes to stdout and stderr, and fits text to the screen.

use judge_tests::base::show::width;
use judge_tests::base::{text, Context, Error, Result};
use judge_tests::program::os::{self, ScreenSize};
use judge_tests::report;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};

/// The size that is assumed for a pipe, and for a terminal that does not give its own.
const USUAL: ScreenSize = ScreenSize { columns: 80, rows: 24 };
const SMALLEST: ScreenSize = ScreenSize { columns: 30, rows: 10 };
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// Writes to stdout, and returns whether that worked.
/// `print!` would panic when a pipe's reader has left.
pub fn say(text: &str) -> bool {
    let mut stdout = io::stdout();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).is_ok()
}

/// Copies a program's output to stdout. A reader that has left, as `head` does, is no error.
pub fn pass_on(output: &mut dyn Read) -> Result<()> {
    match io::copy(output, &mut io::stdout()).and_then(|_| io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        copied => copied.cannot("write to", "stdout".as_ref()),
    }
}

pub fn note(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn size() -> ScreenSize {
    let size = os::screen_size().filter(|_| report::is_screen()).unwrap_or(USUAL);
    ScreenSize { columns: size.columns.max(SMALLEST.columns), rows: size.rows.max(SMALLEST.rows) }
}

/// Breaks long lines between words, keeping their indentation. A command stays whole, for pasting.
pub fn wrapped(text: &str, columns: usize) -> String {
    let mut result = String::new();
    for line in text.lines() {
        if width(line) <= columns || line.contains("cargo coach ") {
            result += line;
            result.push('\n');
            continue;
        }
        let words = line.trim_start_matches(' ');
        let indent = &line[..(line.len() - words.len()).min(columns / 2)];
        let hanging = if words.starts_with("- ") { "  " } else { "" };
        let mut row = indent.to_string();
        for word in words.split_inclusive(' ') {
            if width(&row) + width(word.trim_end()) > columns && !row.trim().is_empty() {
                result += row.trim_end();
                result.push('\n');
                row = [indent, hanging].concat();
            }
            row += word;
        }
        result += row.trim_end();
        result.push('\n');
    }
    result
}

/// Cuts the last words off a line that is too wide.
pub fn shortened(line: &str, columns: usize) -> String {
    if width(line) <= columns {
        return line.into();
    }
    wrapped(line, columns - 1).lines().next().unwrap_or_default().to_string() + "…"
}

/// Reads all of stdin as clean text. An error calls the text `name`.
pub fn read_stdin(name: &str) -> Result<String> {
    let typed = text::read_data(io::stdin(), name.as_ref())?;
    if io::stdin().is_terminal() {
        check_uncut(&typed)?;
    }
    Ok(typed)
}

/// Refuses a long typed line: a terminal silently cuts one past 4,095 bytes, or sooner on macOS.
pub fn check_uncut(typed: &str) -> Result<()> {
    const LONGEST_LINE: usize = if cfg!(target_os = "macos") { 1000 } else { 4000 };
    if typed.lines().all(|line| line.len() <= LONGEST_LINE) {
        return Ok(());
    }
    let cause = format!("a line has over {LONGEST_LINE} bytes, so the terminal may have cut it");
    Err(Error::new(cause, "paste the text into a file, and give that to the command: < FILE"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_broken_between_words_by_its_width_on_a_screen() {
        assert_eq!(
            wrapped("one two three\n\n  a b c d e", 7),
            "one two\nthree\n\n  a b c\n  d e\n"
        );
        assert_eq!(wrapped("- 재귀 함수", 7), "- 재귀\n  함수\n");
        assert_eq!(wrapped("cargo coach run 1", 7), "cargo coach run 1\n");
    }
}
