//! Finds out from its type alone how a value can be read.
//!
//! `probe(&x).coach_view()` compiles for any `x`. Where the bounds of one wrapper do not hold,
//! the search for the method goes on through `Deref` to the next.

use crate::events::{Shape, Span};
use crate::tables::{codes_of_texts, room, Letters, List, Place, Plain, Str, Table};
use crate::text::Text;
use std::fmt::{self, Debug};
use std::io;
use std::ops::Deref;

#[derive(Clone, Copy)]
pub enum View<'a> {
    Unread,
    /// Its span is that of one item.
    Single {
        value: &'a dyn Debug,
        number: Option<i128>,
        span: Span,
    },
    Table(&'a dyn Table),
    Str(Str<'a>),
    Writer,
    WithoutDebug,
}

impl View<'_> {
    pub fn table(&self) -> Option<&dyn Table> {
        match self {
            Self::Table(table) => Some(*table),
            Self::Str(text) => Some(text),
            _ => None,
        }
    }
}

/// An argument, a field or a static, and how a call holds it.
#[derive(Clone, Copy)]
pub enum Slot<'a> {
    /// The call may move it or free it, so its address means nothing later.
    Owned(View<'a>),
    Shared(View<'a>),
    /// The call can change it for its caller.
    Lent(View<'a>),
}

impl<'a> Slot<'a> {
    pub const UNREAD: Self = Self::Owned(View::Unread);

    pub fn view(&self) -> &View<'a> {
        let (Self::Owned(view) | Self::Shared(view) | Self::Lent(view)) = self;
        view
    }
}

pub trait Number: Debug {
    /// `None` for the upper half of `u128`.
    fn number(&self) -> Option<i128>;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {
            fn number(&self) -> Option<i128> {
                i128::try_from(*self).ok()
            }
        }
    )*};
}
numbers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

pub struct Last<'a, T: ?Sized> {
    value: &'a T,
}

macro_rules! wrappers {
    ($($wrapper:ident -> $next:ident),*) => {$(
        pub struct $wrapper<'a, T: ?Sized>($next<'a, T>);

        impl<'a, T: ?Sized> Deref for $wrapper<'a, T> {
            type Target = $next<'a, T>;
            #[inline(always)]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
    )*};
}
wrappers!(
    AsNumber -> AsStr, AsStr -> AsPlainGrid, AsPlainGrid -> AsGrid, AsGrid -> AsPlainList,
    AsPlainList -> AsList, AsList -> AsWriter, AsWriter -> AsFormatter, AsFormatter -> AsDebug,
    AsDebug -> Last
);

#[inline(always)]
pub fn probe<T: ?Sized>(value: &T) -> AsNumber<'_, T> {
    let others = AsWriter(AsFormatter(AsDebug(Last { value })));
    AsNumber(AsStr(AsPlainGrid(AsGrid(AsPlainList(AsList(others))))))
}

fn single(value: &dyn Debug, number: Option<i128>, address: *const u8, size: usize) -> View<'_> {
    let span = Span { address: address as usize, item_size: size, length: 1 };
    View::Single { value, number, span }
}

impl<T: Number> AsNumber<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        let value = self.value;
        single(value, value.number(), value as *const T as *const u8, size_of::<T>())
    }
}

impl<T: Letters + ?Sized> AsStr<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        View::Str(Str { text: self.value.letters(), owner: self.value.owner() })
    }
}

impl<T: io::Write + ?Sized> AsWriter<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        View::Writer
    }
}

impl<T: fmt::Write + ?Sized> AsFormatter<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        View::Writer
    }
}

impl<T: Debug + ?Sized> AsDebug<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        single(&self.value, None, self.value as *const T as *const u8, size_of_val(self.value))
    }
}

impl<T: ?Sized> Last<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        View::WithoutDebug
    }
}

/// Makes a wrapper a table. `$cells` are those of one row, and `$methods` is one of the macros below.
macro_rules! table {
    ($wrapper:ident, $shape:ident, $methods:ident, |$list:ident, $row:pat_param| $cells:expr,
     where $($bounds:tt)*) => {
        impl<T: List + ?Sized> $wrapper<'_, T> where $($bounds)* {
            pub fn coach_view(&self) -> View<'_> {
                View::Table(self)
            }
        }

        impl<T: List + ?Sized> Table for $wrapper<'_, T> where $($bounds)* {
            fn place(&self) -> Place {
                let items = self.value.items();
                let address = items.as_ptr() as usize;
                let span = Span { address, item_size: size_of::<T::Item>(), length: items.len() };
                let owner = self.value.owner();
                Place { shape: Shape::$shape, owner, span, is_plain: $methods!(is_plain) }
            }

            fn row_length(&self, $row: usize) -> usize {
                let $list = self.value.items();
                $cells.len()
            }

            fn write_cell(&self, $row: usize, column: usize, to: &mut Text) {
                let $list = self.value.items();
                to.add(&$cells[column]);
            }

            $methods!(|$list, $row| $cells);
        }
    };
}

macro_rules! plain_cells {
    (is_plain) => {
        true
    };
    (|$list:ident, $row:pat_param| $cells:expr) => {
        fn codes(&self, $row: usize, count: usize, to: &mut Vec<u64>) -> bool {
            let $list = self.value.items();
            Plain::codes($cells, room(to, count));
            true
        }

        fn bytes(&self, $row: usize) -> Option<&[u8]> {
            let $list = self.value.items();
            Plain::as_bytes($cells)
        }
    };
}

macro_rules! debug_cells {
    (is_plain) => {
        false
    };
    (|$list:ident, $row:pat_param| $cells:expr) => {
        fn codes(&self, row: usize, count: usize, to: &mut Vec<u64>) -> bool {
            codes_of_texts(self, row, count, to)
        }

        fn bytes(&self, _: usize) -> Option<&[u8]> {
            None
        }
    };
}

table!(AsPlainGrid, Grid, plain_cells, |rows, row| rows[row].items(),
    where T::Item: List, <T::Item as List>::Item: Plain);
table!(AsGrid, Grid, debug_cells, |rows, row| rows[row].items(),
    where T::Item: List, <T::Item as List>::Item: Debug);
table!(AsPlainList, List, plain_cells, |items, _| items, where T::Item: Plain);
table!(AsList, List, debug_cells, |items, _| items, where T::Item: Debug);
