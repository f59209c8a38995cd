//! What an object holds at one moment, as the text of each cell, and how two such moments differ.

use crate::events::{self, Shape, Snapshot};
use std::cell::OnceCell;
use std::sync::Arc;

/// The cells of an object, or of its start if it is large. Anything but a grid is one row.
#[derive(Clone)]
pub struct Contents {
    /// The number of items of a list, rows of a grid, or bytes of a string.
    pub length: usize,
    pub rows: Vec<Arc<Row>>,
    /// The numbers of the log's rows that hold these cells.
    /// They differ even if only the unshown end of a long text has changed.
    pub(super) logged: Vec<usize>,
}

#[derive(Clone)]
pub struct Row {
    pub length: usize,
    pub cells: Vec<String>,
}

/// A change of one cell. `before` is `None` if the cell was added, and `after` if it was removed.
#[derive(Clone)]
pub struct CellChange {
    pub row: usize,
    pub column: usize,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// The rows of the log. Each is split into cells when it is first needed.
#[derive(Default)]
pub struct Rows<'a>(Vec<(&'a events::LoggedRow, OnceCell<Arc<Row>>)>);

impl<'a> Rows<'a> {
    pub fn add(&mut self, row: &'a events::LoggedRow) {
        self.0.push((row, OnceCell::new()));
    }

    pub fn contents(&self, Snapshot { shape, span, rows, .. }: &Snapshot) -> Contents {
        let row = |&number: &usize| {
            let (events::LoggedRow { length, text }, cut) = &self.0[number];
            let cells = || match shape {
                Shape::Text => letters(text),
                _ => text.split_terminator('\t').map(String::from).collect(),
            };
            cut.get_or_init(|| Row { length: *length, cells: cells() }.into()).clone()
        };
        // Only the first piece of a string is drawn.
        let drawn = if *shape == Shape::Text { &rows[..1] } else { rows };
        Contents {
            length: span.length,
            rows: drawn.iter().map(row).collect(),
            logged: rows.clone(),
        }
    }

    pub fn text(&self, contents: &Contents) -> String {
        contents.logged.iter().map(|&number| &*self.0[number].0.text).collect()
    }
}

/// The cells of a string: one for each byte, with each character in the cell of its first byte.
fn letters(text: &str) -> Vec<String> {
    let mut cells = vec![String::new(); text.len()];
    for (at, letter) in text.char_indices() {
        cells[at] = format!("{letter:?}");
    }
    cells
}

impl Contents {
    pub fn is_cut(&self, shape: Shape) -> bool {
        let followed =
            if shape == Shape::Grid { self.rows.len() } else { self.rows[0].cells.len() };
        followed < self.length || self.rows.iter().any(|row| row.cells.len() < row.length)
    }

    /// Copies a slice's cells into these contents, from item or row `start` on.
    pub(super) fn overlay(&mut self, slice: &Self, start: usize, shape: Shape) {
        if shape == Shape::Grid {
            for (old, new) in self.rows.iter_mut().skip(start).zip(&slice.rows) {
                old.clone_from(new);
            }
            return;
        }
        for (column, cell) in (start..self.rows[0].cells.len()).zip(&slice.rows[0].cells) {
            if self.rows[0].cells[column] != *cell {
                Arc::make_mut(&mut self.rows[0]).cells[column].clone_from(cell);
            }
        }
    }

    pub(super) fn changes_to(&self, after: &Self) -> Vec<CellChange> {
        let mut changes = Vec::new();
        for row in 0..self.rows.len().max(after.rows.len()) {
            let [old, new] =
                [self, after].map(|all| all.rows.get(row).map_or(&[][..], |row| &row.cells));
            if std::ptr::eq(old, new) {
                continue;
            }
            for column in 0..old.len().max(new.len()) {
                let (before, after) = (old.get(column), new.get(column));
                if before != after {
                    changes.push(CellChange {
                        row,
                        column,
                        before: before.cloned(),
                        after: after.cloned(),
                    });
                }
            }
        }
        changes
    }
}
