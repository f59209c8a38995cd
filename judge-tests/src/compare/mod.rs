//! The site's rules for comparing output, applied to bytes as they stream in.

pub mod picture;
mod stream;

use std::io::{self, Read};
use stream::{Excerpt, Stream};

/// The first difference that the site does not forgive.
#[derive(Debug)]
pub struct Difference {
    pub(crate) expected: Excerpt,
    pub(crate) actual: Excerpt,
    /// The two outputs are equal with all white space removed, which makes it PE and not WA.
    pub(crate) only_white_space: bool,
}

/// `None` means that the output is accepted.
pub(crate) fn compare(expected: impl Read, actual: impl Read) -> io::Result<Option<Difference>> {
    let (mut expected, mut actual) = (Stream::new(expected), Stream::new(actual));
    loop {
        skip_equal(&mut expected, &mut actual)?;
        match (row_end(&mut expected)?, row_end(&mut actual)?) {
            (Some(in_expected), Some(in_actual)) => {
                expected.advance(in_expected);
                actual.advance(in_actual);
            }
            _ => break,
        }
    }
    let excerpts = (expected.excerpt()?, actual.excerpt()?);

    let mut next = (next_visible(&mut expected)?, next_visible(&mut actual)?);
    if next == (None, None) {
        return Ok(None); // White space at the very end is free.
    }
    while next.0.is_some() && next.0 == next.1 {
        skip_equal(&mut expected, &mut actual)?;
        next = (next_visible(&mut expected)?, next_visible(&mut actual)?);
    }
    let (expected, actual) = excerpts;
    Ok(Some(Difference { expected, actual, only_white_space: next == (None, None) }))
}

/// Where two outputs part, each may still end its row: with at most one more space, then LF or
/// CRLF. This is the length of such an ending.
fn row_end(stream: &mut Stream<impl Read>) -> io::Result<Option<usize>> {
    let after_return = stream.previous() == Some(b'\r');
    Ok(match stream.peek(3)? {
        // The CR that both had was part of this row's end, but of the other row's text.
        [b'\n', ..] if after_return => None,
        [b'\n', ..] => Some(1),
        [b' ' | b'\r', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    })
}

fn skip_equal(left: &mut Stream<impl Read>, right: &mut Stream<impl Read>) -> io::Result<()> {
    loop {
        let equal = common_prefix(left.peek(1)?, right.peek(1)?);
        if equal == 0 {
            return Ok(());
        }
        left.advance(equal);
        right.advance(equal);
    }
}

/// Compares whole blocks first, which is several times faster than byte by byte.
fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    const BLOCK: usize = 64;
    let blocks = left.chunks_exact(BLOCK).zip(right.chunks_exact(BLOCK));
    let start = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    start + left[start..].iter().zip(&right[start..]).take_while(|(a, b)| a == b).count()
}

/// Skips white space, and stops before the byte that it returns.
fn next_visible(stream: &mut Stream<impl Read>) -> io::Result<Option<u8>> {
    loop {
        let ahead = stream.peek(1)?;
        let visible = ahead.trim_ascii_start();
        let (skipped, next) = (ahead.len() - visible.len(), visible.first().copied());
        stream.advance(skipped);
        if next.is_some() || skipped == 0 {
            return Ok(next);
        }
    }
}

#[cfg(test)]
mod tests;
