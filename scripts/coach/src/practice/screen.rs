//! Fits what a round has to say to a screen, so that its first lines never scroll away.

use crate::terminal::wrapped;
use judge_tests::base::show::{counted, width};
use judge_tests::program::os::ScreenSize;

/// The end stays below each page only if that leaves this many rows for the body.
const LEAST_ROWS: usize = 4;

pub struct Content<'a> {
    /// Text that is shown on top if there is room, and left out if not.
    pub above: &'a str,
    /// Text that is shown a page at a time.
    pub body: &'a str,
    /// Whether the body is a text to read. Then a page does not end inside a paragraph or a code
    /// sample, if that fits on one page. A tree or a table fills each page.
    pub is_prose: bool,
    /// Text that stays below every page of the body, if there is room.
    pub end: &'a str,
    pub prompt: &'a str,
}

/// The text of the whole screen. A `page` past the last one counts from the first again.
pub fn draw(content: &Content, page: usize, size: ScreenSize) -> String {
    let lines = |text: &str| -> Vec<String> {
        wrapped(text, size.columns).lines().map(String::from).collect()
    };
    let rows = |lines: &[String]| lines.iter().map(|line| rows_of(line, size)).sum::<usize>();
    let [above, mut body, mut end, prompt] =
        [content.above, content.body, content.end, content.prompt].map(lines);
    // One row is left free, so that pressing Enter does not scroll the screen.
    let room = size.rows.saturating_sub(rows(&prompt) + 1);

    let mut shown = [&body[..], &end].concat();
    if rows(&shown) > room {
        if rows(&end) + LEAST_ROWS > room {
            body.append(&mut end);
        }
        shown =
            [one_page(pages(&body, content.is_prose, room - rows(&end), size), page), end].concat();
    } else if !above.is_empty() && rows(&above) + 1 + rows(&shown) <= room {
        shown = [above, vec![String::new()], shown].concat();
    }
    if !shown.is_empty() && rows(&shown) < room {
        shown.push(String::new());
    }
    [shown, prompt].concat().join("\n").trim_end().to_string() + " "
}

/// The rows that a line takes when the terminal wraps it.
fn rows_of(line: &str, size: ScreenSize) -> usize {
    width(line).div_ceil(size.columns).max(1)
}

/// Cuts `lines` into pages. Each leaves one row of `room` free.
fn pages(lines: &[String], is_prose: bool, room: usize, size: ScreenSize) -> Vec<Vec<String>> {
    let mut pages = Vec::new();
    let mut current = Vec::new();
    let mut used = 0;
    for (at, line) in lines.iter().enumerate() {
        let mut needed = rows_of(line, size);
        if is_prose && at > 0 && lines[at - 1].is_empty() {
            let paragraph = lines[at..].iter().take_while(|line| !line.is_empty());
            let whole = paragraph.map(|line| rows_of(line, size)).sum();
            if whole < room {
                needed = needed.max(whole);
            }
        }
        if used + needed >= room && used > 0 {
            pages.push(std::mem::take(&mut current));
            used = 0;
        }
        used += rows_of(line, size);
        current.push(line.clone());
    }
    pages.push(current);
    pages
}

/// One of the pages, with a last row that says how to see the rest.
fn one_page(mut pages: Vec<Vec<String>>, page: usize) -> Vec<String> {
    let page = page % pages.len();
    let left: usize = pages[page + 1..].iter().map(Vec::len).sum();
    let mut shown = pages.swap_remove(page);
    shown.push(match left {
        0 => "-- the end; m for the start --".into(),
        _ => format!("-- m for {} --", counted(left, "more line")),
    });
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_on_some_page_and_no_page_is_too_tall() {
        let body = (1..=40).fold(String::new(), |body, number| format!("{body}line {number}.\n"));
        let size = ScreenSize { columns: 40, rows: 12 };
        for end in ["WA\n".into(), "why\n".repeat(20) + "WA\n"] {
            let content = Content {
                above: "task\n",
                body: &body,
                is_prose: true,
                end: &end,
                prompt: "keys: ",
            };
            let pages: Vec<_> = (0..9).map(|page| draw(&content, page, size)).collect();
            assert!(pages[0].starts_with("line 1.\n") && pages[0].ends_with("keys: "));
            assert!(pages.iter().all(|page| page.lines().count() < size.rows));
            assert!(body.lines().chain(["WA"]).all(|line| pages.concat().contains(line)));
        }
    }

    #[test]
    fn a_page_of_prose_ends_before_a_code_sample_and_any_other_page_is_filled() {
        let body = "one\ntwo\n\nfn f() {\n \n    f();\n}\n";
        let first_page = |is_prose| {
            let content = Content { above: "", body, is_prose, end: "", prompt: "keys: " };
            draw(&content, 0, ScreenSize { columns: 40, rows: 8 })
        };
        assert!(first_page(true).starts_with("one\ntwo\n\n-- m for 4 more lines --\n"));
        assert!(first_page(false).starts_with("one\ntwo\n\nfn f() {\n \n-- m for 2 more"));
    }

    #[test]
    fn what_stands_above_is_shown_only_if_all_fits() {
        let content = Content {
            above: "task\n",
            body: "a\nb\n",
            is_prose: false,
            end: "WA\n",
            prompt: "keys: ",
        };
        let draw = |rows| draw(&content, 0, ScreenSize { columns: 40, rows });
        assert_eq!(draw(8), "task\n\na\nb\nWA\n\nkeys: ");
        assert_eq!(draw(6), "a\nb\nWA\n\nkeys: ");
    }
}
