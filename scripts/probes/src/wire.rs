//! Turns the types of `events.rs` into bytes and back. Each type's fields are listed only there.

/// A type that can be logged. `take` is `#[inline]`, so that it is compiled only into the reader.
pub trait Wire: Sized {
    fn put(&self, to: &mut Vec<u8>);
    /// Reads one value. `None` if the bytes end too soon, or are not of this type.
    fn take(from: &mut &[u8]) -> Option<Self>;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Wire for $type {
            fn put(&self, to: &mut Vec<u8>) {
                append(to, &self.to_le_bytes());
            }

            #[inline]
            fn take(from: &mut &[u8]) -> Option<Self> {
                let (bytes, rest) = from.split_first_chunk()?;
                *from = rest;
                Some(Self::from_le_bytes(*bytes))
            }
        }
    )*};
}
numbers!(u8, usize, u64, i128);

/// Adds bytes to the log's buffer.
/// Inlining this into every `put` would double the probes' compile time.
#[inline(never)]
fn append(to: &mut Vec<u8>, bytes: &[u8]) {
    to.extend_from_slice(bytes);
}

impl Wire for bool {
    fn put(&self, to: &mut Vec<u8>) {
        u8::from(*self).put(to);
    }

    #[inline]
    fn take(from: &mut &[u8]) -> Option<Self> {
        Some(u8::take(from)? != 0)
    }
}

impl Wire for String {
    fn put(&self, to: &mut Vec<u8>) {
        self.len().put(to);
        append(to, self.as_bytes());
    }

    #[inline]
    fn take(from: &mut &[u8]) -> Option<Self> {
        let length = usize::take(from)?;
        let (bytes, rest) = from.split_at_checked(length)?;
        *from = rest;
        Some(std::str::from_utf8(bytes).ok()?.into())
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, to: &mut Vec<u8>) {
        self.is_some().put(to);
        if let Some(value) = self {
            value.put(to);
        }
    }

    #[inline]
    fn take(from: &mut &[u8]) -> Option<Self> {
        match bool::take(from)? {
            true => T::take(from).map(Some),
            false => Some(None),
        }
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, to: &mut Vec<u8>) {
        self.len().put(to);
        for item in self {
            item.put(to);
        }
    }

    #[inline]
    fn take(from: &mut &[u8]) -> Option<Self> {
        (0..usize::take(from)?).map(|_| T::take(from)).collect()
    }
}

macro_rules! structs {
    ($($(#[$doc:meta])* pub struct $name:ident {
        $($(#[$field_doc:meta])* pub $field:ident: $type:ty,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl Wire for $name {
            fn put(&self, to: &mut Vec<u8>) {
                $(self.$field.put(to);)*
            }

            #[inline]
            fn take(from: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Wire::take(from)?,)* })
            }
        }
    )*};
}

/// Defines enums whose variants hold nothing. The first variant is the default.
macro_rules! choices {
    ($($(#[$doc:meta])* pub enum $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl Default for $name {
            fn default() -> Self {
                [$(Self::$variant),*][0]
            }
        }

        impl Wire for $name {
            fn put(&self, to: &mut Vec<u8>) {
                (*self as u8).put(to);
            }

            #[inline]
            fn take(from: &mut &[u8]) -> Option<Self> {
                [$(Self::$variant),*].get(usize::from(u8::take(from)?)).copied()
            }
        }
    )*};
}

macro_rules! variants {
    ($(#[$doc:meta])* pub enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident($type:ty),)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant($type),)*
        }

        enum Discriminant {
            $($variant,)*
        }

        impl Wire for $name {
            fn put(&self, to: &mut Vec<u8>) {
                match self {
                    $(Self::$variant(value) => {
                        (Discriminant::$variant as u8).put(to);
                        value.put(to);
                    })*
                }
            }

            #[inline]
            fn take(from: &mut &[u8]) -> Option<Self> {
                match u8::take(from)? {
                    $(tag if tag == Discriminant::$variant as u8 => Wire::take(from).map(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use {choices, structs, variants};
