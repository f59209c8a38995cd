//! The `Debug` text of a value, in a time that does not grow with the value, and digests.

use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};

pub struct Text {
    pub string: String,
    limit: usize,
    pub is_cut: bool,
    /// Whether the user's `Debug` panicked.
    pub has_failed: bool,
}

impl Text {
    pub fn new(limit: usize) -> Self {
        Self { string: String::new(), limit, is_cut: false, has_failed: false }
    }

    pub fn of(value: &dyn Debug, limit: usize) -> Self {
        let mut text = Self::new(limit);
        text.add(value);
        text
    }

    pub fn add(&mut self, value: &dyn Debug) {
        let written = panic::catch_unwind(AssertUnwindSafe(|| write!(self, "{value:?}")));
        self.has_failed |= !matches!(written, Ok(Ok(()))) && !self.is_cut;
    }

    #[inline(never)]
    pub fn push(&mut self, piece: &str) {
        let _ = self.write_str(piece);
    }

    /// A hash of the text, or `None` if the text is incomplete.
    /// `{ .. }` is how std leaves things out.
    pub fn digest(&self) -> Option<u64> {
        let has_gap = self.string.as_bytes().windows(4).any(|bytes| bytes == b".. }");
        if self.is_cut || self.has_failed || has_gap {
            return None;
        }
        Some(digest(&self.string))
    }

    /// The text, with `…` at its end if it is incomplete.
    pub fn shown(mut self) -> String {
        if self.is_cut || self.has_failed {
            self.string.push('…');
        }
        self.string
    }
}

impl Write for Text {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        for c in piece.chars() {
            if self.string.len() >= self.limit {
                self.is_cut = true;
                return Err(fmt::Error);
            }
            self.string.push(if c.is_control() { ' ' } else { c });
        }
        Ok(())
    }
}

pub fn digest(text: &str) -> u64 {
    digest_of_bytes(text.as_bytes())
}

pub fn digest_of_bytes(mut bytes: &[u8]) -> u64 {
    let mut digest = 0;
    while let Some((word, rest)) = bytes.split_first_chunk() {
        digest = mix(digest, u64::from_le_bytes(*word));
        bytes = rest;
    }
    mix(digest, bytes.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)))
}

/// Mixes a number into a hash, by folding together the two halves of a 128-bit product.
pub fn mix(digest: u64, number: u64) -> u64 {
    let sum = digest.wrapping_add(0x2545_f491_4f6c_dd1d) ^ number;
    let product = u128::from(sum) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Broken;

    impl Debug for Broken {
        fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
            panic!("never meant to be called")
        }
    }

    fn text(value: &dyn Debug) -> Text {
        Text::of(value, 12)
    }

    #[test]
    fn only_a_whole_text_has_a_digest() {
        assert!(text(&(1, 2)).digest().is_some());
        assert_ne!(text(&(1, 2)).digest(), text(&(2, 1)).digest());
        for value in [&"internationalize" as &dyn Debug, &Broken, &std::io::stdin()] {
            assert_eq!(text(value).digest(), None);
        }
        assert!(text(&Broken).has_failed && !text(&[0; 99]).has_failed);
    }
}
