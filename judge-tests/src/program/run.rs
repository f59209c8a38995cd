//! Runs one process under limits, and leaves nothing of it behind.

use super::os::{self, Process};
use super::stderr::Stderr;
use crate::base::{Bytes, Usage};
use crate::problem::Limits;
use crate::verdict::Fault;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{mpsc, Arc};
use std::thread;
use std::time::{Duration, Instant};

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);
/// A stack as large as the memory limit overflows just past that limit. Stopping the program
/// at the limit itself would turn every runaway recursion into MLE.
const MEMORY_MARGIN: Bytes = Bytes::mb(16);
/// Nor is it stopped for this much of the kernel's time, though that counts for the verdict.
/// On a virtual machine, just mapping the pages of a runaway recursion can take a second.
const KERNEL_MARGIN: Duration = Duration::from_secs(2);

pub struct Run<T> {
    /// What was made of the output, if the program ended well and within its limits.
    pub result: Result<T, Fault>,
    pub usage: Usage,
    pub stderr: Stderr,
}

enum Closed<T> {
    Stdout(io::Result<Result<T, Fault>>),
    Stderr(Stderr),
}

/// Runs `command`, and hands its output to `read` on another thread. What `read` leaves is
/// drained, so that a program that is wrong and then prints forever is still OLE.
pub(crate) fn run<T: Send + 'static>(
    mut command: Command,
    limits: Limits,
    max_output: Bytes,
    read: impl FnOnce(&mut dyn Read) -> io::Result<T> + Send + 'static,
) -> io::Result<Run<T>> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut process, stdout, stderr) = Process::spawn(command)?;

    let (sender, closed) = mpsc::channel();
    let held_up = Arc::new(AtomicBool::new(false));
    let mut stdout = Watched { pipe: stdout, held_up: held_up.clone() }.take(max_output.0 + 1);
    let (on_stdout, on_stderr) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        let output = read(&mut stdout).and_then(|value| {
            io::copy(&mut stdout, &mut io::sink())?;
            Ok(if stdout.limit() == 0 { Err(Fault::Output(max_output)) } else { Ok(value) })
        });
        on_stdout.send(Closed::Stdout(output))
    });
    thread::spawn(move || on_stderr.send(Closed::Stderr(Stderr::drain(stderr))));

    let max_memory = Bytes(limits.memory.0 + MEMORY_MARGIN.0);
    let (mut output, mut stderr) = (None, None);
    let (mut usage, mut clock, mut nap) = (Usage::default(), Duration::ZERO, TICK / 500);
    let ending = loop {
        // With both pipes closed the exit is moments away, and not worth a whole tick.
        let mut pause = TICK;
        if output.is_some() && stderr.is_some() {
            nap = TICK.min(nap + nap / 2);
            pause = nap;
        }
        let start = Instant::now();
        let event = closed.recv_timeout(pause);
        if event.is_ok() || !held_up.load(Relaxed) {
            clock += start.elapsed();
        }
        match event {
            Ok(Closed::Stdout(result)) => match result? {
                Ok(value) => output = Some(value),
                Err(fault) => break Err(fault),
            },
            Ok(Closed::Stderr(text)) => stderr = Some(text),
            Err(_) => process.kill_strays(),
        }
        let status = process.poll()?;
        usage = usage.max(process.usage(clock));
        match status {
            Some(status) if stderr.is_some() && output.is_some() => break Ok(status),
            None if usage.memory > Some(max_memory) => break Err(Fault::Memory),
            None if usage.time > limits.time + usage.kernel_time.min(KERNEL_MARGIN) => {
                break Err(Fault::Time)
            }
            _ if clock > limits.clock() => break Err(Fault::Clock),
            _ => {}
        }
    };
    process.kill();
    usage = usage.max(process.usage(clock));

    // What a stopped program wrote last is still on its way.
    let mut stdout_is_open = output.is_none() && !matches!(ending, Err(Fault::Output(_)));
    while stdout_is_open || stderr.is_none() {
        match closed.recv_timeout(TICK * 100) {
            Ok(Closed::Stdout(_)) => stdout_is_open = false,
            Ok(Closed::Stderr(text)) => stderr = Some(text),
            Err(_) => break,
        }
    }
    let stderr = stderr.unwrap_or_default();
    let result = ending
        .and_then(|status| check_exit(status, usage, limits, &stderr))
        .and_then(|()| output.ok_or(Fault::Clock));
    Ok(Run { result, usage, stderr })
}

/// A pipe that notes when nobody is reading it. The clock stops then: a program that waits
/// for a slow terminal or a pager is not asleep.
struct Watched<R> {
    pipe: R,
    held_up: Arc<AtomicBool>,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.held_up.store(false, Relaxed);
        let count = self.pipe.read(buffer)?;
        self.held_up.store(count > 0, Relaxed);
        Ok(count)
    }
}

impl<R> Drop for Watched<R> {
    fn drop(&mut self) {
        self.held_up.store(false, Relaxed);
    }
}

/// Judges a program that ended by itself, in order of precedence. A limit for which it was
/// stopped comes before all of these, and its output after them.
fn check_exit(
    status: ExitStatus,
    usage: Usage,
    limits: Limits,
    stderr: &Stderr,
) -> Result<(), Fault> {
    let over_memory = usage.memory > Some(limits.memory);
    // C and C++ say nothing of an overflow: they fill the stack and touch the page beyond it.
    let filled_stack = over_memory && os::is_bad_access(status);
    if !status.success() && (filled_stack || stderr.reports_stack_overflow()) {
        Err(Fault::StackOverflow)
    } else if over_memory {
        Err(Fault::Memory)
    } else if usage.time > limits.time {
        Err(Fault::Time)
    } else if !status.success() {
        Err(Fault::Exit(status))
    } else {
        Ok(())
    }
}
