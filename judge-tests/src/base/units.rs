//! Sizes, and the time and memory that a run took.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bytes(pub u64);

impl Bytes {
    pub const fn mb(count: u64) -> Self {
        Self(count << 20)
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self.0 {
            bytes @ ..1024 => format!("{bytes} B"),
            bytes @ ..0x10_0000 => format!("{} KB", bytes >> 10),
            bytes if bytes % 0x10_0000 == 0 => format!("{} MB", bytes >> 20),
            bytes => format!("{:.1} MB", bytes as f64 / f64::from(0x10_0000)),
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub kernel_time: Duration,
    pub memory: Option<Bytes>,
    /// The number of write system calls, on systems that count them.
    pub writes: Option<u64>,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            kernel_time: self.kernel_time.max(other.kernel_time),
            memory: self.memory.max(other.memory),
            writes: self.writes.max(other.writes),
        }
    }
}

/// `{:#}` pads the numbers, for a table.
impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = if f.alternate() { 5 } else { 0 };
        let gap = if f.alternate() { "  " } else { ", " };
        write!(f, "{:width$.0} ms{gap}", self.time.as_secs_f64() * 1000.0)?;
        match self.memory {
            Some(memory) => write!(f, "{:width$.1} MB", memory.0 as f64 / Bytes::mb(1).0 as f64),
            None => write!(f, "memory not measured"),
        }
    }
}
