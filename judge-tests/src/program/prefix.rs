//! The first 256 KB of an output, which are saved for the report while the output is read.

use crate::base::{Context, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

#[derive(Clone, Debug, Default)]
pub struct Prefix {
    pub bytes: Vec<u8>,
    pub is_cut: bool,
}

impl Prefix {
    const MOST_BYTES: usize = 256 * 1024;

    pub fn of_file(path: &Path) -> Result<Self> {
        let mut keeping = Keeping(File::open(path).cannot("read", path)?, Self::default());
        let mut start = keeping.by_ref().take(Self::MOST_BYTES as u64 + 1);
        io::copy(&mut start, &mut io::sink()).cannot("read", path)?;
        Ok(keeping.1)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    pub fn whole(&self) -> Option<String> {
        (!self.is_cut).then(|| self.text())
    }
}

pub struct Keeping<R>(pub R, pub Prefix);

impl<R: Read> Read for Keeping<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(pipe, start) = self;
        let count = pipe.read(buffer)?;
        let room = Prefix::MOST_BYTES - start.bytes.len();
        start.bytes.extend_from_slice(&buffer[..count.min(room)]);
        start.is_cut |= count > room;
        Ok(count)
    }
}
