//! Tells one file's content from another's. The hasher in std is several times slower, and the
//! cache checks every entry that it hands out.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};

const CHUNK: usize = 32 * 1024;
/// Words are mixed into this many sums in turn, which the processor works on at the same time.
const LANES: usize = 8;
const ROUND: usize = LANES * size_of::<u64>();

pub fn checksum(from: &mut dyn Read) -> io::Result<u64> {
    let mut lanes = [1_u64; LANES];
    let mut chunk = [0; CHUNK];
    loop {
        let count = fill(from, &mut chunk)?;
        let chunk = &chunk[..count];
        for round in chunk.chunks_exact(ROUND) {
            for (lane, word) in lanes.iter_mut().zip(round.chunks_exact(size_of::<u64>())) {
                *lane = mix(*lane, u64::from_le_bytes(word.try_into().unwrap_or_default()));
            }
        }
        if count < CHUNK {
            let mut hasher = DefaultHasher::new();
            (lanes, &chunk[count - count % ROUND..]).hash(&mut hasher);
            return Ok(hasher.finish());
        }
    }
}

/// Reads until the chunk is full or the file has ended.
fn fill(from: &mut dyn Read, chunk: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    while filled < chunk.len() {
        match from.read(&mut chunk[filled..])? {
            0 => break,
            count => filled += count,
        }
    }
    Ok(filled)
}

/// Folding the high half of the product onto the low half lets every bit affect every other.
fn mix(sum: u64, word: u64) -> u64 {
    let product = u128::from(sum ^ word) * 0x9e37_79b9_7f4a_7c15;
    (product as u64 ^ (product >> 64) as u64).wrapping_add(1)
}
