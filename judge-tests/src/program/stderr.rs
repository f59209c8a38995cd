//! What a program wrote to stderr, kept in bounded memory, and what that says of a crash.

use super::bundle::SOURCE;
use crate::base::Bytes;
use std::io::Read;

/// This much is kept from each end. A crash is described at the end, after any debug output.
const KEEP: usize = 16 * 1024;
const OVERFLOW: &str = "has overflowed its stack";

#[derive(Clone, Debug, Default)]
pub struct Stderr {
    pub text: String,
    pub size: Bytes,
}

pub(crate) struct Panic {
    pub message: String,
    /// `None` if it was raised outside the user's file.
    pub line: Option<usize>,
}

impl Stderr {
    pub(crate) fn drain(mut pipe: impl Read) -> Self {
        let (mut kept, mut size, mut chunk) = (Vec::new(), 0, [0; KEEP]);
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            size += count as u64;
            kept.extend_from_slice(&chunk[..count]);
            if kept.len() > 2 * KEEP {
                kept.drain(KEEP..kept.len() - KEEP);
            }
        }
        if size > kept.len() as u64 {
            kept.splice(KEEP..KEEP, "\n…\n".bytes());
        }
        Self { text: String::from_utf8_lossy(&kept).into_owned(), size: Bytes(size) }
    }

    /// What the program itself printed, without the runtime's words about a crash.
    pub fn own_words(&self) -> &str {
        let crash =
            [" panicked at ", OVERFLOW].iter().filter_map(|sign| self.text.find(sign)).min();
        let end = crash.map(|at| self.text[..at].rfind("\nthread '").unwrap_or(0));
        &self.text[..end.unwrap_or(self.text.len())]
    }

    /// The first panic. Any later one is likely a thread that was waiting for it.
    pub(crate) fn panic(&self) -> Option<Panic> {
        let (place, rest) = self.text.split_once(" panicked at ")?.1.split_once('\n')?;
        let message =
            rest.lines().take_while(|line| !line.is_empty() && !line.starts_with("note:"));
        Some(Panic { message: message.collect::<Vec<_>>().join("\n"), line: own_line(place) })
    }

    /// The line of a backtrace's first frame in the user's file.
    pub(crate) fn innermost_line(&self) -> Option<usize> {
        let backtrace = self.text.split_once("stack backtrace:")?.1;
        backtrace.lines().find_map(|frame| own_line(frame.rsplit(['/', '\\', ' ']).next()?))
    }

    /// In the words of Rust, Java and Python.
    pub(crate) fn reports_stack_overflow(&self) -> bool {
        let signs = [OVERFLOW, "java.lang.StackOverflowError", "RecursionError:"];
        signs.iter().any(|sign| self.text.contains(sign))
    }
}

/// The 12 of `Main.rs:12:5`.
fn own_line(place: &str) -> Option<usize> {
    place.strip_prefix(SOURCE)?.split(':').nth(1)?.parse().ok()
}
