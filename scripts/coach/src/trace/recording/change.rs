//! What one step changed in one object, cell by cell and in words.

use super::contents::{Contents, Earlier};
use super::Shape;
use judge_tests::show::{counted, width};

/// In columns: the most that the values in the words take.
const ROOM: usize = 48;
/// More cells than this are given as a range, or only counted.
const NAMED_CELLS: usize = 3;

pub struct Change {
    pub object: usize,
    pub cells: Vec<CellChange>,
    /// The number of its items, or of its rows.
    pub length_before: usize,
    pub length: usize,
    /// Such as `sets grid[1][2]='*'`.
    pub words: String,
}

/// `None` is no cell: it was added, or taken away.
pub struct CellChange {
    pub row: usize,
    pub column: usize,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// An object as one call knows it.
pub struct Seen<'a> {
    pub name: &'a str,
    pub shape: Shape,
    /// Where the call's slice starts in it.
    pub start: usize,
    pub contents: &'a Contents,
}

impl Change {
    /// `None` if all is as it was.
    pub(super) fn new(
        object: usize,
        earlier: Earlier,
        length_before: usize,
        now: &Seen,
    ) -> Option<Self> {
        let mut cells = Vec::new();
        for ((row, column), before) in earlier {
            let after = now.contents.cell(row, column).cloned();
            // Two texts that are cut may look the same, but only a change is ever written.
            if before != after || after.as_ref().is_some_and(|text| text.ends_with('…')) {
                cells.push(CellChange { row, column, before, after });
            }
        }
        let length = now.contents.length(now.shape);
        if cells.is_empty() && length == length_before {
            return None;
        }
        let mut change = Self { object, cells, length_before, length, words: String::new() };
        change.words = change.describe(now);
        Some(change)
    }

    fn describe(&self, now: &Seen) -> String {
        let name = now.name;
        let unit = if now.shape == Shape::Grid { "row" } else { "item" };
        let resized = format!("changes {name} to {}", counted(self.length, unit));
        match (now.shape, &self.cells[..]) {
            (_, []) => resized,
            (Shape::Single, [CellChange { after: Some(text), .. }]) if width(text) <= ROOM => {
                format!("sets {name}={text}")
            }
            (Shape::Single, _) => format!("changes {name}"),
            (Shape::Grid, _) if self.length != self.length_before => resized,
            (Shape::Grid, cells) => {
                let rows: Vec<_> = cells.chunk_by(|a, b| a.row == b.row).collect();
                if rows.len() > 2 {
                    return format!("sets {} of {name}", counted(cells.len(), "cell"));
                }
                let in_row = |cells: &&[CellChange]| {
                    let name = format!("{name}[{}]", cells[0].row.saturating_sub(now.start));
                    in_one_row(cells, &Seen { name: &name, start: 0, ..*now })
                };
                rows.iter().map(in_row).collect::<Vec<_>>().join(", ")
            }
            (_, cells) => in_one_row(cells, now),
        }
    }
}

fn in_one_row(cells: &[CellChange], now: &Seen) -> String {
    let name = now.name;
    let listed = |texts: Vec<&String>| {
        let texts: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).cloned().collect();
        Some(texts.join(", ")).filter(|text| width(text) <= ROOM)
    };
    let items = |texts| listed(texts).unwrap_or(counted(cells.len(), "item"));
    let added: Vec<_> = cells.iter().filter_map(|cell| cell.after.as_ref()).collect();
    let removed: Vec<_> = cells.iter().filter_map(|cell| cell.before.as_ref()).collect();
    if removed.is_empty() {
        return format!("pushes {} onto {name}", items(added));
    }
    if added.is_empty() {
        return format!("pops {} off {name}", items(removed));
    }

    let row = &now.contents.rows[cells[0].row];
    if added.len() != removed.len() {
        return match listed(row.cells.iter().collect()) {
            Some(all) => format!("sets {name}=[{all}]"),
            None => format!("changes {name} to {}", counted(row.length, "item")),
        };
    }
    let index = |cell: &CellChange| cell.column.saturating_sub(now.start);
    let (first, last) = (&cells[0], &cells[cells.len() - 1]);
    let is_dense = cells.len() > 1 && last.column - first.column < 2 * cells.len();
    match listed(row.cells[first.column..=last.column].iter().collect()) {
        Some(range) if is_dense => {
            format!("sets {name}[{}..{}]=[{range}]", index(first), index(last) + 1)
        }
        _ if cells.len() <= NAMED_CELLS && listed(added.clone()).is_some() => {
            let pairs = cells.iter().zip(added);
            let named: Vec<_> =
                pairs.map(|(cell, text)| format!("{name}[{}]={text}", index(cell))).collect();
            format!("sets {}", named.join(", "))
        }
        _ => format!("sets {} of {name}", counted(cells.len(), "cell")),
    }
}
