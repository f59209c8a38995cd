//! Linux: a large stack, CPU time and memory of a whole process tree, and a clean end for it.

#![allow(unsafe_code)]

mod pause;

use super::{interrupt, take_pipes, ChildPipes, ScreenSize};
use crate::base::{Bytes, Usage};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::Once;
use std::time::Duration;
use std::{fs, io};

/// `struct rusage`. Times are seconds and microseconds.
#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: [u64; 2],
    system: [u64; 2],
    peak_kb: u64,
    unused: [u64; 13],
}

extern "C" {
    fn fcntl(fd: i32, command: i32, ...) -> i32;
    fn getpagesize() -> i32;
    fn ioctl(fd: i32, request: u64, ...) -> i32;
    fn getrlimit(resource: i32, limits: *mut [u64; 2]) -> i32;
    fn setrlimit(resource: i32, limits: *const [u64; 2]) -> i32;
    fn prctl(option: i32, ...) -> i32;
    fn kill(pid: i32, signal: i32) -> i32;
    fn raise(signal: i32) -> i32;
    fn signal(signal: i32, handler: usize) -> usize;
    fn waitid(kind: u32, pid: i32, info: *mut [u64; 16], options: i32) -> i32;
    fn wait4(pid: i32, status: *mut i32, options: i32, usage: *mut Rusage) -> i32;
}

const F_SETPIPE_SZ: i32 = 1031;
const TIOCGWINSZ: u64 = 0x5413;
const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
const PR_SET_PDEATHSIG: i32 = 1;
const PR_SET_CHILD_SUBREAPER: i32 = 36;
const P_PID: u32 = 1;
const WNOHANG: i32 = 1;
const WEXITED: i32 = 4;
const WNOWAIT: i32 = 0x100_0000;
const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
const SIGCHLD: i32 = 17;
const SIGCONT: i32 = 18;
const SIGSTOP: i32 = 19;
const SIGTSTP: i32 = 20;
/// SIGHUP, SIGINT (Ctrl-C), SIGQUIT and SIGTERM.
const INTERRUPTS: [i32; 4] = [1, 2, 3, 15];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

