//! Reads a program's stdout and stderr on two threads, and keeps the clock while it waits for them.

use super::prefix::{Keeping, Prefix};
use super::stderr::{Stderr, StderrOptions};
use crate::base::{Bytes, Context, Result};
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{mpsc, Arc};
use std::thread;
use std::time::{Duration, Instant};

pub const TICK: Duration = Duration::from_millis(10);

pub enum Stdout<T> {
    Open,
    Read(T),
    TooLong,
}

enum Closed<T> {
    Stdout(Result<Stdout<T>>, Prefix),
    Stderr(Stderr),
}

pub struct Pipes<T> {
    pub stdout: Stdout<T>,
    pub start: Prefix,
    pub stderr: Option<Stderr>,
    /// The wall-clock time of the run, without the time that the program waited for us to read.
    pub clock: Duration,
    closed: mpsc::Receiver<Closed<T>>,
    held_up: [Arc<AtomicBool>; 2],
    nap: Duration,
}

impl<T: Send + 'static> Pipes<T> {
    /// Starts the two readers. Output that `read` leaves is drained, so endless
    /// output is still OLE.
    pub fn read(
        stdout: impl Read + Send + 'static,
        stderr: impl Read + Send + 'static,
        max_output: Bytes,
        options: StderrOptions,
        read: impl FnOnce(&mut dyn Read) -> Result<T> + Send + 'static,
    ) -> Self {
        let (on_stdout, closed) = mpsc::channel();
        let on_stderr = on_stdout.clone();
        let held_up: [Arc<AtomicBool>; 2] = Default::default();
        let stdout = Keeping(WatchedPipe(stdout, held_up[0].clone()), Prefix::default());
        let mut stdout = stdout.take(max_output.0 + 1);
        let stderr = WatchedPipe(stderr, held_up[1].clone());
        thread::spawn(move || {
            let value = read(&mut stdout).and_then(|value| {
                io::copy(&mut stdout, &mut io::sink()).cannot("read", "its output".as_ref())?;
                Ok(value)
            });
            let is_too_long = stdout.limit() == 0;
            let outcome = if is_too_long { Ok(Stdout::TooLong) } else { value.map(Stdout::Read) };
            on_stdout.send(Closed::Stdout(outcome, stdout.into_inner().1))
        });
        thread::spawn(move || on_stderr.send(Closed::Stderr(Stderr::drain(stderr, &options))));
        let nap = TICK / 500;
        Self {
            stdout: Stdout::Open,
            start: Prefix::default(),
            stderr: None,
            clock: Duration::ZERO,
            closed,
            held_up,
            nap,
        }
    }

    pub fn are_closed(&self) -> bool {
        self.stderr.is_some() && !matches!(self.stdout, Stdout::Open)
    }

    /// Waits for a pipe to close, for at most one `TICK`. Returns whether most of a tick passed.
    pub fn wait(&mut self) -> Result<bool> {
        let start = Instant::now();
        if self.are_closed() {
            // With both pipes closed, the program is about to exit, so sleep for less than a tick.
            self.nap = TICK.min(self.nap + self.nap / 2);
            thread::sleep(self.nap);
        } else {
            match self.closed.recv_timeout(TICK) {
                Ok(Closed::Stdout(stdout, start)) => (self.stdout, self.start) = (stdout?, start),
                Ok(Closed::Stderr(stderr)) => self.stderr = Some(stderr),
                Err(_) => {}
            }
        }
        if !self.held_up.iter().any(|held_up| held_up.load(Relaxed)) {
            // A wait much longer than a tick means that we were suspended, as by Ctrl-Z.
            self.clock += start.elapsed().min(TICK * 5);
        }
        Ok(start.elapsed() >= TICK / 2)
    }
}

/// A pipe that records whether its reader is busy.
/// While a slow reader holds the program up, the clock stands still.
struct WatchedPipe<R>(R, Arc<AtomicBool>);

impl<R: Read> Read for WatchedPipe<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.store(false, Relaxed);
        let count = self.0.read(buffer)?;
        self.1.store(count > 0, Relaxed);
        Ok(count)
    }
}

impl<R> Drop for WatchedPipe<R> {
    fn drop(&mut self) {
        self.1.store(false, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_stands_still_while_the_reader_is_slow() {
        let (to_test, from_reader) = mpsc::sync_channel(0);
        let mut pipes =
            Pipes::read(&b"ab"[..], io::empty(), Bytes(9), Default::default(), move |out| {
                out.read_exact(&mut [0]).unwrap();
                Ok([to_test.send(()), to_test.send(())])
            });
        from_reader.recv().unwrap();
        (0..4).for_each(|_| drop(pipes.wait()));
        assert_eq!(pipes.clock, Duration::ZERO);

        from_reader.recv().unwrap();
        while !pipes.are_closed() {
            pipes.wait().unwrap();
        }
        pipes.wait().unwrap();
        assert!(pipes.clock > Duration::ZERO);
    }
}
