//! What is noted of each value when a call begins: the start of its text, and a digest.

use crate::events::{Kind, Shape, Value};
use crate::probe::View;
use crate::tables::Table;
use crate::text::{mix, Text};

/// In bytes. It is more than a label shows, so that a label can choose where to cut.
pub const WIDTH: usize = 160;
/// A table that costs more than this to compare is large. See `Place::cost`.
const SMALL: usize = 1200;
/// A grid with more cells has no text.
const SMALL_GRID: usize = 32;
/// In bytes: the longest text of a large value that is ever compared.
const LARGE_TEXT: usize = 1 << 20;

/// Fills `value`. Unless `is_thorough`, only numbers and lengths are noted.
pub fn note(view: &View, is_thorough: bool, value: &mut Value) {
    *value = Value::default();
    match *view {
        View::Unread => {}
        View::Writer => value.kind = Kind::Writer,
        View::WithoutDebug => value.kind = Kind::WithoutDebug,
        View::Single { number: Some(number), .. } => {
            value.kind = Kind::Single;
            value.number = Some(number);
            value.digest = Some(mix(mix(0, number as u64), (number >> 64) as u64));
        }
        View::Single { value: single, span, .. } => {
            value.kind = Kind::Single;
            value.is_cut = true;
            // A `bool`, a `char` or a pair holds no collection, and is always quick to show.
            if is_thorough || span.item_size <= size_of::<[usize; 2]>() {
                let mut text = Text::new(WIDTH);
                text.add(single);
                value.digest = text.digest();
                set_text(text, value);
            }
        }
        View::Table(table) => note_table(table, is_thorough, value),
        View::Str(ref text) => note_table(text, is_thorough, value),
    }
}

/// The digest of a value of any size.
pub fn whole_digest(view: &View) -> Option<u64> {
    match *view {
        View::Single { value, .. } => {
            let mut text = Text::new(LARGE_TEXT);
            text.add(value);
            text.digest()
        }
        View::Writer => Some(0),
        _ => table_digest(view.table()?, usize::MAX),
    }
}

fn note_table(table: &dyn Table, is_thorough: bool, value: &mut Value) {
    value.kind = Kind::Table;
    value.span = Some(table.place().span);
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
        value.kind = Kind::Failed;
        return;
    }
    value.is_cut = text.is_cut;
    value.text = text.string;
}

fn table_digest(table: &dyn Table, most_cost: usize) -> Option<u64> {
    let place = table.place();
    let mut cost = 0;
    for row in 0..place.height() {
        cost += place.cost(table.row_length(row));
        if cost > most_cost {
            return None;
        }
    }
    let mut digest = 0;
    let mut codes = Vec::new();
    for row in 0..place.height() {
        codes.clear();
        if !table.codes(row, table.row_length(row), &mut codes) {
            return None;
        }
        digest =
            codes.iter().fold(mix(digest, codes.len() as u64), |digest, &code| mix(digest, code));
    }
    Some(digest)
}

fn table_text(table: &dyn Table) -> Option<Text> {
    let place = table.place();
    let mut text = Text::new(WIDTH);
    if place.shape != Shape::Grid {
        write_row(table, 0, &mut text);
        return Some(text);
    }
    let mut cells = 0;
    for row in 0..place.height() {
        cells += table.row_length(row).max(1);
        if cells > SMALL_GRID {
            return None;
        }
    }
    text.push("[");
    for row in 0..place.height() {
        text.push(if row > 0 { ", " } else { "" });
        write_row(table, row, &mut text);
    }
    text.push("]");
    Some(text)
}

fn write_row(table: &dyn Table, row: usize, text: &mut Text) {
    if let Some(bytes) = table.bytes(row) {
        let start = &bytes[..bytes.len().min(2 * WIDTH)];
        let is_string = table.place().shape == Shape::Text;
        let is_printable = |byte: &u8| matches!(byte, b'\n' | b' '..=b'~');
        if is_string || (!start.is_empty() && start.iter().all(is_printable)) {
            text.push(if is_string { "" } else { "b" });
            text.add(&String::from_utf8_lossy(start));
            return;
        }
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
        assert_eq!(noted!(std::io::stdout()).kind, Kind::Writer);
        assert_eq!(noted!(Secret).kind, Kind::WithoutDebug);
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
