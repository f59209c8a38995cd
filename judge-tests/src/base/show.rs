//! Text on its way out to the terminal.

use std::path::Path;

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(inside) if inside.as_os_str().is_empty() => ".".into(),
        inside => inside.unwrap_or(path).display().to_string(),
    }
}

/// One word of a command that the user is invited to paste into a shell.
pub fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || c == std::path::MAIN_SEPARATOR;
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// "1 case", "2 cases", "2,692,537 calls".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}

/// The first lines of what a program said, each cut short and with no control characters.
pub fn first_lines(text: &str, max_lines: usize) -> String {
    const WIDTH: usize = 200;
    let mut excerpt = String::new();
    for line in text.lines().take(max_lines) {
        for c in line.chars().take(WIDTH) {
            if c.is_control() && c != '\t' {
                excerpt.extend(c.escape_debug());
            } else {
                excerpt.push(c);
            }
        }
        excerpt += if line.chars().nth(WIDTH).is_some() { "…\n" } else { "\n" };
    }
    if text.lines().nth(max_lines).is_some() {
        excerpt += "…\n";
    }
    excerpt
}
