//! Finds out from its type alone how a value can be read.
//!
//! `probe(&x).coach_view()` compiles for any `x`. Where the bounds of one wrapper do not hold,
//! the search for the method goes on through `Deref` to the next.

use crate::events::{Shape, Span};
use crate::tables::{digest_of_texts, Letters, List, Plain, Table, TableLayout};
use crate::text::Text;
use std::any::type_name;
use std::fmt::Debug;
use std::io::{BufWriter, Stdout, StdoutLock};
use std::ops::Deref;

#[derive(Clone, Copy)]
pub enum View<'a> {
    Unread,
    Single { value: &'a dyn Debug, number: Option<i128>, span: Span },
    Table(&'a dyn Table),
    Str { text: &'a str, span: Span },
    Stdout,
    WithoutDebug,
}

#[derive(Clone, Copy)]
pub struct SlotView<'a> {
    pub view: View<'a>,
    /// Whether the call can change the value for its caller.
    pub is_mutable: bool,
}

impl SlotView<'_> {
    pub const UNREAD: Self = Self { view: View::Unread, is_mutable: false };
}

pub trait Number: Debug {
    /// The value as an `i128`, or `None` for a `u128` that is too large.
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
    AsPlainList -> AsList, AsList -> AsDebug, AsDebug -> Last
);

#[inline(always)]
pub fn probe<T: ?Sized>(value: &T) -> AsNumber<'_, T> {
    let others = AsDebug(Last { value });
    AsNumber(AsStr(AsPlainGrid(AsGrid(AsPlainList(AsList(others))))))
}

fn single(value: &dyn Debug, number: Option<i128>, address: *const u8, size: usize) -> View<'_> {
    let span = Span { address: address as usize, item_size: size, length: 1, owner: None };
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
        let (text, owner) = (self.value.letters(), self.value.owner());
        let span =
            Span { address: text.as_ptr() as usize, item_size: 1, length: text.len(), owner };
        View::Str { text, span }
    }
}

impl<T: Debug + ?Sized> AsDebug<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        let (address, size) = (self.value as *const T as *const u8, size_of_val(self.value));
        unless_stdout(type_name::<T>(), single(&self.value, None, address, size))
    }
}

impl<T: ?Sized> Last<'_, T> {
    pub fn coach_view(&self) -> View<'_> {
        unless_stdout(type_name::<T>(), View::WithoutDebug)
    }
}

/// Gives `View::Stdout` if the type is stdout or a `BufWriter` of it, and otherwise `view`.
fn unless_stdout<'a>(name: &str, view: View<'a>) -> View<'a> {
    let name = name.trim_start_matches("&mut ");
    let buffered = [type_name::<BufWriter<Stdout>>(), type_name::<BufWriter<StdoutLock>>()];
    if is_stdout_itself(name) || buffered.contains(&name) {
        return View::Stdout;
    }
    view
}

pub fn is_stdout_itself(name: &str) -> bool {
    [type_name::<Stdout>(), type_name::<StdoutLock>()].contains(&name)
}

/// Implements `Table` for a wrapper.
/// `$cells` is one row, and `$methods` is one of the macros below.
macro_rules! table {
    ($wrapper:ident, $shape:ident, $methods:ident, |$list:ident, $row:pat_param| $cells:expr, $cell:ty,
     where $($bounds:tt)*) => {
        impl<T: List + ?Sized> $wrapper<'_, T> where $($bounds)* {
            pub fn coach_view(&self) -> View<'_> {
                View::Table(self)
            }
        }

        impl<T: List + ?Sized> Table for $wrapper<'_, T> where $($bounds)* {
            fn layout(&self) -> TableLayout {
                let items = self.value.items();
                let address = items.as_ptr() as usize;
                let owner = self.value.owner();
                let span = Span { address, item_size: size_of::<T::Item>(), length: items.len(), owner };
                let cell_type = type_name::<$cell>();
                TableLayout { shape: Shape::$shape, span, cell_type, is_plain: $methods!(is_plain) }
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
        fn digest(&self, $row: usize, count: usize) -> (u64, bool) {
            let $list = self.value.items();
            (Plain::digest($cells.split_at(count).0), true)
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
        fn digest(&self, row: usize, count: usize) -> (u64, bool) {
            digest_of_texts(self, row, count)
        }

        fn bytes(&self, _: usize) -> Option<&[u8]> {
            None
        }
    };
}

table!(AsPlainGrid, Grid, plain_cells, |rows, row| rows[row].items(), <T::Item as List>::Item,
    where T::Item: List, <T::Item as List>::Item: Plain);
table!(AsGrid, Grid, debug_cells, |rows, row| rows[row].items(), <T::Item as List>::Item,
    where T::Item: List, <T::Item as List>::Item: Debug);
table!(AsPlainList, List, plain_cells, |items, _| items, T::Item, where T::Item: Plain);
table!(AsList, List, debug_cells, |items, _| items, T::Item, where T::Item: Debug);
