//! Passes Ctrl-Z on to every program, even to one that is just being started.
//!
//! A signal handler calls this, so it uses atomics, and takes no lock.

use super::{send, stop_until_resumed, SIGCONT, SIGSTOP};
use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

/// The process groups that are running. A free entry holds 0.
static GROUPS: [AtomicI32; 256] = [const { AtomicI32::new(0) }; 256];
static GATE: Gate = Gate::new();

/// While this value lives, Ctrl-Z stops the process group that it lists.
pub struct Listed(Option<&'static AtomicI32>);

impl Drop for Listed {
    fn drop(&mut self) {
        if let Some(entry) = self.0 {
            entry.store(0, SeqCst);
        }
    }
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Listed)> {
    while !GATE.enter() {
        thread::sleep(Duration::from_millis(1));
    }
    let started = command.spawn().map(|child| {
        let pid = child.id() as i32;
        let entry =
            GROUPS.iter().find(|entry| entry.compare_exchange(0, pid, SeqCst, SeqCst).is_ok());
        (child, Listed(entry))
    });
    if GATE.leave() {
        pause();
    }
    started
}

pub fn receive() {
    if GATE.close() {
        pause();
    }
}

fn pause() {
    let groups = || GROUPS.iter().map(|entry| entry.load(SeqCst)).filter(|&pid| pid > 0);
    groups().for_each(|pid| send(-pid, SIGSTOP));
    stop_until_resumed();
    groups().for_each(|pid| send(-pid, SIGCONT));
    GATE.open();
}

/// Counts the programs that are being started.
/// Ctrl-Z waits for them, since it cannot stop a program whose ID is not known yet.
struct Gate(AtomicU32);

impl Gate {
    const CLOSED: u32 = 1 << 31;

    const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    fn enter(&self) -> bool {
        let one_more = |count| (count < Self::CLOSED).then_some(count + 1);
        self.0.fetch_update(SeqCst, SeqCst, one_more).is_ok()
    }

    /// Ends a spawn. Returns true if a Ctrl-Z was waiting for it, so that the caller must pause.
    fn leave(&self) -> bool {
        self.0.fetch_sub(1, SeqCst) == Self::CLOSED + 1
    }

    /// Lets no more spawns begin. Returns true if none is under way, so that the caller must pause.
    fn close(&self) -> bool {
        self.0.fetch_or(Self::CLOSED, SeqCst) == 0
    }

    fn open(&self) {
        self.0.store(0, SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_waits_for_the_last_start_and_lets_no_other_begin() {
        let gate = Gate::new();
        assert!(gate.enter() && gate.enter());
        assert!(!gate.close());
        assert!(!gate.enter());
        assert!(!gate.leave());
        assert!(gate.leave());
        assert!(!gate.enter());
        gate.open();
        assert!(gate.enter());
    }

    #[test]
    fn with_no_start_under_way_it_pauses_at_once_and_only_once() {
        let gate = Gate::new();
        assert!(gate.enter() && !gate.leave());
        assert!(gate.close());
        assert!(!gate.close());
    }
}
