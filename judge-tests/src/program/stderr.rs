//! What a program wrote to stderr, kept in bounded memory, and what that says of a crash.

use super::bundle::SOURCE;
use crate::base::Bytes;
use crate::verdict::Stack;
use std::io::{self, Read, Write};

/// This much is kept from each end. A crash is described at the end, after any debug output.
const KEEP: usize = 16 * 1024;
pub const OVERFLOW: &str = "has overflowed its stack";

#[derive(Clone, Debug, Default)]
pub struct Stderr {
    pub text: String,
    pub size: Bytes,
    pub lines: u64,
}

pub(crate) struct Panic {
    pub message: String,
    /// `None` if it was raised outside the user's file.
    pub line: Option<usize>,
}

impl Stderr {
    /// With `echo`, all of it is also passed on to our own stderr, as it comes.
    pub(crate) fn drain(mut pipe: impl Read, echo: bool) -> Self {
        let mut kept = Vec::new();
        let mut size = 0;
        let mut lines = 0;
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            if echo {
                let _ = io::stderr().write_all(&chunk[..count]);
            }
            size += count as u64;
            lines += chunk[..count].iter().filter(|&&byte| byte == b'\n').count() as u64;
            kept.extend_from_slice(&chunk[..count]);
            if kept.len() > 2 * KEEP {
                kept.drain(KEEP..kept.len() - KEEP);
            }
        }
        if size > kept.len() as u64 {
            kept.splice(KEEP..KEEP, "\n…\n".bytes());
        }
        Self { text: String::from_utf8_lossy(&kept).into_owned(), size: Bytes(size), lines }
    }

    /// Of Java's long list of calls, only the innermost that is not in its own library stays.
    pub fn last_words(&self) -> String {
        let is_call = |line: &str| line.starts_with("\tat ");
        let mut lines: Vec<_> =
            self.text.lines().filter(|l| !l.starts_with("\tat java.")).collect();
        lines.dedup_by(|line, before| is_call(line) && is_call(before));
        lines[lines.len().saturating_sub(8)..].join("\n")
    }

    /// The first panic. Any later one is likely a thread that was waiting for it.
    pub(crate) fn panic(&self) -> Option<Panic> {
        let (place, rest) = self.text.split_once(" panicked at ")?.1.split_once('\n')?;
        let message =
            rest.lines().take_while(|line| !line.is_empty() && !line.starts_with("note:"));
        Some(Panic {
            message: message.collect::<Vec<_>>().join("\n"),
            line: own_line(place).or_else(|| self.innermost_line()),
        })
    }

    /// The line of a backtrace's first frame in the user's file.
    pub(crate) fn innermost_line(&self) -> Option<usize> {
        let backtrace = self.text.split_once("stack backtrace:")?.1;
        backtrace.lines().find_map(|frame| own_line(frame.rsplit(['/', '\\', ' ']).next()?))
    }

    /// The stack that overflowed, in the words of Rust, Java or Python.
    pub(crate) fn overflow(&self) -> Option<Stack> {
        self.text.lines().rev().find_map(|line| match line {
            _ if line.contains("java.lang.StackOverflowError") => Some(Stack::Java),
            _ if line.contains("RecursionError:") => Some(Stack::Python),
            _ if !line.contains(OVERFLOW) => None,
            _ if line.contains("thread 'main'") => Some(Stack::Main),
            _ => Some(Stack::Thread),
        })
    }
}

/// The 12 of `Main.rs:12:5`.
fn own_line(place: &str) -> Option<usize> {
    place.strip_prefix(SOURCE)?.split(':').nth(1)?.parse().ok()
}
