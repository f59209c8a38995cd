//! The file that the events go into.

use crate::events::{Event, Maker, Output, Wire, CANNOT_WRITE};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process;

/// So much output is recorded, and so many pieces of it.
const MOST_BYTES: usize = 256 * 1024;
const MOST_PIECES: usize = 20_000;

pub struct Log {
    /// `None` after the last event.
    file: Option<File>,
    unsaved: Vec<u8>,
    /// The bytes of all that may be output, also past the limit.
    pub printed: usize,
    pieces: usize,
}

impl Log {
    pub fn create(path: &Path) -> Self {
        let file = File::create(path).unwrap_or_else(|error| give_up(&error));
        Self { file: Some(file), unsaved: Vec::new(), printed: 0, pieces: 0 }
    }

    #[inline(never)]
    pub fn add(&mut self, event: &Event) {
        if self.file.is_some() {
            event.put(&mut self.unsaved);
        }
    }

    pub fn add_output(
        &mut self,
        maker: Maker,
        buffer: Option<usize>,
        writer: &str,
        line: Option<usize>,
        bytes: &[u8],
    ) {
        let room = MOST_BYTES.saturating_sub(self.printed);
        self.printed += bytes.len();
        self.pieces += 1;
        if room > 0 && self.pieces <= MOST_PIECES {
            let text = String::from_utf8_lossy(&bytes[..bytes.len().min(room)]).into_owned();
            self.add(&Event::Output(Output { maker, buffer, writer: writer.into(), line, text }));
        }
    }

    pub fn save(&mut self) {
        if let Some(file) = &mut self.file {
            file.write_all(&self.unsaved).unwrap_or_else(|error| give_up(&error));
        }
        self.unsaved.clear();
    }

    pub fn close(&mut self) {
        self.save();
        self.file = None;
    }
}

fn give_up(error: &io::Error) -> ! {
    eprintln!("\n{CANNOT_WRITE}{error}");
    process::exit(1)
}
