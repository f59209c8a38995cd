//! macOS and the rest, through std alone. Memory and CPU time are not measured, and
//! the processes that a program starts are not followed.

use super::{take_outputs, Outputs};
use crate::base::{Bytes, Usage};
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub struct Process(Child);

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<(Self, Outputs)> {
        let mut child = command.spawn()?;
        let (stdout, stderr) = take_outputs(&mut child)?;
        Ok((Self(child), (stdout, stderr)))
    }

    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    pub fn usage(&self, clock: Duration) -> io::Result<Usage> {
        Ok(Usage { time: clock, ..Usage::default() })
    }

    pub fn kill(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }

    pub fn kill_strays(&self) {}
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Here the size of the main thread's stack is fixed by the linker.
pub fn stack_link_flag(size: Bytes) -> Option<String> {
    let size = size.min(stack_ceiling()).0;
    cfg!(target_os = "macos").then(|| format!("-Clink-arg=-Wl,-stack_size,{size:#x}"))
}

/// The most that Apple's linker accepts on Arm.
pub fn stack_ceiling() -> Bytes {
    Bytes::mb(512)
}

pub fn set_stack(_: &mut Command, _: Bytes) {}

pub fn is_bad_access(_: ExitStatus) -> bool {
    false
}

pub fn is_stack_overflow(_: ExitStatus, _: bool) -> bool {
    false
}

/// A program stays in our process group, so Ctrl-C reaches it without help.
pub fn prepare() {}

pub fn die(_: i32) {}

pub fn takes_escape_codes() -> bool {
    true
}
