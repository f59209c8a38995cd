//! Reads a value when a call begins: the start of its text, and a hash of all of it.

use crate::events::{Shape, Value, ValueKind};
use crate::probe::View;
use crate::tables::Table;
use crate::text::{self, mix, Text};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The bytes of a value's text that are logged.
/// That is more than a label shows, so that the label can choose where to cut.
pub const WIDTH: usize = 160;
/// A table that costs more than this to compare, in about nanoseconds, counts as large.
const SMALL: usize = 1200;
/// A string of up to this many bytes is quick to read, and so is read in every call.
const SHORT_STRING: usize = 32;
/// A grid with more cells than this gets no text in a label.
const SMALL_GRID: usize = 32;
/// The longest `Debug` text of a value, in bytes, that is ever compared.
const LARGE_TEXT: usize = 1 << 20;

pub static BYTES_MAY_BE_TEXT: AtomicBool = AtomicBool::new(true);

/// Fills `value` from `view`. Unless `is_thorough`, only small values and lengths are noted.
pub fn note(view: &View, is_thorough: bool, value: &mut Value) {
    *value = Value::default();
    match *view {
        View::Unread => {}
        View::Stdout => {
            value.kind = ValueKind::Stdout;
            value.digest = Some(0);
        }
        View::WithoutDebug => value.kind = ValueKind::WithoutDebug,
        View::Single { number: Some(number), .. } => {
            value.kind = ValueKind::Single;
            value.number = Some(number);
            value.digest = Some(mix(mix(0, number as u64), (number >> 64) as u64));
        }
        View::Single { value: single, span, .. } => {
            value.kind = ValueKind::Single;
            value.is_cut = true;
            // A `bool`, a `char` or a pair holds no collection, and is always quick to show.
            if is_thorough || span.item_size <= size_of::<[usize; 2]>() {
                let text = Text::of(single, WIDTH);
                value.digest = text.digest();
                set_text(text, value);
            }
        }
        View::Table(table) => note_table(table, is_thorough, value),
        View::Str { text, span } => {
            value.kind = ValueKind::Table;
            value.span = Some(span);
            value.is_cut = true;
            value.is_string = true;
            if is_thorough || text.len() <= SHORT_STRING {
                value.digest = (text.len() <= SMALL).then(|| text::digest(text));
                set_text(Text::of(&start_of(text.as_bytes()), WIDTH), value);
            }
        }
    }
}

pub fn whole_digest(view: &View) -> Option<u64> {
    match *view {
        View::Single { value, .. } => Text::of(value, LARGE_TEXT).digest(),
        View::Table(table) => table_digest(table, usize::MAX),
        View::Str { text, .. } => Some(text::digest(text)),
        View::Stdout => Some(0),
        View::Unread | View::WithoutDebug => None,
    }
}

fn note_table(table: &dyn Table, is_thorough: bool, value: &mut Value) {
    value.kind = ValueKind::Table;
    value.span = Some(table.layout().span);
    value.is_cut = true;
    if is_thorough {
        value.digest = table_digest(table, SMALL);
        if let Some(text) = table_text(table) {
            set_text(text, value);
        }
    }
}

fn set_text(text: Text, value: &mut Value) {
    if text.has_failed {
        value.kind = ValueKind::Failed;
        return;
    }
    value.is_cut = text.is_cut;
    value.text = text.string;
}

fn table_digest(table: &dyn Table, most_cost: usize) -> Option<u64> {
    let layout = table.layout();
    let mut cost = 0;
    for row in 0..layout.height() {
        cost += layout.cost(table.row_length(row));
        if cost > most_cost {
            return None;
        }
    }
    let mut digest = 0;
    for row in 0..layout.height() {
        let (of_row, true) = table.digest(row, table.row_length(row)) else { return None };
        digest = mix(digest, of_row);
    }
    Some(digest)
}

fn table_text(table: &dyn Table) -> Option<Text> {
    let layout = table.layout();
    let mut text = Text::new(WIDTH);
    if layout.shape != Shape::Grid {
        write_row(table, 0, &mut text);
        return Some(text);
    }
    let mut cells = 0;
    for row in 0..layout.height() {
        cells += table.row_length(row).max(1);
        if cells > SMALL_GRID {
            return None;
        }
    }
    text.push("[");
    for row in 0..layout.height() {
        text.push(if row > 0 { ", " } else { "" });
        write_row(table, row, &mut text);
    }
    text.push("]");
    Some(text)
}

fn start_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(2 * WIDTH)]).into()
}

fn write_row(table: &dyn Table, row: usize, text: &mut Text) {
    let letters = table
        .bytes(row)
        .filter(|_| BYTES_MAY_BE_TEXT.load(Relaxed))
        .map(start_of)
        .unwrap_or_default();
    if !letters.is_empty() && letters.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')) {
        text.push("b");
        return text.add(&letters);
    }
    text.push("[");
    for column in 0..table.row_length(row) {
        if text.is_cut {
            return;
        }
        text.push(if column > 0 { ", " } else { "" });
        table.write_cell(row, column, text);
    }
    text.push("]");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::probe;

    macro_rules! noted {
        ($value:expr) => {{
            let mut value = Value::default();
            note(&probe(&$value).coach_view(), true, &mut value);
            value
        }};
    }

    #[test]
    fn the_type_alone_decides_how_a_value_is_read() {
        struct Secret;
        assert_eq!(noted!(7_u128).number, Some(7));
        assert_eq!(noted!(u128::MAX).text, u128::MAX.to_string());
        assert_eq!(noted!("별").text, "\"별\"");
        assert_eq!(noted!(b"ab".to_vec()).text, "b\"ab\"");
        assert_eq!(noted!([[0_u8, 255], [1, 2]]).text, "[[0, 255], [1, 2]]");
        assert_eq!(noted!([(1, 'a')]).text, "[(1, 'a')]");
        assert_eq!(noted!(std::io::stdout()).kind, ValueKind::Stdout);
        assert_eq!(
            noted!(std::io::BufWriter::new(std::io::stdout().lock())).kind,
            ValueKind::Stdout
        );
        assert_eq!(noted!(std::collections::VecDeque::from([1_u8])).text, "[1]");
        assert!(noted!(std::io::stderr()).is_unknown());
        assert_eq!(noted!(Secret).kind, ValueKind::WithoutDebug);
    }

    #[test]
    fn a_digest_stands_for_the_whole_value() {
        assert_ne!(noted!(["internationalize"]).digest, noted!(["internationally"]).digest);
        assert_ne!(noted!([vec![1], vec![]]).digest, noted!([vec![], vec![1]]).digest);
        assert_ne!(noted!([Some(0)]).digest, noted!([None::<i32>]).digest);
        let mut large = vec![0; 5000];
        assert_eq!(noted!(large).digest, None);
        let before = whole_digest(&probe(&large).coach_view()).unwrap();
        large[4999] = 1;
        assert_ne!(whole_digest(&probe(&large).coach_view()), Some(before));
    }
}
