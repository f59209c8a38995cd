//! A problem's time and memory limits, and how they are read from its manifest.

use crate::base::show::shown;
use crate::base::{text, Bytes, Error, Result};
use std::fmt;
use std::path::Path;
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

    pub(crate) fn read(manifest: &Path) -> Result<Self> {
        let text = text::read(manifest)?;
        let number = |key: &str, example: u64, max: u64| {
            let found = metadata(&text, key);
            let number = found.and_then(|(_, value)| value.replace('_', "").parse().ok());
            number.filter(|number| (1..=max).contains(number)).ok_or_else(|| {
                let file = shown(manifest);
                let cause = match found {
                    Some((line, value)) => format!(
                        "{file}:{line}: {key} must be a whole number from 1 to {max}, not `{value}`"
                    ),
                    None => format!("{file} has no {key}"),
                };
                Error::new(cause, format!("write `{key} = {example}` under [package.metadata]"))
            })
        };
        Ok(Self {
            time: Duration::from_millis(number("time-limit-ms", 1000, Self::MAX_SECONDS * 1000)?),
            memory: Bytes::mb(number("memory-limit-mb", 256, Self::MAX_MB)?),
        })
    }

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

/// The line number and the value of `key` under `[package.metadata]`.
fn metadata<'a>(manifest: &'a str, key: &str) -> Option<(usize, &'a str)> {
    let bare = |name: &str| name.replace([' ', '\t', '"', '\''], "");
    let mut table = String::new();
    for (number, line) in (1..).zip(manifest.lines()) {
        let line = line.split('#').next()?.trim();
        if line.starts_with('[') {
            table = bare(line);
        } else if let Some((name, value)) = line.split_once('=') {
            if table == "[package.metadata]" && bare(name) == key {
                return Some((number, value.trim()));
            }
        }
    }
    None
}
