//! A problem's time and memory limits.

use crate::base::Bytes;
use crate::language::Extra;
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    /// The memory limit, which is also the size of the stack.
    pub memory: Bytes,
}

impl Limits {
    pub const MAX_SECONDS: u64 = 3600;
    pub const MAX_MB: u64 = 16_384;

    pub fn relaxed(self) -> Self {
        Self { time: self.time * 10, ..self }
    }

    pub(super) fn with_extra(self, extra: Extra) -> Self {
        Self {
            time: self.time * extra.time_factor + Duration::from_secs(extra.seconds),
            memory: Bytes(self.memory.0 * extra.memory_factor + Bytes::mb(extra.megabytes).0),
        }
    }

    /// The wall-clock limit, which ends a sleeping program.
    /// It is long, to allow for a busy machine.
    pub(crate) fn clock(self) -> Duration {
        self.time * 3 + Duration::from_secs(2)
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s, {}", self.time.as_secs_f32(), self.memory)
    }
}
