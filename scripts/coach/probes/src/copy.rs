//! A copy of one object, kept as codes, against which the object is compared.

use crate::events::{Patch, Run, Shape, MOST_COLUMNS, MOST_ITEMS, MOST_ROWS};
use crate::probe::View;
use crate::tables::{Place, Table};
use crate::text::{self, Text};
use crate::values::WIDTH;

/// In bytes. A change further into the text of a single value is not seen.
const SINGLE_TEXT: usize = 16 * 1024;
/// What it costs to put one cell into the log. See `Place::cost`.
const LOGGED_CELL: usize = 4000;

#[derive(Default)]
pub struct Copy {
    height: usize,
    rows: Vec<Row>,
}

#[derive(Default)]
struct Row {
    length: usize,
    codes: Vec<u64>,
}

/// What a call can see of an object.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Whole,
    /// Some of its items, or of its rows, from this one on.
    From(usize),
}

impl Copy {
    /// Brings the copy up to date, and returns what was new. The work is added to `cost`.
    pub fn update(&mut self, view: &View, sight: Sight, cost: &mut usize) -> Option<Patch> {
        let old_height = self.height;
        let mut runs = Vec::new();
        match view.table() {
            Some(table) => self.update_table(table, sight, &mut runs, cost),
            None => self.update_single(view, &mut runs, cost),
        }
        *cost += runs.iter().map(|run| (1 + run.cells.len()) * LOGGED_CELL).sum::<usize>();
        if runs.is_empty() && self.height == old_height {
            return None;
        }
        Some(Patch { height: self.height, runs })
    }

    fn set_height(&mut self, height: usize) {
        self.height = height;
        self.rows.resize_with(height.min(MOST_ROWS), Row::default);
    }

    fn update_single(&mut self, view: &View, runs: &mut Vec<Run>, cost: &mut usize) {
        let View::Single { value, .. } = *view else { return };
        let mut whole = Text::new(SINGLE_TEXT);
        whole.add(value);
        *cost += 100 + 20 * whole.string.len();
        let code = text::digest(&whole.string);
        self.set_height(1);
        if self.rows[0].codes.first() != Some(&code) {
            self.rows[0].codes = vec![code];
            let mut start = Text::new(WIDTH);
            start.add(value);
            runs.push(Run { row: 0, row_length: 1, start: 0, cells: vec![start.shown()] });
        }
    }

    fn update_table(
        &mut self,
        table: &dyn Table,
        sight: Sight,
        runs: &mut Vec<Run>,
        cost: &mut usize,
    ) {
        let place = table.place();
        let (first_row, row_sight) = match (sight, place.shape) {
            (Sight::From(row), Shape::Grid) => (row, Sight::Whole),
            _ => (0, sight),
        };
        if sight == Sight::Whole {
            self.set_height(place.height());
        }
        let mut codes = Vec::new();
        for own_row in 0..place.height().min(self.rows.len().saturating_sub(first_row)) {
            let row = first_row + own_row;
            let length = table.row_length(own_row);
            let start = if let Sight::From(start) = row_sight { start } else { 0 };
            let count = length.min(most_cells(&place).saturating_sub(start));
            codes.clear();
            table.codes(own_row, count, &mut codes);
            *cost += place.cost(count);

            let old = &mut self.rows[row];
            if row_sight == Sight::Whole && old.length != length {
                old.length = length;
                old.codes.truncate(count);
                runs.push(Run { row, row_length: length, start: 0, cells: Vec::new() });
            }
            if old.codes.get(start..start + count) != Some(&codes[..]) {
                old.take_in(&codes, row, start, runs, &|at, to| table.write_cell(own_row, at, to));
            }
        }
    }
}

impl Row {
    /// Stores these codes from `start` on. `write_cell` counts from there too.
    fn take_in(
        &mut self,
        codes: &[u64],
        row: usize,
        start: usize,
        runs: &mut Vec<Run>,
        write_cell: &dyn Fn(usize, &mut Text),
    ) {
        for (at, &code) in codes.iter().enumerate() {
            let column = start + at;
            match self.codes.get_mut(column) {
                Some(old) if *old == code => continue,
                Some(old) => *old = code,
                None => self.codes.push(code),
            }
            let mut text = Text::new(WIDTH);
            write_cell(at, &mut text);
            let cell = text.shown();
            match runs.last_mut() {
                Some(run) if run.row == row && run.start + run.cells.len() == column => {
                    run.cells.push(cell);
                }
                _ => runs.push(Run {
                    row,
                    row_length: self.length,
                    start: column,
                    cells: vec![cell],
                }),
            }
        }
    }
}

fn most_cells(place: &Place) -> usize {
    if place.shape == Shape::Grid {
        return MOST_COLUMNS;
    }
    MOST_ITEMS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::probe;

    /// Each run that is new, as `row,start:cells`.
    fn news(copy: &mut Copy, view: View, sight: Sight) -> Vec<String> {
        let runs = copy.update(&view, sight, &mut 0).unwrap_or_default().runs;
        let filled = runs.iter().filter(|run| !run.cells.is_empty());
        filled.map(|run| format!("{},{}:{}", run.row, run.start, run.cells.join(" "))).collect()
    }

    #[test]
    fn a_change_has_its_row_and_its_column_also_in_a_slice() {
        let mut copy = Copy::default();
        let mut grid = vec![vec![0; 3]; 2];
        let first = news(&mut copy, probe(&grid).coach_view(), Sight::Whole);
        assert_eq!(first, ["0,0:0 0 0", "1,0:0 0 0"]);
        grid[0][2] = 5;
        assert_eq!(news(&mut copy, probe(&grid).coach_view(), Sight::Whole), ["0,2:5"]);
        grid[1][0] = 6;
        assert_eq!(news(&mut copy, probe(&grid[1..]).coach_view(), Sight::From(1)), ["1,0:6"]);
        assert_eq!(copy.update(&probe(&grid).coach_view(), Sight::Whole, &mut 0), None);
    }

    #[test]
    fn the_rest_of_a_korean_text_is_no_change() {
        let mut copy = Copy::default();
        let text = "가나다라";
        assert!(copy.update(&probe(text).coach_view(), Sight::Whole, &mut 0).is_some());
        assert_eq!(copy.update(&probe(&text[3..]).coach_view(), Sight::From(3), &mut 0), None);
    }
}
