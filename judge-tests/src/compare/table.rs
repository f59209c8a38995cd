//! Puts the input, the right answer and the program's output side by side.

use super::picture::window;
use super::words;
use crate::base::show::{self, cut, escaped, width, SMALL_INPUT};
use crate::base::Bytes;
use scan::{Difference, Excerpt, Position};
use std::path::Path;

/// The table's size, chosen so that a whole report fits a terminal of 80 by 24.
const ROWS: usize = 10;
const COLUMNS: usize = 74;
/// The greatest width of an output's column. An input that is cut gets `CUT_INPUT_COLUMNS`.
const OUTPUT_COLUMNS: usize = 32;
const CUT_INPUT_COLUMNS: usize = 20;
const GAP: usize = 3;

pub enum Outputs<'a> {
    Differing(&'a Difference),
    /// The starts of two outputs that may differ and both be right.
    Starts {
        expected: &'a [u8],
        actual: &'a [u8],
    },
}

pub struct DiffTable {
    pub text: String,
    /// Whether the table has a column for the input. One that does not fit is shown elsewhere.
    pub has_input: bool,
    /// Whether the first rows or the first columns of the outputs are left out.
    pub is_window: bool,
}

type Column = Vec<String>;

impl DiffTable {
    pub fn new(input: &Path, outputs: Outputs) -> Self {
        let starts;
        let (expected, actual, at, is_marked) = match outputs {
            Outputs::Differing(difference) => {
                (&difference.expected, &difference.actual, words::position(difference), true)
            }
            Outputs::Starts { expected, actual } => {
                starts = [expected, actual].map(from_the_start);
                (&starts[0], &starts[1], first_differing_row(expected, actual), false)
            }
        };
        let input = input_column(input);
        let top = if at.row + 1 < ROWS { 0 } else { at.row - ROWS / 2 };
        let left = if at.column + 2 < OUTPUT_COLUMNS { 0 } else { at.column - OUTPUT_COLUMNS / 2 };
        let corner = Position { row: top, column: left };
        let heading = if is_marked { "expected" } else { "a right answer" };
        let mut columns =
            vec![output_column(heading, expected, corner), output_column("yours", actual, corner)];
        let outputs_width: usize = columns.iter().map(|column| GAP + widest(column)).sum();
        let has_input = widest(&input) + outputs_width <= COLUMNS && input.len() <= 1 + ROWS;
        if has_input {
            columns.insert(0, input);
        }
        let marked_line = is_marked.then_some(1 + at.row - top);
        let is_window = corner != Position::default();
        Self { text: lay_out(&columns, marked_line), has_input, is_window }
    }
}

fn from_the_start(bytes: &[u8]) -> Excerpt {
    Excerpt { start: Position::default(), bytes: bytes.into(), at: 0 }
}

fn first_differing_row(expected: &[u8], actual: &[u8]) -> Position {
    let [expected, actual] = [expected, actual].map(|bytes| bytes.split(|&byte| byte == b'\n'));
    let is_same = |a: &[u8], b: &[u8]| a.trim_ascii().eq_ignore_ascii_case(b.trim_ascii());
    Position { row: expected.zip(actual).position(|(a, b)| !is_same(a, b)).unwrap_or(0), column: 0 }
}

fn input_column(path: &Path) -> Column {
    let size = path.metadata().map_or(0, |file| file.len());
    let text = show::start_of(path);
    let lines = text.lines().map(|line| escaped(line.as_bytes()));
    if size <= SMALL_INPUT {
        return ["input".into()].into_iter().chain(lines).collect();
    }
    let mut column = vec![format!("input ({})", Bytes(size))];
    column.extend(lines.take(ROWS - 1).map(|line| cut(&line, CUT_INPUT_COLUMNS)));
    if text.lines().nth(ROWS - 1).is_some() {
        column.push("…".into());
    }
    column
}

/// Builds one output's column. A row of dots stands for rows that are left out.
fn output_column(heading: &str, excerpt: &Excerpt, corner: Position) -> Column {
    let row = |number| {
        let cells =
            window(excerpt, number, corner.column..corner.column + OUTPUT_COLUMNS, escaped)?;
        Some(cut(&cells.concat().replace('\t', "\\t"), OUTPUT_COLUMNS + 2))
    };
    let mut column = vec![heading.to_string()];
    column.extend((corner.row..corner.row + ROWS).map(|number| row(number).unwrap_or_default()));
    if corner.row > 0 {
        column[1] = "…".into();
    }
    if row(corner.row + ROWS).is_some() {
        column[ROWS] = "…".into();
    }
    column
}

fn widest(column: &Column) -> usize {
    column.iter().map(|cell| width(cell)).max().unwrap_or(0)
}

fn lay_out(columns: &[Column], marked_line: Option<usize>) -> String {
    let mut text = String::new();
    for number in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = "  ".to_string();
        for column in columns {
            let cell = column.get(number).map_or("", String::as_str);
            line += &format!("{cell}{}", " ".repeat(widest(column) + GAP - width(cell)));
        }
        if marked_line == Some(number) {
            line += "<";
        }
        text += line.trim_end();
        text += "\n";
    }
    format!("{}\n", text.trim_end())
}
