//! What a program wrote to stderr, kept in bounded memory, and what that says of a crash.

use super::bundle::SOURCE;
use crate::base::text::MAX_DATA;
use crate::base::Bytes;
use crate::language::LANGUAGES;
use crate::verdict::Stack;
use std::fs::File;
use std::io::{Read, Write};
use std::sync::Arc;

/// The bytes that are kept from each end of stderr. A crash is described at the very end.
const KEEP: usize = 16 * 1024;
pub const OVERFLOW: &str = "has overflowed its stack";

#[derive(Clone, Debug, Default)]
pub struct Stderr {
    pub text: String,
    pub size: Bytes,
    pub lines: u64,
}

#[derive(Clone, Default)]
pub struct StderrOptions {
    /// A file that gets all of stderr, up to `MAX_DATA`.
    pub copy: Option<Arc<File>>,
    /// The name that the program's errors give its source, and the user's path that replaces it.
    pub source_names: Option<[String; 2]>,
}

impl StderrOptions {
    fn renamed(&self, text: &str) -> String {
        self.source_names.as_ref().map_or(text.into(), |[name, own]| text.replace(name, own))
    }
}

pub(crate) struct Panic {
    pub message: String,
    /// `None` if the panic was raised outside the user's file.
    pub line: Option<usize>,
}

impl Stderr {
    pub(crate) fn drain(mut pipe: impl Read, options: &StderrOptions) -> Self {
        let mut kept = Vec::new();
        let mut size = 0;
        let mut lines = 0;
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            if let Some(mut file) = options.copy.as_deref().filter(|_| size < MAX_DATA.0) {
                let renamed =
                    std::str::from_utf8(&chunk[..count]).map(|text| options.renamed(text));
                let _ = file.write_all(renamed.as_deref().map_or(&chunk[..count], str::as_bytes));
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
        Self { text: options.renamed(&String::from_utf8_lossy(&kept)), size: Bytes(size), lines }
    }

    /// The last lines of stderr. Of a stack trace, only the innermost call outside the
    /// library stays.
    pub fn last_words(&self) -> String {
        let traces = || LANGUAGES.iter().flat_map(|language| &language.stack_trace);
        let is_call = |line: &str| traces().any(|trace| line.starts_with(trace.call));
        let mut lines: Vec<_> = self.text.lines().collect();
        lines.retain(|line| !traces().any(|trace| line.starts_with(trace.library_call)));
        lines.dedup_by(|line, before| is_call(line) && is_call(before));
        lines[lines.len().saturating_sub(8)..].join("\n")
    }

    /// The first panic on stderr. A later one is likely from a thread that was waiting
    /// for the first.
    pub(crate) fn panic(&self) -> Option<Panic> {
        let (place, rest) = self.text.split_once(" panicked at ")?.1.split_once('\n')?;
        let message =
            rest.lines().take_while(|line| !line.is_empty() && !line.starts_with("note:"));
        Some(Panic {
            message: message.collect::<Vec<_>>().join("\n"),
            line: own_line(place).or_else(|| self.innermost_line()),
        })
    }

    pub(crate) fn innermost_line(&self) -> Option<usize> {
        let backtrace = self.text.split_once("stack backtrace:")?.1;
        backtrace.lines().find_map(|frame| own_line(frame.rsplit(['/', '\\', ' ']).next()?))
    }

    pub(crate) fn overflow(&self) -> Option<Stack> {
        self.text.lines().rev().find_map(|line| {
            if line.contains(OVERFLOW) {
                return Some(if line.contains("thread 'main'") {
                    Stack::Main
                } else {
                    Stack::Thread
                });
            }
            let mut stacks = LANGUAGES.iter().flat_map(|language| &language.own_stack);
            stacks.find(|stack| line.contains(stack.error)).map(Stack::Own)
        })
    }
}

/// The line number in a place such as `Main.rs:12:5`, if that is in the user's file.
fn own_line(place: &str) -> Option<usize> {
    place.strip_prefix(SOURCE)?.split(':').nth(1)?.parse().ok()
}
