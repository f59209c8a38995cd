//! Draws the expected output beside the actual one, around their first difference.

use crate::base::show;
use scan::{Difference, Excerpt};
use std::ops::Range;

/// The size of each of the two pictures. Both, with row numbers, fit a terminal of 80 columns.
const ROWS: usize = 9;
const COLUMNS: usize = 32;

struct RowPair {
    number: usize,
    expected: Vec<String>,
    actual: Vec<String>,
}

pub fn draw(difference: &Difference) -> String {
    let Difference { expected, actual, .. } = difference;
    // Use the position in the actual output, which may go on below the end of the answer.
    let at = actual.position();
    let top = if at.row < ROWS { 0 } else { at.row - ROWS / 2 };
    let left = if at.column < COLUMNS { 0 } else { at.column - COLUMNS / 2 };
    let mut rows = Vec::new();
    for number in top..top + ROWS {
        let expected = window(expected, number, left..left + COLUMNS, drawn);
        let actual = window(actual, number, left..left + COLUMNS, drawn);
        if expected.is_some() || actual.is_some() || number == at.row {
            let expected = expected.unwrap_or_default();
            rows.push(RowPair { number, expected, actual: actual.unwrap_or_default() });
        }
    }

    let margin = rows.last().map_or(1, |row| (row.number + 1).to_string().len());
    let pane = rows.iter().map(|row| width(&row.expected)).fold("expected".len(), usize::max) + 3;
    let mut picture = format!(
        "first difference at row {}, column {}: expected {}, found {}\n\n{:margin$}  {:pane$}yours\n",
        at.row + 1,
        at.column + 1,
        describe(expected, at.row, at.column),
        describe(actual, at.row, at.column),
        "",
        "expected",
    );
    for RowPair { number: row, expected, actual } in &rows {
        let gap = " ".repeat(pane - width(expected));
        let line = format!("{:>margin$}  {}{gap}{}", row + 1, expected.concat(), actual.concat());
        picture += line.trim_end();
        picture += "\n";
        if *row == at.row {
            let before = at.column - left + usize::from(left > 0);
            let indent = margin + 2 + pane + width(&actual[..before.min(actual.len())]);
            picture += &format!("{:indent$}^\n", "");
        }
    }
    picture
}

fn describe(excerpt: &Excerpt, row: usize, column: usize) -> String {
    match &excerpt.bytes[excerpt.at..] {
        [] if (row, column) == (0, 0) => "no output".into(),
        [] => "the end of the output".into(),
        [b'\n', ..] | [b'\r', b'\n', ..] => "the end of the row".into(),
        [b' ', ..] => "a space".into(),
        _ => {
            let cells = excerpt.cells(row, column..column + 1).unwrap_or_default();
            format!("`{}`", drawn(cells.first().map_or(&[], |(_, bytes)| bytes)))
        }
    }
}

pub fn window(
    excerpt: &Excerpt,
    row: usize,
    columns: Range<usize>,
    drawn: fn(&[u8]) -> String,
) -> Option<Vec<String>> {
    if row == excerpt.start.row && excerpt.start.column > columns.start {
        return None; // That part of the row is no longer in memory.
    }
    let mut window = Vec::new();
    for (column, cell) in excerpt.cells(row, columns.start.saturating_sub(1)..columns.end + 1)? {
        window.push(if columns.contains(&column) { drawn(cell) } else { "…".into() });
    }
    Some(window)
}

pub fn drawn(cell: &[u8]) -> String {
    show::escaped(cell).replace(' ', "·").replace('\t', "\\t")
}

fn width(cells: &[String]) -> usize {
    cells.iter().map(|cell| show::width(cell)).sum()
}