/// A program in a process group of its own, so that all it starts can be killed with it.
pub struct Process {
    pid: i32,
    pipes: [Option<PathBuf>; 2],
    /// `/proc/PID/io`, opened early: after the program ends, the file can be read but not opened.
    io_counts: Option<File>,
    ended: Option<(ExitStatus, Usage)>,
    _listed: pause::Listed,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildPipes)> {
        // Having a `pre_exec` hook makes std use `fork`. After `vfork`, the child's peak memory
        // would start at the judge's own peak.
        // SAFETY: the hook makes only system calls, with valid arguments.
        unsafe {
            command.process_group(0).pre_exec(|| {
                prctl(PR_SET_PDEATHSIG, SIGKILL as u64);
                // A process whose parent ends becomes the program's child, so that it is still
                // measured.
                prctl(PR_SET_CHILD_SUBREAPER, 1_u64);
                // Turn core dumps off. Where they go to a pipe, Linux ignores a limit of
                // 0, but obeys 1.
                setrlimit(RLIMIT_CORE, &[1, 1]);
                Ok(())
            });
        }
        let (mut child, listed) = pause::spawn(&mut command)?;
        let pid = child.id() as i32;
        let io_counts = File::open(format!("/proc/{pid}/io")).ok();
        let (stdout, stderr) = take_pipes(&mut child)?;
        // With a larger pipe, the program and the comparison seldom wait for each other.
        // SAFETY: `fcntl` is given no pointers.
        unsafe { fcntl(stdout.as_raw_fd(), F_SETPIPE_SZ, 1 << 20) };
        let pipes = [stdout.as_raw_fd(), stderr.as_raw_fd()]
            .map(|fd| fs::read_link(format!("/proc/self/fd/{fd}")).ok());
        Ok((Self { pid, pipes, io_counts, ended: None, _listed: listed }, (stdout, stderr)))
    }

    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        self.wait(WNOHANG)?;
        Ok(self.ended.map(|(status, _)| status))
    }

    /// Memory is resident memory, not address space: a program may reserve what it never touches.
    pub fn usage(&self) -> io::Result<Usage> {
        if let Some((_, usage)) = self.ended {
            return Ok(usage);
        }
        let mut user = 0;
        let mut kernel = 0;
        let mut pages = 0;
        let mut writes = None;
        for pid in self.tree() {
            let stat = match fs::read(format!("/proc/{pid}/stat")) {
                Err(_) if pid != self.pid => continue, // It has just ended.
                stat => stat?,
            };
            // Fields are numbered as in `man proc_pid_stat`.
            // Field 2 is a name, which may hold any bytes.
            let stat = String::from_utf8_lossy(&stat);
            let fields: Vec<_> = stat.rsplit(") ").take(1).flat_map(|s| s.split(' ')).collect();
            let field = |number: usize| {
                let value = fields.get(number - 3).and_then(|field| field.parse::<u64>().ok());
                value.ok_or_else(|| io::Error::other(format!("cannot read /proc/{pid}/stat")))
            };
            user += field(14)? + field(16)?;
            kernel += field(15)? + field(17)?;
            pages += field(24)?;
            if let Some(own) = File::open(format!("/proc/{pid}/io")).ok().and_then(count_writes) {
                writes = Some(writes.unwrap_or(0) + own);
            }
        }
        // SAFETY: `getpagesize` takes no arguments.
        let memory = Bytes(pages * unsafe { getpagesize() } as u64);
        let time = |hundredths: u64| Duration::from_millis(10 * hundredths);
        Ok(Usage {
            time: time(user + kernel),
            kernel_time: time(kernel),
            memory: Some(memory),
            writes,
        })
    }

    /// Whether any thread of the program is running, or is only waiting for a core.
    pub fn is_awake(&self) -> bool {
        self.tree().into_iter().flat_map(threads).any(|thread| {
            let stat = fs::read(thread.join("stat")).unwrap_or_default();
            String::from_utf8_lossy(&stat).rsplit(") ").next().is_some_and(|s| s.starts_with('R'))
        })
    }

    pub fn kill(&mut self) {
        if self.ended.is_none() {
            self.tree().into_iter().for_each(|pid| send(pid, SIGKILL));
            let _ = self.wait(0);
        }
    }

    /// Kills the processes that left the ended program's group and still hold its pipes open.
    pub fn kill_strays(&self) {
        for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
            let Ok(pid) = entry.file_name().to_string_lossy().parse() else { continue };
            let outputs = ["fd/1", "fd/2"].map(|fd| fs::read_link(entry.path().join(fd)).ok());
            if outputs.iter().any(|output| output.is_some() && self.pipes.contains(output)) {
                send(pid, SIGKILL);
            }
        }
    }

    fn wait(&mut self, options: i32) -> io::Result<()> {
        if self.ended.is_some() {
            return Ok(());
        }
        // This first wait leaves the ended process in place, because its count of writes goes with
        // it.
        let mut info = [0; 16];
        // SAFETY: the pointer is to a live value as large as `siginfo_t`.
        if unsafe { waitid(P_PID, self.pid, &mut info, options | WEXITED | WNOWAIT) } == -1 {
            return Err(io::Error::last_os_error());
        }
        if info == [0; 16] {
            return Ok(()); // It is still running.
        }
        let writes = self.io_counts.take().and_then(count_writes);
        send(-self.pid, SIGKILL);

        let mut status = 0;
        let mut used = Rusage::default();
        // SAFETY: both pointers are to live values with the layout that Linux expects.
        if unsafe { wait4(self.pid, &mut status, 0, &mut used) } == -1 {
            return Err(io::Error::last_os_error());
        }
        let time =
            |[seconds, micros]: [u64; 2]| Duration::from_micros(seconds * 1_000_000 + micros);
        let kernel_time = time(used.system);
        let memory = Some(Bytes(used.peak_kb * 1024));
        let usage = Usage { time: time(used.user) + kernel_time, kernel_time, memory, writes };
        self.ended = Some((ExitStatus::from_raw(status), usage));
        Ok(())
    }

    fn tree(&self) -> Vec<i32> {
        let mut tree = vec![self.pid];
        let mut next = 0;
        while let Some(&pid) = tree.get(next) {
            for thread in threads(pid) {
                let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
                tree.extend(children.split(' ').filter_map(|child| child.parse::<i32>().ok()));
            }
            next += 1;
        }
        tree
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn threads(pid: i32) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// The number of write calls of a process, and of the children that it has reaped.
fn count_writes(io_counts: File) -> Option<u64> {
    let text = io::read_to_string(io_counts).ok()?;
    text.lines().find_map(|line| line.strip_prefix("syscw: "))?.parse().ok()
}

/// Returns freed memory to the system, since a child's peak memory starts at the judge's own.
pub fn release_memory() {
    #[cfg(target_env = "gnu")]
    {
        extern "C" {
            fn malloc_trim(spare: usize) -> i32;
        }
        // SAFETY: `malloc_trim` takes no pointers.
        unsafe { malloc_trim(0) };
    }
}

fn send(pid: i32, signal: i32) {
    // SAFETY: `kill` takes no pointers.
    unsafe { kill(pid, signal) };
}

/// Handles Ctrl-C and Ctrl-Z here, since the terminal does not send them to other process groups.
pub fn prepare() {
    static HANDLERS: Once = Once::new();
    // SAFETY: the handlers use only atomics and calls that are allowed in a handler.
    HANDLERS.call_once(|| unsafe {
        // If our parent left SIGCHLD ignored, no child could be waited for.
        signal(SIGCHLD, SIG_DFL);
        for number in INTERRUPTS.into_iter().chain([SIGTSTP]) {
            if signal(number, on_signal as extern "C" fn(i32) as usize) == SIG_IGN {
                signal(number, SIG_IGN);
            }
        }
    });
}

extern "C" fn on_signal(number: i32) {
    match number {
        SIGTSTP => pause::receive(),
        _ => interrupt::receive(number),
    }
}

fn stop_until_resumed() {
    // SAFETY: `raise` takes no pointers.
    unsafe { raise(SIGSTOP) };
}

pub fn die(number: i32) {
    // SAFETY: neither `signal` nor `raise` takes a pointer.
    unsafe {
        signal(number, SIG_DFL);
        raise(number);
    }
}

pub fn set_stack(command: &mut Command, size: Bytes) {
    let ceiling = stack_ceiling().0;
    // SAFETY: the hook makes one system call, with a pointer to a live value.
    unsafe {
        command.pre_exec(move || match setrlimit(RLIMIT_STACK, &[size.0.min(ceiling), ceiling]) {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        });
    }
}

/// The hard limit on the stack, which `ulimit -s` can lower for good.
pub fn stack_ceiling() -> Bytes {
    let mut limits = [u64::MAX; 2];
    // SAFETY: the pointer is to a live `struct rlimit`.
    unsafe { getrlimit(RLIMIT_STACK, &mut limits) };
    Bytes(limits[1])
}

pub fn stack_link_flag(_: Bytes, _is_microsofts: bool) -> Option<String> {
    None
}

/// C and C++ print nothing on a stack overflow: it shows as full memory and a SIGSEGV.
pub fn is_stack_overflow(status: ExitStatus, is_memory_full: bool) -> bool {
    is_memory_full && is_bad_access(status)
}

pub fn is_bad_access(status: ExitStatus) -> bool {
    status.signal() == Some(SIGSEGV)
}

/// Whether the program brought the signal on itself: SIGILL, SIGTRAP, SIGABRT, SIGBUS or SIGSEGV.
pub fn is_crash(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(4..=7 | SIGSEGV))
}

pub fn takes_escape_codes() -> bool {
    true
}

pub fn restore_terminal() {}

pub fn screen_size() -> Option<ScreenSize> {
    let mut size = [0_u16; 4];
    // SAFETY: the pointer is to a live value as large as `struct winsize`.
    unsafe { ioctl(1, TIOCGWINSZ, &raw mut size) };
    ScreenSize::new(size[1].into(), size[0].into())
}
