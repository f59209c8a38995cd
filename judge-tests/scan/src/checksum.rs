//! Tells one file's content from another's.
//! The hasher in std is several times slower, and may change.
//! Users' `mistakes.md` files hold these checksums, so the values must stay as they are.

use std::io::{self, Read};

const CHUNK: usize = 32 * 1024;
/// The checksum keeps this many separate sums, which the processor can update at the same time.
const LANES: usize = 8;
const ROUND: usize = LANES * size_of::<u64>();

pub fn checksum(from: &mut dyn Read) -> io::Result<u64> {
    let mut lanes = [1_u64; LANES];
    let mut chunk = Vec::with_capacity(CHUNK);
    loop {
        chunk.clear();
        let count = from.take(CHUNK as u64).read_to_end(&mut chunk)?;
        for round in chunk.chunks_exact(ROUND) {
            for (lane, word) in lanes.iter_mut().zip(round.chunks_exact(size_of::<u64>())) {
                *lane = mix(*lane, u64::from_le_bytes(word.try_into().unwrap_or_default()));
            }
        }
        if count < CHUNK {
            let rest = &chunk[count - count % ROUND..];
            let words = [LANES as u64].into_iter().chain(lanes).chain([rest.len() as u64]);
            let mut message: Vec<_> = words.flat_map(u64::to_le_bytes).collect();
            message.extend(rest);
            return Ok(sip_hash(&message));
        }
    }
}

/// Folding the high half of the product onto the low half lets every bit affect every other.
fn mix(sum: u64, word: u64) -> u64 {
    let product = u128::from(sum ^ word) * 0x9e37_79b9_7f4a_7c15;
    (product as u64 ^ (product >> 64) as u64).wrapping_add(1)
}

/// SipHash-1-3, with a key of zero.
fn sip_hash(message: &[u8]) -> u64 {
    let mut state =
        [b"somepseu", b"dorandom", b"lygenera", b"tedbytes"].map(|word| u64::from_be_bytes(*word));
    let mut padded = message.to_vec();
    padded.resize(message.len() / 8 * 8 + 7, 0);
    padded.push(message.len() as u8);
    for word in padded.chunks_exact(8) {
        let word = u64::from_le_bytes(word.try_into().unwrap_or_default());
        state[3] ^= word;
        sip_round(&mut state);
        state[0] ^= word;
    }
    state[2] ^= 0xff;
    (0..3).for_each(|_| sip_round(&mut state));
    state[0] ^ state[1] ^ state[2] ^ state[3]
}

fn sip_round(state: &mut [u64; 4]) {
    for (sum, other, rotation, sum_rotation) in
        [(0, 1, 13, 32), (2, 3, 16, 0), (0, 3, 21, 0), (2, 1, 17, 32)]
    {
        state[sum] = state[sum].wrapping_add(state[other]);
        state[other] = state[other].rotate_left(rotation) ^ state[sum];
        state[sum] = state[sum].rotate_left(sum_rotation);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_values_are_those_that_users_have_stored() {
        for (length, wanted) in [
            (0, 0xf1742313507186d8),
            (7, 0x7a2a84e807242e12),
            (64, 0x7846a6192b9a4c28),
            (1003, 0x5c0a44dbe42436c7),
            (32768, 0xabc94a457d3d98e5),
            (70001, 0xe6fd6e2f28cd4765),
        ] {
            let bytes: Vec<_> = (0..length).map(|at| (at % 251) as u8).collect();
            // The checksum must be the same when the bytes arrive in two reads.
            let (start, rest) = bytes.split_at(length / 3);
            assert_eq!(checksum(&mut start.chain(rest)).unwrap(), wanted, "{length}");
        }
    }
}
