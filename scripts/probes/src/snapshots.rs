//! Writes down what slots hold. Which of them are one object, and what changed, is for the
//! tracer to find.

use crate::events::{Event, LoggedRow, Purpose, Shape, Snapshot, Span};
use crate::events::{MOST_COLUMNS, MOST_ITEMS, MOST_PIECES, MOST_ROWS};
use crate::log::Log;
use crate::probe::{SlotView, View};
use crate::tables::Table;
use crate::text::{self, mix, Text};
use crate::values::{BYTES_MAY_BE_TEXT, WIDTH};
use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;

/// The time that all snapshots may take, in about nanoseconds. After that, new calls get none.
/// Returns still get them up to twice this.
const CAP: usize = 1_000_000_000;
const COST_OF_A_LOGGED_BYTE: usize = 32;
/// The bytes of a non-table value's text that are compared. A change further in is not seen.
const SINGLE_TEXT: usize = 16 * 1024;

pub struct Snapshots {
    purpose: Purpose,
    /// The number of each row that is already in the log, by the row's hash.
    rows: HashMap<u64, usize>,
    cost: usize,
}

impl Snapshots {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, rows: HashMap::new(), cost: 0 }
    }

    pub fn can_begin(&self) -> bool {
        self.cost < CAP
    }

    pub fn can_go_on(&self) -> bool {
        self.cost < 2 * CAP
    }

    /// Copies what a call's `&mut` arguments hold now, so that later changes can be found.
    /// `trace --html` also needs read-only lists and grids, to draw them. A run that looks for the
    /// cause of a failure needs only the `&mut` strings.
    pub fn take(&mut self, slots: &[SlotView], log: &mut Log) -> Vec<Snapshot> {
        let mut snapshots = Vec::new();
        for (slot, SlotView { view, is_mutable }) in slots.iter().enumerate() {
            let is_drawn = *is_mutable || self.purpose == Purpose::Page;
            let snapshot = match *view {
                View::Str { text, span } if is_drawn => self.of_text(text, span, log),
                _ if matches!(self.purpose, Purpose::Rerun(_)) => continue,
                View::Table(table) if is_drawn => self.of_table(table, log),
                View::Single { value, span, .. } if *is_mutable => {
                    let whole = Text::of(value, SINGLE_TEXT).string;
                    self.cost += 20 * whole.len();
                    let row =
                        || LoggedRow { length: 1, text: Text::of(value, WIDTH).shown() + "\t" };
                    let rows = vec![self.number(text::digest(&whole), &row, log)];
                    Snapshot { shape: Shape::Single, span, rows, ..Snapshot::default() }
                }
                _ => continue,
            };
            snapshots.push(Snapshot { slot, ..snapshot });
        }
        snapshots
    }

    fn of_table(&mut self, table: &dyn Table, log: &mut Log) -> Snapshot {
        let layout = table.layout();
        let most = if layout.shape == Shape::Grid { MOST_COLUMNS } else { MOST_ITEMS };
        // The cell's type goes into the hash, since equal bits mean other values in another type.
        let of_type = text::digest(layout.cell_type);
        let mut rows = Vec::new();
        for row in 0..layout.height().min(MOST_ROWS) {
            let length = table.row_length(row);
            self.cost += layout.cost(length.min(most));
            let digest = mix(mix(of_type, length as u64), table.digest(row, length.min(most)).0);
            let write = || {
                let mut cells = String::new();
                for column in 0..length.min(most) {
                    let mut cell = Text::new(WIDTH);
                    table.write_cell(row, column, &mut cell);
                    cells += &(cell.shown() + "\t");
                }
                LoggedRow { length, text: cells }
            };
            rows.push(self.number(digest, &write, log));
        }
        let is_bytes = layout.cell_type == "u8" && BYTES_MAY_BE_TEXT.load(Relaxed);
        Snapshot { slot: 0, shape: layout.shape, span: layout.span, is_bytes, rows }
    }

    fn of_text(&mut self, mut text: &str, span: Span, log: &mut Log) -> Snapshot {
        let mut rows = Vec::new();
        while rows.is_empty() || (!text.is_empty() && rows.len() < MOST_PIECES) {
            let end = (0..=MOST_ITEMS.min(text.len())).rfind(|&end| text.is_char_boundary(end));
            let piece;
            (piece, text) = text.split_at(end.unwrap_or(0));
            self.cost += piece.len();
            let row = || LoggedRow { length: piece.len(), text: piece.into() };
            rows.push(self.number(!text::digest(piece), &row, log));
        }
        Snapshot { shape: Shape::Text, span, rows, ..Snapshot::default() }
    }

    fn number(&mut self, digest: u64, row: &dyn Fn() -> LoggedRow, log: &mut Log) -> usize {
        self.cost += size_of::<usize>() * COST_OF_A_LOGGED_BYTE;
        let next = self.rows.len();
        *self.rows.entry(digest).or_insert_with(|| {
            let row = row();
            self.cost += row.text.len() * COST_OF_A_LOGGED_BYTE;
            log.add(&Event::LoggedRow(row));
            next
        })
    }
}
