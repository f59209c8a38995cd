//! Lists, grids and strings, read through one interface whatever their types are.

use crate::events::{Shape, Span};
use crate::text::{self, Text};
use std::fmt::Debug;

/// In bytes. An item with a longer text cannot be compared.
const ITEM_TEXT: usize = 4096;

pub trait Table {
    fn place(&self) -> Place;
    fn row_length(&self, row: usize) -> usize;
    /// Adds a number for each of a row's first cells, such that equal cells get equal numbers.
    /// Tells whether different cells are sure to get different ones.
    fn codes(&self, row: usize, count: usize, to: &mut Vec<u64>) -> bool;
    fn write_cell(&self, row: usize, column: usize, to: &mut Text);
    /// Those of a string, or of a list of `u8`.
    fn bytes(&self, row: usize) -> Option<&[u8]>;
}

#[derive(Clone, Copy)]
pub struct Place {
    pub shape: Shape,
    /// The address of the `Vec` or `String` itself, which stays when its items move.
    pub owner: Option<usize>,
    pub span: Span,
    /// Whether its cells are compared without `Debug`, which is far quicker.
    pub is_plain: bool,
}

impl Place {
    /// Anything but a grid is one row.
    pub fn height(&self) -> usize {
        if self.shape == Shape::Grid {
            return self.span.length;
        }
        1
    }

    /// The work of comparing so many cells of one row. A unit is about a nanosecond.
    pub fn cost(&self, cells: usize) -> usize {
        16 + cells * if self.is_plain { 1 } else { 100 }
    }
}

/// A cell that is its own code.
pub trait Plain: Debug + Sized {
    fn code(&self) -> u64;

    /// Each type's own loop is compiled here, with optimisation. The traced program has none.
    fn codes(items: &[Self], to: &mut [u64]) {
        for (code, item) in to.iter_mut().zip(items) {
            *code = item.code();
        }
    }

    fn as_bytes(_: &[Self]) -> Option<&[u8]> {
        None
    }
}

macro_rules! plain {
    ($($type:ty $({ $more:item })?),*) => {$(
        impl Plain for $type {
            fn code(&self) -> u64 {
                *self as u64
            }

            #[inline(never)]
            fn codes(items: &[Self], to: &mut [u64]) {
                for at in 0..items.len().min(to.len()) {
                    to[at] = items[at].code();
                }
            }

            $($more)?
        }
    )*};
}
plain!(i8, i16, i32, i64, isize, u16, u32, u64, usize, bool, char);
plain!(u8 {
    fn as_bytes(items: &[u8]) -> Option<&[u8]> {
        Some(items)
    }
});

impl<T: Plain> Plain for Option<T> {
    fn code(&self) -> u64 {
        match self {
            Some(item) => text::mix(1, item.code()),
            None => 0,
        }
    }
}

/// Makes room for so many codes at the end of a list.
pub fn room(codes: &mut Vec<u64>, count: usize) -> &mut [u64] {
    let start = codes.len();
    codes.resize(start + count, 0);
    &mut codes[start..]
}

/// [`Table::codes`] for cells that have only `Debug`.
pub fn codes_of_texts(table: &dyn Table, row: usize, count: usize, to: &mut Vec<u64>) -> bool {
    let mut are_whole = true;
    let mut text = Text::new(ITEM_TEXT);
    for (column, code) in room(to, count).iter_mut().enumerate() {
        text.string.clear();
        table.write_cell(row, column, &mut text);
        *code = text.digest().unwrap_or_else(|| {
            are_whole = false;
            text::digest(&text.string)
        });
    }
    are_whole
}

pub trait List {
    type Item;
    fn items(&self) -> &[Self::Item];

    /// See [`Place::owner`].
    fn owner(&self) -> Option<usize> {
        None
    }
}

impl<T> List for [T] {
    type Item = T;
    fn items(&self) -> &[T] {
        self
    }
}

impl<T, const N: usize> List for [T; N] {
    type Item = T;
    fn items(&self) -> &[T] {
        self
    }
}

impl<T> List for Vec<T> {
    type Item = T;
    fn items(&self) -> &[T] {
        self
    }

    fn owner(&self) -> Option<usize> {
        Some(self as *const Self as usize)
    }
}

/// A string. It is a table by itself.
pub trait Letters {
    fn letters(&self) -> &str;

    /// See [`Place::owner`].
    fn owner(&self) -> Option<usize> {
        None
    }
}

impl Letters for str {
    fn letters(&self) -> &str {
        self
    }
}

impl Letters for String {
    fn letters(&self) -> &str {
        self
    }

    fn owner(&self) -> Option<usize> {
        Some(self as *const Self as usize)
    }
}

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<T: List + ?Sized> List for $pointer {
            type Item = T::Item;
            fn items(&self) -> &[T::Item] {
                T::items(self)
            }

            fn owner(&self) -> Option<usize> {
                T::owner(self)
            }
        }

        impl<T: Letters + ?Sized> Letters for $pointer {
            fn letters(&self) -> &str {
                T::letters(self)
            }

            fn owner(&self) -> Option<usize> {
                T::owner(self)
            }
        }
    )*};
}
pointers!(&T, &mut T, Box<T>);

#[derive(Clone, Copy)]
pub struct Str<'a> {
    pub text: &'a str,
    pub owner: Option<usize>,
}

impl Table for Str<'_> {
    fn place(&self) -> Place {
        let address = self.text.as_ptr() as usize;
        let span = Span { address, item_size: 1, length: self.text.len() };
        Place { shape: Shape::Text, owner: self.owner, span, is_plain: true }
    }

    fn row_length(&self, _: usize) -> usize {
        self.text.len()
    }

    /// Each byte gets the code of its whole letter.
    fn codes(&self, _: usize, count: usize, to: &mut Vec<u64>) -> bool {
        let codes = room(to, count);
        for (at, letter) in self.text.char_indices().take_while(|&(at, _)| at < count) {
            codes[at..count.min(at + letter.len_utf8())].fill(letter.into());
        }
        true
    }

    fn write_cell(&self, _: usize, column: usize, to: &mut Text) {
        if let Some(letter) = self.text.get(column..).and_then(|rest| rest.chars().next()) {
            to.add(&letter);
        }
    }

    fn bytes(&self, _: usize) -> Option<&[u8]> {
        Some(self.text.as_bytes())
    }
}
