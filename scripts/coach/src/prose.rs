//! Turns Markdown into text for the terminal.

use crate::terminal;

/// Each paragraph is wrapped afresh. Code keeps its lines, and loses its fences.
/// An empty line of code becomes one space, so that it does not end a paragraph.
pub fn plain<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let columns = terminal::size().columns;
    let mut text = String::new();
    let mut paragraph = String::new();
    let mut is_code = false;
    for line in lines {
        let is_fence = line.starts_with("```");
        let is_in_list = paragraph.starts_with("- ");
        let is_set = line.starts_with('|') || (line.starts_with("    ") && !is_in_list);
        let is_prose = !is_code && !is_fence && !is_set && !line.trim().is_empty();
        if !is_prose || starts_an_item(line) {
            text += &terminal::wrapped(&std::mem::take(&mut paragraph), columns);
        }
        if is_fence {
            is_code = !is_code;
        } else if !is_prose {
            text += if is_code && line.is_empty() { " " } else { line };
            text.push('\n');
        } else {
            paragraph += if paragraph.is_empty() { "" } else { " " };
            paragraph += line.trim();
        }
    }
    text + &terminal::wrapped(&paragraph, columns)
}

fn starts_an_item(line: &str) -> bool {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    line.starts_with(['#', '>'])
        || line.starts_with("- ")
        || (rest != line && rest.starts_with(". "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paragraphs_and_items_are_joined_and_code_is_not() {
        let markdown = "one\ntwo\n\n- a\n  b\n- c\n```text\n x\n\ny\n```\n1. d\n2. e";
        assert_eq!(plain(markdown.lines()), "one two\n\n- a b\n- c\n x\n \ny\n1. d\n2. e\n");
    }
}
