//! Reads an output of any size through a fixed buffer, and knows the row and column it is at.

use std::io::{self, BufRead, Read};
use std::ops::Range;

/// The bytes that are kept on each side of a difference, for the report.
const CONTEXT: usize = 32 * 1024;
/// The buffer stays small, because the judge's own memory counts towards a program's.
const CAPACITY: usize = 5 * CONTEXT;

/// A row and a column, counted from 0. Columns are characters, not bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

impl Position {
    fn after(self, bytes: &[u8]) -> Self {
        let rows = count(bytes, |byte| byte == b'\n');
        let last_row = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let columns = count(last_row, |byte| !continues_character(byte));
        let first_column = if rows == 0 { self.column } else { 0 };
        Self { row: self.row + rows, column: first_column + columns }
    }
}

#[derive(Debug)]
pub struct Excerpt {
    pub start: Position,
    pub bytes: Vec<u8>,
    /// The index of the difference in `bytes`. It equals `bytes.len()` if the output ends there.
    pub at: usize,
}

impl Excerpt {
    pub fn position(&self) -> Position {
        let mut position = self.start.after(&self.bytes[..self.at]);
        if self.bytes.get(self.at).is_some_and(|&byte| continues_character(byte)) {
            position.column = position.column.saturating_sub(1);
        }
        position
    }

    /// The characters of one row that lie in `columns`, each with its column.
    /// `None` if the excerpt lacks that row.
    pub fn cells(&self, row: usize, columns: Range<usize>) -> Option<Vec<(usize, &[u8])>> {
        let index = row.checked_sub(self.start.row)?;
        let mut rest = &self.bytes[..];
        for _ in 0..index {
            rest.skip_until(b'\n').ok()?;
        }
        let line = rest.split_inclusive(|&byte| byte == b'\n').next()?;
        let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        let cells = line.utf8_chunks().flat_map(|chunk| {
            let characters = chunk.valid().split_inclusive(|_| true).map(str::as_bytes);
            characters.chain(chunk.invalid().chunks(1))
        });
        let first_column = if index == 0 { self.start.column } else { 0 };
        let up_to_the_end = (first_column..columns.end).zip(cells);
        Some(up_to_the_end.filter(|&(column, _)| column >= columns.start).collect())
    }

    /// Whether the text is numbers or words. A picture has no letters, or has runs of spaces.
    pub fn is_words(&self) -> bool {
        let text = String::from_utf8_lossy(&self.bytes);
        !text.contains("  ") && !text.contains("\n ") && text.contains(char::is_alphanumeric)
    }
}

pub struct Stream<R> {
    reader: R,
    buffer: Vec<u8>,
    start: Position,
    at: usize,
    filled: usize,
    ended: bool,
}

impl<R: Read> Stream<R> {
    pub fn new(reader: R) -> Self {
        // Most outputs are tiny, so the buffer starts small.
        let buffer = vec![0; 1024];
        Self { reader, buffer, start: Position::default(), at: 0, filled: 0, ended: false }
    }

    /// Returns the next bytes without consuming them: at least `wanted`, unless the output ends
    /// sooner.
    pub fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.filled - self.at < wanted && !self.ended {
            if self.filled == CAPACITY {
                self.make_room();
            } else if self.filled == self.buffer.len() {
                self.buffer.resize(CAPACITY, 0);
            }
            let count = self.reader.read(&mut self.buffer[self.filled..])?;
            self.filled += count;
            self.ended = count == 0;
        }
        Ok(&self.buffer[self.at..self.filled])
    }

    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    pub fn previous(&self) -> Option<u8> {
        self.buffer[..self.at].last().copied()
    }

    pub fn excerpt(&mut self) -> io::Result<Excerpt> {
        self.peek(CONTEXT)?;
        Ok(Excerpt { start: self.start, bytes: self.buffer[..self.filled].into(), at: self.at })
    }

    fn make_room(&mut self) {
        let cut = self.at - CONTEXT;
        let cut = (cut..cut + 4).find(|&i| !continues_character(self.buffer[i])).unwrap_or(cut);
        self.start = self.start.after(&self.buffer[..cut]);
        self.buffer.copy_within(cut.., 0);
        self.at -= cut;
        self.filled -= cut;
    }
}

fn continues_character(byte: u8) -> bool {
    byte & 0b1100_0000 == 0b1000_0000
}

/// Counts the bytes that pass a test.
/// It adds up in `u8`s, so that the compiler can use vector instructions.
fn count(bytes: &[u8], is_counted: impl Fn(u8) -> bool) -> usize {
    let in_chunk =
        |chunk: &[u8]| chunk.iter().fold(0_u8, |n, &byte| n.wrapping_add(is_counted(byte).into()));
    bytes.chunks(192).map(|chunk| usize::from(in_chunk(chunk))).sum()
}
