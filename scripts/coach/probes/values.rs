//! Any value of the traced program, and its text, in a time that does not grow with the value.
//!
//! `probe(&x).coach_value(..)` compiles for any `x`. Where the bounds of one wrapper do not hold,
//! the search for the method goes on through `Deref` to the next.

use crate::cells::{Cell, Grid, Place, Row, Scalar};
use std::any::type_name;
use std::fmt::{self, Debug, Write};
use std::hash::{Hash, Hasher};
use std::ops::Deref;

/// In characters.
pub const WIDTH: usize = 48;
/// A value with a longer `Debug` text is too costly to show again.
const LARGE: usize = 2000;
/// In the name of a type, these mark a writer, a memo, and a reader or an iterator.
const WRITERS: [&str; 4] = ["Writer", "Stdout", "Stderr", "Formatter"];
const MEMO_TYPES: [&str; 3] = ["Map<", "[[[", "Vec<alloc::vec::Vec<alloc::vec::Vec<"];
const STREAMS: [&str; 4] = ["std::io::", "iter::", "::fs::", "slice::"];

pub struct Value<'a> {
    pub name: &'static str,
    /// Whether the call can change it for its caller.
    pub is_lent: bool,
    pub view: View<'a>,
}

pub enum View<'a> {
    Scalar(Cell),
    Row(&'a dyn Row),
    Grid(&'a dyn Grid),
    Debug { value: &'a dyn Debug, kind: &'static str },
    Opaque { kind: &'static str },
}

/// A value as it was at one moment.
#[derive(Default)]
pub struct Shown {
    /// Empty if it is left out. A number has none either, since few of them get into the log.
    text: String,
    /// The value of a number, or the length of a list or a grid.
    pub number: Option<i128>,
    pub is_table: bool,
    /// Whether the text tells it from any other value.
    pub is_whole: bool,
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            Some(number) if !self.is_table => write!(f, "{number}"),
            _ => f.write_str(&self.text),
        }
    }
}

impl Hash for Shown {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self.number {
            Some(number) if !self.is_table => number.hash(hasher),
            _ => self.text.hash(hasher),
        }
    }
}

impl Value<'_> {
    pub const NOTHING: Self = Self { name: "", is_lent: false, view: View::Opaque { kind: "" } };

    pub fn lent(self) -> Self {
        Self { is_lent: true, ..self }
    }

    pub fn place(&self) -> Option<Place> {
        match self.view {
            View::Row(row) => Some(row.place()),
            View::Grid(grid) => Some(grid.place()),
            _ => None,
        }
    }

    pub fn is_writer(&self) -> bool {
        match self.view {
            View::Debug { kind, .. } | View::Opaque { kind } => has_any(kind, &WRITERS),
            _ => false,
        }
    }

    /// What a memo holds changes how fast a call is, but not what it means.
    pub fn is_memo(&self) -> bool {
        let has_shape = matches!(self.view, View::Debug { kind, .. } if has_any(kind, &MEMO_TYPES));
        has_shape || ["memo", "cache", "dp"].contains(&self.name)
    }

    /// Fills `shown`. The cells of a table are read only `with_tables`. `is_large` is set, and
    /// from then on obeyed, if the value takes long to print.
    pub fn show(&self, shown: &mut Shown, with_tables: bool, is_large: &mut bool) {
        let text = &mut shown.text;
        text.clear();
        shown.number = self.place().map(|place| place.length as i128);
        shown.is_table = shown.number.is_some();
        shown.is_whole = match &self.view {
            View::Scalar(cell) => {
                shown.number = cell.number();
                shown.number.is_some() || write!(text, "{cell}").is_ok()
            }
            View::Row(row) if with_tables => {
                write_row(text, *row);
                cut(text)
            }
            View::Grid(grid) if with_tables => write_grid(text, *grid),
            View::Debug { value, kind } if !*is_large && !is_stream(kind) => {
                write_debug(text, value, is_large) && !has_any(kind, &["Hash", "Heap", "dyn "])
            }
            _ => false,
        };
    }
}

