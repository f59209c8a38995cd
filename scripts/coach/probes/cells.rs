//! Lists and grids of simple values, read through one interface whatever their types are.

use std::fmt;

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Cell {
    Signed(i64),
    Unsigned(u64),
    Byte(u8),
    Bool(bool),
    Char(char),
    /// A string that is not a single character.
    Word(Box<str>),
    None,
}

impl Cell {
    pub fn number(&self) -> Option<i128> {
        match *self {
            Self::Signed(number) => Some(number.into()),
            Self::Unsigned(number) => Some(number.into()),
            Self::Byte(number) => Some(number.into()),
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Signed(number) => number.fmt(f),
            Self::Unsigned(number) => number.fmt(f),
            Self::Byte(number) => number.fmt(f),
            Self::Bool(value) => value.fmt(f),
            Self::Char(c) => write!(f, "{c:?}"),
            Self::Word(word) => write!(f, "{word:?}"),
            Self::None => f.write_str("None"),
        }
    }
}

/// What a list or a grid can hold and still be drawn.
pub trait Item: Sized {
    /// These two are compiled here, with optimisation, while the traced program has none.
    fn copy(items: &[Self], to: &mut Vec<Cell>);
    fn are(items: &[Self], cells: &[Cell]) -> bool;

    fn as_bytes(_: &[Self]) -> Option<&[u8]> {
        None
    }
}

/// A number, a bool or a character.
pub trait Scalar {
    fn cell(&self) -> Cell;
}

/// The two loops of an [`Item`], from the function that makes one cell.
macro_rules! item_loops {
    ($convert:expr) => {
        fn copy(items: &[Self], to: &mut Vec<Cell>) {
            to.extend(items.iter().map($convert));
        }

        fn are(items: &[Self], cells: &[Cell]) -> bool {
            let mut pairs = items.iter().map($convert).zip(cells);
            items.len() == cells.len() && pairs.all(|(item, cell)| item == *cell)
        }
    };
}

macro_rules! scalars {
    ($($type:ty => $variant:ident),*) => {$(
        impl Scalar for $type {
            fn cell(&self) -> Cell {
                Cell::$variant(*self as _)
            }
        }

        impl Item for Option<$type> {
            item_loops!(|item| item.as_ref().map_or(Cell::None, Scalar::cell));
        }
    )*};
}
scalars!(i8 => Signed, i16 => Signed, i32 => Signed, i64 => Signed, isize => Signed);
scalars!(u8 => Byte, u16 => Unsigned, u32 => Unsigned, u64 => Unsigned, usize => Unsigned);
scalars!(bool => Bool, char => Char);

impl<S: Scalar> Scalar for &S {
    fn cell(&self) -> Cell {
        S::cell(self)
    }
}

impl<S: Scalar> Scalar for &mut S {
    fn cell(&self) -> Cell {
        S::cell(self)
    }
}

macro_rules! items {
    ($convert:expr, $($type:ty),*) => {$(
        impl Item for $type {
            item_loops!($convert);
        }
    )*};
}
items!(Scalar::cell, i8, i16, i32, i64, isize, u16, u32, u64, usize, bool, char);
items!(|item| word(item), &str, String);

impl Item for u8 {
    item_loops!(Scalar::cell);

    fn as_bytes(items: &[Self]) -> Option<&[u8]> {
        Some(items)
    }
}

fn word(text: &str) -> Cell {
    match text.parse() {
        Ok(single) => Cell::Char(single),
        Err(_) => Cell::Word(text.chars().take(12).collect()),
    }
}

/// Where a list or a grid lies in memory, which tells a part of it from a copy.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// The address of the `Vec` or `String` itself, which stays when its items move. Otherwise 0.
    pub owner: usize,
    pub start: usize,
    pub item_size: usize,
    pub length: usize,
}

fn place<T>(items: &[T], owner: usize) -> Place {
    Place { owner, start: items.as_ptr() as usize, item_size: size_of::<T>(), length: items.len() }
}

pub trait Row {
    fn place(&self) -> Place;
    /// Adds its first cells to a list.
    fn copy(&self, most: usize, to: &mut Vec<Cell>);
    /// Whether `copy` would give these cells.
    fn is(&self, most: usize, cells: &[Cell]) -> bool;
    fn bytes(&self) -> Option<&[u8]>;
    fn is_string(&self) -> bool {
        false
    }
}

pub trait Grid {
    fn place(&self) -> Place;
    fn row(&self, index: usize) -> &dyn Row;
}

/// `$owner` gives [`Place::owner`].
macro_rules! lists {
    ($([$($generics:tt)*] $type:ty, $owner:expr;)*) => {$(
        impl<T: Item, $($generics)*> Row for $type {
            fn place(&self) -> Place {
                place(self, $owner(self))
            }

            fn copy(&self, most: usize, to: &mut Vec<Cell>) {
                T::copy(&self[..most.min(self.len())], to);
            }

            fn is(&self, most: usize, cells: &[Cell]) -> bool {
                T::are(&self[..most.min(self.len())], cells)
            }

            fn bytes(&self) -> Option<&[u8]> {
                T::as_bytes(self)
            }
        }

        impl<T: Row, $($generics)*> Grid for $type {
            fn place(&self) -> Place {
                place(self, $owner(self))
            }

            fn row(&self, index: usize) -> &dyn Row {
                &self[index]
            }
        }
    )*};
}
lists! {
    [] [T], |_| 0;
    [const N: usize] [T; N], |_| 0;
    [] Vec<T>, |list: &Vec<T>| list as *const _ as usize;
}

macro_rules! strings {
    ($($type:ty, $owner:expr;)*) => {$(
        impl Row for $type {
            fn place(&self) -> Place {
                place(self.as_bytes(), $owner(self))
            }

            fn copy(&self, most: usize, to: &mut Vec<Cell>) {
                to.extend(self.chars().take(most).map(Cell::Char));
            }

            fn is(&self, most: usize, cells: &[Cell]) -> bool {
                self.chars().take(most).map(Cell::Char).eq(cells.iter().cloned())
            }

            fn bytes(&self) -> Option<&[u8]> {
                Some(self.as_bytes())
            }

            fn is_string(&self) -> bool {
                true
            }
        }
    )*};
}
strings! {
    str, |_| 0;
    String, |text: &String| text as *const _ as usize;
}

macro_rules! references {
    ($($type:ty),*) => {$(
        impl<T: Row + ?Sized> Row for $type {
            fn place(&self) -> Place {
                T::place(self)
            }

            fn copy(&self, most: usize, to: &mut Vec<Cell>) {
                T::copy(self, most, to);
            }

            fn is(&self, most: usize, cells: &[Cell]) -> bool {
                T::is(self, most, cells)
            }

            fn bytes(&self) -> Option<&[u8]> {
                T::bytes(self)
            }

            fn is_string(&self) -> bool {
                T::is_string(self)
            }
        }

        impl<T: Grid + ?Sized> Grid for $type {
            fn place(&self) -> Place {
                T::place(self)
            }

            fn row(&self, index: usize) -> &dyn Row {
                T::row(self, index)
            }
        }
    )*};
}
references!(&T, &mut T);
