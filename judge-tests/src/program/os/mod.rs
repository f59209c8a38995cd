//! Talks to the operating system. The file for each system offers the same few items.

mod interrupt;

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod linux;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
use linux as system;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
use windows as system;

#[cfg(not(any(windows, all(target_os = "linux", target_pointer_width = "64"))))]
mod portable;
#[cfg(not(any(windows, all(target_os = "linux", target_pointer_width = "64"))))]
use portable as system;

pub use interrupt::{stop_all_work, InterruptGuard};
pub use system::*;

use std::process::{Child, ChildStderr, ChildStdout};

type ChildPipes = (ChildStdout, ChildStderr);

fn take_pipes(child: &mut Child) -> std::io::Result<ChildPipes> {
    child.stdout.take().zip(child.stderr.take()).ok_or(std::io::ErrorKind::BrokenPipe.into())
}

#[derive(Clone, Copy)]
pub struct ScreenSize {
    pub columns: usize,
    pub rows: usize,
}

impl ScreenSize {
    /// `None` if either number is 0, which is how a terminal says that it does not know its size.
    fn new(columns: usize, rows: usize) -> Option<Self> {
        (columns > 0 && rows > 0).then_some(Self { columns, rows })
    }
}
