//! The site's rules for comparing output, applied to bytes as they stream in.

use crate::stream::{Excerpt, Stream};
use std::io::{self, Read};

/// The first difference that the site does not forgive.
#[derive(Debug)]
pub struct Difference {
    pub expected: Excerpt,
    pub actual: Excerpt,
    pub focus: Focus,
    pub kind: DifferenceKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DifferenceKind {
    /// The same words in the same order, with other white space. This is the only kind that is PE.
    Spacing,
    /// The same characters, but two words are run together.
    Joined,
    /// The same characters, but a word is cut in two.
    Split,
    Content,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Cell,
    WordStart,
    InsideWord,
}

impl Difference {
    pub fn is_picture(&self) -> bool {
        self.focus == Focus::Cell
    }
}

/// `None` means that the output is accepted.
pub fn compare(expected: &mut dyn Read, actual: &mut dyn Read) -> io::Result<Option<Difference>> {
    let mut expected = Stream::new(expected);
    let mut actual = Stream::new(actual);
    loop {
        skip_equal(&mut expected, &mut actual)?;
        let (Some(left), Some(right)) = (row_end(&mut expected)?, row_end(&mut actual)?) else {
            break;
        };
        expected.advance(left);
        actual.advance(right);
    }
    if expected.peek(1)?.is_empty() && actual.peek(1)?.is_empty() {
        return Ok(None);
    }
    let mut difference = Difference {
        expected: expected.excerpt()?,
        actual: actual.excerpt()?,
        focus: Focus::Cell,
        kind: DifferenceKind::Spacing,
    };
    let focus = match next_parting(&mut expected, &mut actual)? {
        Parting::AtTheEnd => return Ok(None),
        Parting::InSpacing => return Ok(Some(difference)),
        Parting::Words(focus) => focus,
    };

    // In an output of words, report the words that differ.
    // In a picture, report the first cell that differs, unless only white space follows it.
    let first = &difference.expected;
    let is_words = first.is_words();
    let is_past_the_answer = first.bytes[first.at..].trim_ascii().is_empty();
    if is_words {
        difference.focus = focus;
    }
    if is_words || is_past_the_answer {
        difference.expected = expected.excerpt()?;
        difference.actual = actual.excerpt()?;
    }
    let is_gap_expected = is_gap(&mut expected)?;
    difference.kind = if !same_characters(&mut expected, &mut actual)? {
        DifferenceKind::Content
    } else if is_gap_expected {
        DifferenceKind::Joined
    } else {
        DifferenceKind::Split
    };
    Ok(Some(difference))
}

#[derive(Clone, Copy, PartialEq)]
enum Parting {
    AtTheEnd,
    InSpacing,
    Words(Focus),
}

/// Reads on from a difference, until two words differ or the outputs end.
fn next_parting(
    left: &mut Stream<impl Read>,
    right: &mut Stream<impl Read>,
) -> io::Result<Parting> {
    let mut parting = Parting::AtTheEnd;
    loop {
        let is_in_word = left.previous().is_some_and(|byte| !byte.is_ascii_whitespace());
        if is_in_word && !(is_gap(left)? && is_gap(right)?) {
            return Ok(Parting::Words(Focus::InsideWord));
        }
        match (next_visible(left)?, next_visible(right)?) {
            (None, None) => return Ok(parting),
            (a, b) if a != b => return Ok(Parting::Words(Focus::WordStart)),
            _ => parting = Parting::InSpacing,
        }
        skip_equal(left, right)?;
    }
}

fn same_characters(
    left: &mut Stream<impl Read>,
    right: &mut Stream<impl Read>,
) -> io::Result<bool> {
    loop {
        match (next_visible(left)?, next_visible(right)?) {
            (Some(a), Some(b)) if a == b => skip_equal(left, right)?,
            next => return Ok(next == (None, None)),
        }
    }
}

fn is_gap(stream: &mut Stream<impl Read>) -> io::Result<bool> {
    Ok(stream.peek(1)?.first().is_none_or(u8::is_ascii_whitespace))
}

/// The length of a row's ending, if one comes next: at most one space, and then LF or CRLF.
fn row_end(stream: &mut Stream<impl Read>) -> io::Result<Option<usize>> {
    let after_return = stream.previous() == Some(b'\r');
    Ok(match stream.peek(3)? {
        // An LF after a CR that both outputs shared is no row ending: in the other output, that CR
        // was text.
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

fn next_visible(stream: &mut Stream<impl Read>) -> io::Result<Option<u8>> {
    loop {
        let ahead = stream.peek(1)?;
        let visible = ahead.trim_ascii_start();
        let skipped = ahead.len() - visible.len();
        let next = visible.first().copied();
        stream.advance(skipped);
        if next.is_some() || skipped == 0 {
            return Ok(next);
        }
    }
}
