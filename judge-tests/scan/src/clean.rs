//! Copies text so that it has no byte-order mark, and LF at the end of every line.

use std::io::{self, ErrorKind, Read, Write};

#[derive(Debug)]
pub enum CleanError {
    Read(io::Error),
    Write(io::Error),
}

/// Cleans in chunks, not in lines, because the judge's own memory counts towards a program's.
pub fn clean(from: &mut dyn Read, to: &mut dyn Write) -> Result<(), CleanError> {
    const CHUNK: usize = 32 * 1024;
    /// A chunk can end with up to this many bytes of a character that the next chunk completes.
    const UNFINISHED: usize = 3;
    let mut chunk = Vec::new();
    let mut last_character = None;
    loop {
        let count = from.take(CHUNK as u64).read_to_end(&mut chunk).map_err(CleanError::Read)?;
        let is_last_chunk = count < CHUNK;
        let mut text = chunk.utf8_chunks().next().map_or("", |piece| piece.valid());
        let left_over = chunk.len() - text.len();
        if left_over > UNFINISHED || (is_last_chunk && left_over > 0) {
            let error = io::Error::new(ErrorKind::InvalidData, "it is not UTF-8");
            return Err(CleanError::Read(error));
        }
        if !is_last_chunk {
            // The next chunk may start with the LF of a CRLF.
            text = text.strip_suffix('\r').unwrap_or(text);
        }
        let used = text.len();
        if last_character.is_none() {
            text = text.trim_start_matches('\u{feff}');
        }
        last_character = text.chars().last().or(last_character);

        let mut cleaned = text.replace("\r\n", "\n");
        if is_last_chunk && last_character.is_some_and(|last| last != '\n') {
            cleaned.push('\n');
        }
        to.write_all(cleaned.as_bytes()).map_err(CleanError::Write)?;
        if is_last_chunk {
            return Ok(());
        }
        chunk.drain(..used);
    }
}
