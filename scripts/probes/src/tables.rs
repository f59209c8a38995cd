//! Lists and grids, read through one interface whatever their types are.

use crate::events::{Shape, Span};
use crate::text::{self, mix, Text};
use std::fmt::Debug;

/// The longest `Debug` text of a cell, in bytes, that can be compared.
const ITEM_TEXT: usize = 4096;

pub trait Table {
    fn layout(&self) -> TableLayout;
    fn row_length(&self, row: usize) -> usize;
    /// A hash of a row's first `count` cells, and whether each cell was hashed whole.
    fn digest(&self, row: usize, count: usize) -> (u64, bool);
    fn write_cell(&self, row: usize, column: usize, to: &mut Text);
    fn bytes(&self, row: usize) -> Option<&[u8]>;
}

#[derive(Clone, Copy)]
pub struct TableLayout {
    pub shape: Shape,
    pub span: Span,
    pub cell_type: &'static str,
    /// Whether the cells are compared without `Debug`, which is far quicker.
    pub is_plain: bool,
}

impl TableLayout {
    pub fn height(&self) -> usize {
        if self.shape == Shape::Grid {
            return self.span.length;
        }
        1
    }

    /// The cost of comparing this many cells of one row, in about nanoseconds.
    pub fn cost(&self, cells: usize) -> usize {
        16 + cells * if self.is_plain { 1 } else { 100 }
    }
}

/// A type of cell, such as an integer, that can be hashed directly and not through `Debug`.
pub trait Plain: Debug + Sized {
    fn code(&self) -> u64;

    /// Hashes a row. Each built-in type overrides this, so that its loop is compiled
    /// with optimisation.
    fn digest(items: &[Self]) -> u64 {
        items.iter().fold(0, |digest, item| mix(digest, item.code()))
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
            fn digest(items: &[Self]) -> u64 {
                match Self::as_bytes(items) {
                    Some(bytes) => text::digest_of_bytes(bytes),
                    None => items.iter().fold(0, |digest, item| mix(digest, item.code())),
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
            Some(item) => mix(1, item.code()),
            None => 0,
        }
    }
}

pub fn digest_of_texts(table: &dyn Table, row: usize, count: usize) -> (u64, bool) {
    let mut digest = 0;
    let mut are_whole = true;
    let mut text = Text::new(ITEM_TEXT);
    for column in 0..count {
        text.string.clear();
        table.write_cell(row, column, &mut text);
        are_whole &= text.digest().is_some();
        digest = mix(digest, text::digest(&text.string));
    }
    (digest, are_whole)
}

pub trait List {
    type Item;
    fn items(&self) -> &[Self::Item];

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

pub trait Letters {
    fn letters(&self) -> &str;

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
