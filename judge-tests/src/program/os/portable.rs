//! macOS and other Unix systems. CPU time and memory are known only when a program has ended, so
//! only the clock stops one that runs on. The processes that it starts are not followed.

#![allow(unsafe_code)]

use super::{take_pipes, ChildPipes, ScreenSize};
use crate::base::{Bytes, Usage};
use std::ffi::{c_long, c_ulong};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

/// `struct timeval`
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    micros: i32,
    #[cfg(not(target_os = "macos"))]
    micros: c_long,
}

impl Time {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.micros as u64)
    }
}

/// `struct rusage`
#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: Time,
    system: Time,
    peak: c_long,
    unused: [c_long; 13],
}

/// macOS gives the peak in bytes, and the others in KB.
const PEAK_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };
const WNOHANG: i32 = 1;
/// The request number for the window's size on macOS and the BSDs.
const TIOCGWINSZ: c_ulong = 0x4008_7468;

extern "C" {
    fn ioctl(fd: i32, request: c_ulong, ...) -> i32;
    fn wait4(pid: i32, status: *mut i32, options: i32, usage: *mut Rusage) -> i32;
}

pub struct Process {
    child: Child,
    ended: Option<(ExitStatus, Usage)>,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildPipes)> {
        let mut child = command.spawn()?;
        let outputs = take_pipes(&mut child)?;
        Ok((Self { child, ended: None }, outputs))
    }

    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        self.wait(WNOHANG)?;
        Ok(self.ended.map(|(status, _)| status))
    }

    pub fn usage(&self) -> io::Result<Usage> {
        Ok(self.ended.map(|(_, usage)| usage).unwrap_or_default())
    }

    pub fn is_awake(&self) -> bool {
        false
    }

    pub fn kill(&mut self) {
        if self.ended.is_none() {
            let _ = self.child.kill();
            let _ = self.wait(0);
        }
    }

    pub fn kill_strays(&self) {}

    fn wait(&mut self, options: i32) -> io::Result<()> {
        if self.ended.is_some() {
            return Ok(());
        }
        let mut status = 0;
        let mut used = Rusage::default();
        // SAFETY: both pointers are to live values with the layout that the system expects.
        match unsafe { wait4(self.child.id() as i32, &mut status, options, &mut used) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(()),
            _ => {}
        }
        let usage = Usage {
            time: used.user.duration() + used.system.duration(),
            kernel_time: used.system.duration(),
            memory: Some(Bytes(used.peak as u64 * PEAK_UNIT)),
            writes: None,
        };
        self.ended = Some((ExitStatus::from_raw(status), usage));
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// On macOS, the linker fixes the size of the main thread's stack.
pub fn stack_link_flag(size: Bytes, _is_microsofts: bool) -> Option<String> {
    if !cfg!(target_os = "macos") {
        return None;
    }
    Some(format!("-Wl,-stack_size,{:#x}", size.min(stack_ceiling()).0))
}

/// The largest stack that Apple's linker accepts on Arm.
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

pub fn is_crash(status: ExitStatus) -> bool {
    status.signal().is_some()
}

/// A program stays in our process group, so Ctrl-C reaches it without help.
pub fn prepare() {}

pub fn die(_: i32) {}

pub fn takes_escape_codes() -> bool {
    true
}

pub fn restore_terminal() {}

pub fn release_memory() {}

pub fn screen_size() -> Option<ScreenSize> {
    let mut size = [0_u16; 4];
    // SAFETY: the pointer is to a live value as large as `struct winsize`.
    unsafe { ioctl(1, TIOCGWINSZ, &raw mut size) };
    ScreenSize::new(size[1].into(), size[0].into())
}
