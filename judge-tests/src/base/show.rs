//! Formats paths, counts and the user's text for the terminal.

use super::units::Bytes;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(inside) if inside.as_os_str().is_empty() => ".".into(),
        inside => inside.unwrap_or(path).display().to_string(),
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Quotes one word of a command that the user may paste into a shell.
pub fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || c == std::path::MAIN_SEPARATOR;
    // PowerShell would cut `-Dfile.encoding=UTF-8` in two.
    let is_cut = cfg!(windows) && word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_plain) && !is_cut {
        word.into()
    } else if cfg!(windows) {
        // PowerShell takes the curly single quotes for plain ones.
        let mut word = word.to_string();
        for quote in "'‘’‚‛".chars() {
            word = word.replace(quote, &format!("{quote}{quote}"));
        }
        format!("'{word}'")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A count with its noun: "1 case", "2 cases", "2,692,537 calls".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}

pub fn escaped(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\\' | '\'' | '"' | '\t' => text.push(c),
                _ => text.extend(c.escape_debug()),
            }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

pub fn first_lines(text: &str, max_lines: usize, width: usize) -> String {
    let mut shown = String::new();
    for line in text.lines().take(max_lines) {
        match line.char_indices().nth(width) {
            Some((end, _)) => shown += &(escaped(&line.as_bytes()[..end]) + "…"),
            None => shown += &escaped(line.as_bytes()),
        }
        shown.push('\n');
    }
    if text.lines().nth(max_lines).is_some() {
        shown += "…\n";
    }
    shown
}

/// Width on a terminal, where Korean and Chinese characters take two columns.
pub fn width(text: &str) -> usize {
    let is_wide = |c| matches!(c, '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}');
    text.chars().map(|c| 1 + usize::from(is_wide(c))).sum()
}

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

/// An input of up to this many bytes is shown whole.
pub const SMALL_INPUT: u64 = 1024;

/// The text that follows a case's name: `remark`, and the case's input.
/// A short input stays on the name's line.
pub fn input(path: &Path, remark: &str) -> String {
    let size = path.metadata().map_or(0, |file| file.len());
    let text = start_of(path);
    let indented = |lines: String| lines.trim_end().replace('\n', "\n  ");
    if size > SMALL_INPUT {
        let start = indented(first_lines(&text, 6, 72));
        return format!("{remark}\ninput ({}, cut):\n  {start}\n", Bytes(size));
    }
    let lines = first_lines(&text, usize::MAX, usize::MAX);
    // A short input is shown in brackets, unless it has brackets of its own.
    if size <= 40 && text.lines().count() <= 1 && !text.contains(['(', ')', '[', ']']) {
        return format!(" ({}){remark}\n", lines.trim_end_matches('\n'));
    }
    format!("{remark}\ninput:\n  {}\n", indented(lines))
}

/// The first 64 KB of a file, which is more than any report or page shows.
pub fn start_of(path: &Path) -> String {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(64 * 1024).read_to_end(&mut start));
    String::from_utf8_lossy(&start).into_owned()
}
