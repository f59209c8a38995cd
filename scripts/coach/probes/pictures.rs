//! What lists and grids hold: how a call leaves them, and every change for the page to draw.

use crate::cells::{Cell, Place, Row};
use crate::values::{cut, write_cells, Value, View, WIDTH};
use std::fmt::Write;
use std::sync::Arc;

const ROWS: usize = 48;
const COLUMNS: usize = 96;
const LIST_LENGTH: usize = 256;
/// After so many changed cells, pictures stand still.
const MOST_CHANGES: usize = 400_000;
/// More changed cells of a grid than this are only counted.
const NAMED_CELLS: usize = 3;

/// The start of a grid, or of a list as one row. It is empty for any other value.
pub type Cells = Vec<Arc<Vec<Cell>>>;

/// A row that is still as in `earlier` is shared with it, and then costs nothing to compare.
pub fn cells(value: &Value, earlier: &Cells) -> Cells {
    let start_of = |row: &dyn Row, index: usize, most: usize| match earlier.get(index) {
        Some(cells) if row.is(most, cells) => Arc::clone(cells),
        _ => {
            let mut cells = Vec::new();
            row.copy(most, &mut cells);
            Arc::new(cells)
        }
    };
    match value.view {
        View::Row(row) => vec![start_of(row, 0, LIST_LENGTH)],
        View::Grid(grid) => {
            let indexes = 0..grid.place().length.min(ROWS);
            indexes.map(|index| start_of(grid.row(index), index, COLUMNS)).collect()
        }
        _ => Vec::new(),
    }
}

/// What to write after the name of a table that is too large to show whole.
pub fn changes(value: &Value, before: &Cells, after: &Cells) -> Vec<String> {
    let mut changed = Vec::new();
    for (row, cells) in after.iter().enumerate() {
        if before.get(row) == Some(cells) {
            continue;
        }
        let old = before.get(row).map_or(&[][..], |old| old);
        for (column, cell) in cells.iter().enumerate() {
            if old.get(column) != Some(cell) {
                changed.push((row, column));
            }
        }
    }
    match (&value.view, &changed[..]) {
        (_, []) => Vec::new(),
        (View::Row(_), &[(_, at)]) => vec![format!("[{at}]={}", after[0][at])],
        (View::Row(_), &[(_, first), .., (_, last)]) => {
            let mut text = String::new();
            write_cells(&mut text, &after[0][first..=last.min(first + WIDTH)]);
            cut(&mut text);
            vec![format!("[{first}..={last}]={text}")]
        }
        _ if changed.len() > NAMED_CELLS => vec![format!(" with {} cells changed", changed.len())],
        _ => changed.iter().map(|&(r, c)| format!("[{r}][{c}]={}", after[r][c])).collect(),
    }
}

/// A table that `main` handed to a call.
struct Picture {
    name: &'static str,
    is_grid: bool,
    place: Place,
    rows: Cells,
}

impl Picture {
    /// Where a value starts in this table, if it is this table or a slice of it, and not a copy.
    fn offset(&self, value: &Value, place: Place) -> Option<usize> {
        if self.is_grid != matches!(value.view, View::Grid(_)) {
            return None;
        }
        if place.owner != 0 {
            return if place.owner == self.place.owner { Some(0) } else { None };
        }
        let offset = place.start.checked_sub(self.place.start)?.checked_div(place.item_size)?;
        let end = offset.checked_add(place.length)?;
        if place.item_size != self.place.item_size || end > self.place.length {
            return None;
        }
        Some(offset)
    }

    /// Its rows, with a slice of it put in its place.
    fn patched(&self, offset: usize, part: &Cells) -> Cells {
        let mut rows = self.rows.clone();
        match rows.first_mut() {
            Some(list) if !self.is_grid => {
                patch(Arc::make_mut(list).as_mut_slice(), offset, &part[0])
            }
            _ => patch(&mut rows, offset, part),
        }
        rows
    }
}

#[derive(Default)]
pub struct Pictures {
    all: Vec<Picture>,
    changes: usize,
}

impl Pictures {
    pub fn are_cut(&self) -> bool {
        self.changes > MOST_CHANGES
    }

    /// Takes the tables that `main` hands to a call.
    pub fn start(&mut self, values: &[Value]) {
        for picture in &mut self.all {
            picture.place = Place::default(); // It may be gone.
        }
        for value in values {
            let Some(place) = value.place() else { continue };
            let is_grid = matches!(value.view, View::Grid(_));
            match self.all.iter_mut().find(|p| p.name == value.name && p.is_grid == is_grid) {
                Some(picture) => picture.place = place,
                None => {
                    self.all.push(Picture { name: value.name, is_grid, place, rows: Vec::new() });
                }
            }
        }
    }

    /// Logs how these values differ from their pictures, and which part of each the call has.
    pub fn observe(
        &mut self,
        values: &[Value],
        tables: &[Cells],
        call: usize,
        time: usize,
        log: &mut String,
    ) {
        for (value, rows) in values.iter().zip(tables) {
            let Some(place) = value.place() else { continue };
            let mut found = self.all.iter().enumerate();
            let Some((index, offset)) = found.find_map(|(i, p)| Some((i, p.offset(value, place)?)))
            else {
                continue;
            };
            if place.owner != 0 {
                self.all[index].place = place;
            }
            let _ = writeln!(log, "part\t{call}\t{index}\t{offset}\t{}", place.length);
            if self.are_cut() {
                continue;
            }
            let picture = &self.all[index];
            if place.length < picture.place.length {
                self.update(index, value, &picture.patched(offset, rows), time, log);
            } else {
                self.update(index, value, rows, time, log);
            }
        }
    }

    fn update(&mut self, index: usize, value: &Value, rows: &Cells, time: usize, log: &mut String) {
        let picture = &mut self.all[index];
        if *rows == picture.rows {
            return;
        }
        let length = picture.place.length;
        let width = match value.view {
            View::Grid(grid) if grid.place().length > 0 => grid.row(0).place().length,
            _ => 0,
        };
        let shape = if picture.is_grid { "grid" } else { "list" };
        let is_bytes = matches!(rows.iter().find_map(|row| row.first()), Some(Cell::Byte(_)));
        let name = picture.name;
        let _ = writeln!(
            log,
            "picture\t{time}\t{index}\t{name}\t{shape}\t{is_bytes}\t{length}\t{width}\t{}",
            rows.len()
        );
        for (number, row) in rows.iter().enumerate() {
            let old = picture.rows.get(number).map_or(&[][..], |old| old);
            if row[..] == *old {
                continue;
            }
            let differs = |&at: &usize| old.get(at) != row.get(at);
            let from = (0..row.len()).find(differs).unwrap_or(0);
            let to = (0..row.len()).rfind(differs).map_or(0, |last| last + 1);
            self.changes += 1 + to - from;
            let _ = write!(log, "row\t{number}\t{}\t{from}", row.len());
            for cell in &row[from..to] {
                let _ = write!(log, "\t{cell}");
            }
            log.push('\n');
        }
        picture.rows.clone_from(rows);
    }
}

fn patch<T: Clone>(whole: &mut [T], offset: usize, part: &[T]) {
    for (old, new) in whole.iter_mut().skip(offset).zip(part) {
        old.clone_from(new);
    }
}
