//! What an object holds at one moment, as the text of each cell.

use coach_probes::events::{Patch, Shape, MOST_ROWS};
use std::collections::BTreeMap;

/// Anything but a grid is one row. Of a large object, it holds only the start.
#[derive(Clone, Default)]
pub struct Contents {
    pub height: usize,
    pub rows: Vec<Row>,
}

#[derive(Clone, Default)]
pub struct Row {
    pub length: usize,
    pub cells: Vec<String>,
}

/// By row and column, what the cells that were written held at first. `None` is no cell.
pub type Earlier = BTreeMap<(usize, usize), Option<String>>;

impl Contents {
    /// The number of its items, or of its rows.
    pub fn length(&self, shape: Shape) -> usize {
        match shape {
            Shape::Grid => self.height,
            _ => self.rows.first().map_or(0, |row| row.length),
        }
    }

    pub fn is_cut(&self) -> bool {
        self.rows.len() < self.height || self.rows.iter().any(|row| row.cells.len() < row.length)
    }

    pub fn cell(&self, row: usize, column: usize) -> Option<&String> {
        self.rows.get(row)?.cells.get(column)
    }

    /// With `is_letters`, each cell is a byte, and is written as in `b'*'`.
    pub(super) fn apply(
        &mut self,
        patch: &Patch,
        is_letters: bool,
        mut earlier: Option<&mut Earlier>,
    ) {
        let mut note = |row: usize, column: usize, cell: Option<String>| {
            if let Some(earlier) = &mut earlier {
                earlier.entry((row, column)).or_insert(cell);
            }
        };
        self.height = patch.height;
        let rows = patch.height.min(MOST_ROWS);
        for (row, gone) in (rows..).zip(self.rows.drain(rows.min(self.rows.len())..)) {
            for (column, cell) in gone.cells.into_iter().enumerate() {
                note(row, column, Some(cell));
            }
        }
        self.rows.resize(rows, Row::default());

        for run in &patch.runs {
            let Some(Row { length, cells }) = self.rows.get_mut(run.row) else { continue };
            *length = run.row_length;
            while cells.len() > run.row_length {
                let gone = cells.pop();
                note(run.row, cells.len(), gone);
            }
            for (column, cell) in (run.start..).zip(&run.cells) {
                let cell = if is_letters { as_letter(cell) } else { cell.clone() };
                match cells.get_mut(column) {
                    Some(old) => note(run.row, column, Some(std::mem::replace(old, cell))),
                    None => {
                        cells.push(cell);
                        note(run.row, column, None);
                    }
                }
            }
        }
    }
}

fn as_letter(cell: &str) -> String {
    match cell.parse::<u8>() {
        Ok(byte @ 1..) => format!("b'{}'", byte.escape_ascii()),
        _ => cell.into(),
    }
}