/// `io::Result` names the module too, but is a value like any other.
pub fn is_stream(kind: &str) -> bool {
    has_any(kind, &STREAMS) && !kind.starts_with("core::result")
}

fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

/// Cuts a text to the width, and tells whether it fitted.
pub fn cut(text: &mut String) -> bool {
    let Some((end, _)) = text.char_indices().nth(WIDTH) else { return true };
    text.replace_range(end.., "…");
    false
}

/// Writes all of a row, or enough to be too wide.
fn write_row(text: &mut String, row: &dyn Row) {
    if let Some(bytes) = row.bytes() {
        let start = &bytes[..bytes.len().min(4 * WIDTH)];
        let is_text = !start.is_empty() && start.iter().all(|&b| matches!(b, b'\n' | b' '..=b'~'));
        if row.is_string() || is_text {
            let prefix = if row.is_string() { "" } else { "b" };
            let _ = write!(text, "{prefix}{:?}", String::from_utf8_lossy(start));
            return;
        }
    }
    let mut cells = Vec::new();
    row.copy(WIDTH / 3 + 1, &mut cells);
    write_cells(text, &cells);
}

pub fn write_cells(text: &mut String, cells: &[Cell]) {
    text.push('[');
    for (index, cell) in cells.iter().enumerate() {
        let _ = write!(text, "{}{cell}", if index > 0 { ", " } else { "" });
    }
    text.push(']');
}

/// A grid that does not fit is left out.
fn write_grid(text: &mut String, grid: &dyn Grid) -> bool {
    text.push('[');
    for index in 0..grid.place().length {
        text.push_str(if index > 0 { ", " } else { "" });
        write_row(text, grid.row(index));
        if text.len() >= WIDTH {
            text.clear();
            return false;
        }
    }
    text.push(']');
    true
}

fn write_debug(text: &mut String, value: &dyn Debug, is_large: &mut bool) -> bool {
    struct Limited<'a>(&'a mut String);
    impl Write for Limited<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0.extend(piece.chars().take(LARGE).map(|c| if c.is_control() { ' ' } else { c }));
            match self.0.len() {
                ..LARGE => Ok(()),
                _ => Err(fmt::Error),
            }
        }
    }
    *is_large = write!(Limited(text), "{value:?}").is_err();
    let fits = cut(text);
    if !fits && (text.starts_with("[[") || text.starts_with('{')) {
        text.clear(); // A large table.
    }
    fits && !has_any(text, &["..", "<", "Weak", "0x", "Cell", "Mutex"])
}

pub struct AsGrid<'a, T>(AsRow<'a, T>);
pub struct AsRow<'a, T>(AsScalar<'a, T>);
pub struct AsScalar<'a, T>(AsDebug<'a, T>);
pub struct AsDebug<'a, T>(AsOpaque<'a, T>);
pub struct AsOpaque<'a, T> {
    value: &'a T,
}

#[inline(always)]
pub fn probe<T>(value: &T) -> AsGrid<'_, T> {
    AsGrid(AsRow(AsScalar(AsDebug(AsOpaque { value }))))
}

macro_rules! wrappers {
    ($($wrapper:ident, $bound:ident, $next:ident, $view:expr;)*) => {$(
        impl<'a, T> Deref for $wrapper<'a, T> {
            type Target = $next<'a, T>;
            #[inline(always)]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl<'a, T: $bound> $wrapper<'a, T> {
            pub fn coach_value(&self, name: &'static str) -> Value<'a> {
                let value: &'a T = self.value;
                Value { name, is_lent: false, view: $view(value) }
            }
        }
    )*};
}
wrappers! {
    AsGrid, Grid, AsRow, View::Grid;
    AsRow, Row, AsScalar, View::Row;
    AsScalar, Scalar, AsDebug, |value: &T| View::Scalar(value.cell());
    AsDebug, Debug, AsOpaque, |value| View::Debug { value, kind: type_name::<T>() };
}

impl<'a, T> AsOpaque<'a, T> {
    pub fn coach_value(&self, name: &'static str) -> Value<'a> {
        Value { name, is_lent: false, view: View::Opaque { kind: type_name::<T>() } }
    }
}
