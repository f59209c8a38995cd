//! Not part of `coach`: how a traced program shows its values, in a time that does not grow with them.
//!
//! `probe(&x).coach_show(..)` and `.coach_shoot(..)` compile for any `x`. Where the bounds of one
//! wrapper do not hold, the search for the method goes on through `Deref` to the next.

use std::any::type_name;
use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};
use std::{env, ops::Deref, thread};

/// In characters.
const VALUE_WIDTH: usize = 48;
const CELL_WIDTH: usize = 10;
const ROWS: usize = 48;
const COLUMNS: usize = 96;
/// In the name of a type, these mark a writer, a reader or an iterator.
const STREAMS: &[&str] =
    &["io::std", "io::buf", "io::cur", "io::util", "io::Lines", "iter::", "::fs::"];

/// Values, each after a tab. One that is left out is empty.
#[derive(Default)]
pub struct Line {
    pub text: String,
    /// If not, only numbers, bools and chars are worth their time.
    pub is_thorough: bool,
    /// Whether the text tells these values from any others.
    pub is_whole: bool,
}

impl Line {
    fn add(&mut self, kind: &str, value: &dyn Debug) {
        self.text.push('\t');
        if kind.len() <= 5 && kind.starts_with(['i', 'u', 'b', 'c', 'f']) {
            let _ = self.text.write_fmt(format_args!("{value:?}"));
            return;
        }
        let has = |text: &str, signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        if !self.is_thorough || kind == "()" || has(kind, STREAMS) {
            self.is_whole = false;
            return;
        }
        let start = self.text.len();
        let fits = write_cut(&mut self.text, value, VALUE_WIDTH);
        let text = &self.text[start..];
        let is_text = text.starts_with('"') || text.starts_with("b\"");
        let hides = !is_text && has(text, &["..", "<", "Weak", "0x", "Cell", "Mutex"]);
        self.is_whole &= fits && !hides && !has(kind, &["Hash", "Heap", "dyn "]);
        if !fits && (text.starts_with("[[") || text.starts_with('{')) {
            self.text.truncate(start); // A large table.
        }
    }
}

/// Writes the start of a value, and tells whether that was all of it.
fn write_cut(text: &mut String, value: &dyn Debug, room: usize) -> bool {
    struct Cut<'a>(&'a mut String, usize);
    impl Write for Cut<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            for c in piece.chars() {
                // A list goes through all its items even after an error, so only unwinding stops
                // it. That would poison a lock that the value holds.
                if self.1 == 0 && env::var_os("COACH_LOCKS").is_none() && !thread::panicking() {
                    panic::resume_unwind(Box::new(()));
                }
                self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
                self.0.push(if c.is_control() { ' ' } else { c });
            }
            Ok(())
        }
    }
    let write = || Cut(text, room).write_fmt(format_args!("{value:?}")).is_ok();
    let fits = panic::catch_unwind(AssertUnwindSafe(write)).unwrap_or(false);
    text.push_str(if fits { "" } else { "…" });
    fits
}

/// A grid or a list, as it stood at one moment. A list is one row.
#[derive(PartialEq)]
pub struct Shot {
    pub name: &'static str,
    /// Its kind, the type of a cell, where it lies if it is a slice, and its full size.
    pub header: String,
    /// Cells, each after a tab.
    pub rows: Vec<String>,
}

fn shot<L: List + ?Sized, C: Debug>(
    name: &'static str,
    kind: &str,
    list: &L,
    rows: &[&[C]],
) -> Shot {
    // By its address, the page finds a slice's place in the whole.
    let (items, is_slice) = (list.items(), type_name::<L>().ends_with(']'));
    let address = if is_slice { items.as_ptr() as usize } else { 0 };
    let (unit, width) = (size_of::<L::Item>(), rows.iter().map(|row| row.len()).max().unwrap_or(0));
    let header =
        format!("{kind}\t{}\t{address}\t{unit}\t{}\t{width}", type_name::<C>(), items.len());
    let row = |cells: &&[C]| {
        cells.iter().take(COLUMNS).fold(String::new(), |mut row, cell| {
            row.push('\t');
            write_cut(&mut row, cell, CELL_WIDTH);
            row
        })
    };
    Shot { name, header, rows: rows.iter().map(row).collect() }
}

pub trait List {
    type Item;
    fn items(&self) -> &[Self::Item];
}

macro_rules! lists {
    ($([$($generics:tt)*] $type:ty),*) => {$(
        impl<$($generics)*> List for $type {
            type Item = T;
            fn items(&self) -> &[T] {
                self
            }
        }
    )*};
}
lists!([T] [T], [T] Vec<T>, [T] &mut [T], [T] &mut Vec<T>, [T, const N: usize] [T; N]);

pub struct First<'a, T: ?Sized>(Second<'a, T>);
pub struct Second<'a, T: ?Sized>(&'a T);
pub struct Last;

pub fn probe<T: ?Sized>(value: &T) -> First<'_, T> {
    First(Second(value))
}

impl<'a, T: ?Sized> Deref for First<'a, T> {
    type Target = Second<'a, T>;
    fn deref(&self) -> &Second<'a, T> {
        &self.0
    }
}

impl<T: ?Sized> Deref for Second<'_, T> {
    type Target = Last;
    fn deref(&self) -> &Last {
        &Last
    }
}

/// Strings and bytes.
impl<T: AsRef<[u8]>> First<'_, T> {
    pub fn coach_show(&self, line: &mut Line) {
        let (bytes, kind) = (self.0 .0.as_ref(), type_name::<T>());
        let start = &bytes[..bytes.len().min(if line.is_thorough { 4 * VALUE_WIDTH } else { 0 })];
        let text = String::from_utf8_lossy(start);
        if !kind.contains("u8") {
            line.add(kind, &text);
        } else if !start.is_empty()
            && start.iter().all(|&b| b == b'\n' || (b' '..=b'~').contains(&b))
        {
            line.add(kind, &format_args!("b{text:?}"));
        } else {
            line.add(kind, &start);
        }
    }
}

impl<T: Debug> Second<'_, T> {
    pub fn coach_show(&self, line: &mut Line) {
        line.add(type_name::<T>(), self.0);
    }
}

impl<T: List<Item: List<Item: Debug>> + ?Sized> First<'_, T> {
    pub fn coach_shoot(&self, name: &'static str, shots: &mut Vec<Shot>) {
        let rows: Vec<_> = self.0 .0.items().iter().take(ROWS).map(List::items).collect();
        // A table of three dimensions has no picture.
        if !type_name::<<T::Item as List>::Item>().contains(['[', '<']) {
            shots.push(shot(name, "grid", self.0 .0, &rows));
        }
    }
}

impl<T: List<Item: Debug> + ?Sized> Second<'_, T> {
    pub fn coach_shoot(&self, name: &'static str, shots: &mut Vec<Shot>) {
        shots.push(shot(name, "list", self.0, &[self.0.items()]));
    }
}

impl Last {
    pub fn coach_show(&self, line: &mut Line) {
        line.add("()", &());
    }

    pub fn coach_shoot(&self, _: &str, _: &mut Vec<Shot>) {}
}
