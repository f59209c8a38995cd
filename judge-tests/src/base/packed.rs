//! Shrinks an answer for the cache. Those of recursive problems repeat themselves: 2448's
//! 25 MB pack into less than one.
//!
//! A file is the full size, then blocks. A block is a series of pieces, each a header of three
//! numbers and some plain bytes: how many those are, and then how far back to copy from, and how
//! much. A piece that copies nothing ends its block.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Seek, Write};
use std::path::Path;

const BLOCK: u64 = u16::MAX as u64;
const SHORTEST_COPY: usize = 16;

pub fn pack(mut from: impl Read, to: &Path) -> io::Result<()> {
    let (mut to, mut block, mut size) = (BufWriter::new(File::create(to)?), Vec::new(), 0_u64);
    to.write_all(&[0; 8])?;
    while (&mut from).take(BLOCK).read_to_end(&mut block)? > 0 {
        let mut piece = |plain: &[u8], back: usize, length: usize| {
            to.write_all(
                [plain.len(), back, length].map(|n| (n as u16).to_le_bytes()).as_flattened(),
            )?;
            to.write_all(plain)
        };
        let (mut seen_at, mut done, mut at) = ([0_u16; 4096], 0, 0);
        while let Some(&ahead) = block[at..].first_chunk::<SHORTEST_COPY>() {
            let hash = u128::from_le_bytes(ahead).wrapping_mul(0x9e3779b97f4a7c15_f39cc0605cedc835);
            let earlier =
                usize::from(std::mem::replace(&mut seen_at[(hash >> 116) as usize], at as u16));
            if earlier < at && block[earlier..].starts_with(&ahead) {
                let length =
                    block[earlier..].iter().zip(&block[at..]).take_while(|(a, b)| a == b).count();
                piece(&block[done..at], at - earlier, length)?;
                (done, at) = (at + length, at + length);
            } else {
                at += 1;
            }
        }
        piece(&block[done..], 0, 0)?;
        size += block.len() as u64;
        block.clear();
    }
    to.rewind()?;
    to.write_all(&size.to_le_bytes())?;
    to.flush()
}

pub struct Unpacked {
    file: BufReader<File>,
    block: Cursor<Vec<u8>>,
    pub size: u64,
}

impl Unpacked {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (mut file, mut size) = (BufReader::new(File::open(path)?), [0; 8]);
        file.read_exact(&mut size)?;
        Ok(Self { file, block: Cursor::default(), size: u64::from_le_bytes(size) })
    }

    fn next_block(&mut self) -> io::Result<()> {
        self.block.set_position(0);
        let block = self.block.get_mut();
        block.clear();
        loop {
            let mut header = [[0; 2]; 3];
            self.file.read_exact(header.as_flattened_mut())?;
            let [plain, back, length] = header.map(|n| usize::from(u16::from_le_bytes(n)));
            let start = block.len();
            block.resize(start + plain, 0);
            self.file.read_exact(&mut block[start..])?;
            if length == 0 {
                return Ok(());
            }
            let from = block.len().checked_sub(back).filter(|_| back > 0);
            let (from, end) = (from.ok_or(io::ErrorKind::UnexpectedEof)?, block.len() + length);
            while block.len() < end {
                block.extend_from_within(from..block.len().min(from + end - block.len()));
            }
        }
    }
}

impl Read for Unpacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.block.fill_buf()?.is_empty() && !self.file.fill_buf()?.is_empty() {
            self.next_block()?;
        }
        self.block.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn what_is_packed_comes_back_whole_and_a_picture_shrinks() {
        let path = std::env::temp_dir().join(format!("packed-{}", std::process::id()));
        let mut random = Random(11);
        for (pieces, longest) in [(0, 1), (3, 9), (100_000, 2), (5000, 60), (200, 9000)] {
            let piece = |_| random.pick(&[" ", "*", "1 3\n"]).repeat(random.below(longest));
            let text: String = (0..pieces).map(piece).collect();
            pack(text.as_bytes(), &path).unwrap();
            let unpacked = Unpacked::open(&path).unwrap();
            assert_eq!(unpacked.size, text.len() as u64);
            assert!(io::read_to_string(unpacked).unwrap() == text, "{pieces} pieces");
        }
        assert!(path.metadata().unwrap().len() < 20_000);
        std::fs::remove_file(path).unwrap();
    }
}
