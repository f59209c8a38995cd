//! A problem's time and memory limits.

use crate::base::Bytes;
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    /// Also the size of the stack.
    pub memory: Bytes,
}

impl Limits {
    pub const MAX_SECONDS: u64 = 3600;
    pub const MAX_MB: u64 = 16_384;

    /// Ten times the time, for a program that is not being judged on its speed.
    pub fn relaxed(self) -> Self {
        Self { time: self.time * 10, ..self }
    }

    /// The time on the clock that ends a sleeping program. It is long, because a busy machine
    /// can keep an honest program waiting for several times its CPU time.
    pub(crate) fn clock(self) -> Duration {
        self.time * 3 + Duration::from_secs(2)
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s, {}", self.time.as_secs_f32(), self.memory)
    }
}

/// What the site gives a slower language. Each limit is multiplied, and then added to.
#[derive(Clone, Copy)]
pub struct Extra {
    /// What the manifest calls the language, as in `java-time-limit-ms`.
    pub(super) key: &'static str,
    time_factor: u32,
    seconds: u64,
    memory_factor: u64,
    megabytes: u64,
}

impl Extra {
    pub(crate) const NONE: Self =
        Self { key: "", time_factor: 1, seconds: 0, memory_factor: 1, megabytes: 0 };
    pub(crate) const JAVA: Self =
        Self { key: "java-", time_factor: 2, seconds: 1, memory_factor: 2, megabytes: 16 };
    pub(crate) const PYTHON: Self =
        Self { key: "python-", time_factor: 3, seconds: 2, memory_factor: 2, megabytes: 32 };
    pub const PYPY: Self = Self { megabytes: 128, ..Self::PYTHON };

    pub(super) fn added_to(self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.time_factor + Duration::from_secs(self.seconds),
            memory: Bytes(limits.memory.0 * self.memory_factor + Bytes::mb(self.megabytes).0),
        }
    }
}
