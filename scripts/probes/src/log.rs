//! The file that the events go into.

use crate::events::{Event, Wire, CANNOT_WRITE};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process;

pub struct Log {
    file: Option<File>,
    unsaved: Vec<u8>,
}

impl Log {
    pub fn create(path: &Path) -> Self {
        let file = File::create(path).unwrap_or_else(|error| give_up(&error));
        Self { file: Some(file), unsaved: Vec::new() }
    }

    #[inline(never)]
    pub fn add(&mut self, event: &Event) {
        if self.file.is_some() {
            event.put(&mut self.unsaved);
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
