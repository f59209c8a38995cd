//! Holds Ctrl-C back until every program is killed and every file is whole.

use super::system;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::Duration;
use std::{io, thread};

static GUARDS: AtomicI32 = AtomicI32::new(0);
static PENDING: AtomicI32 = AtomicI32::new(0);

/// While any such guard exists, Ctrl-C makes runs fail but does not end the process.
/// That happens when the last guard is dropped.
pub struct InterruptGuard(());

impl InterruptGuard {
    pub fn start() -> Self {
        system::prepare();
        GUARDS.fetch_add(1, SeqCst);
        Self(())
    }

    pub(crate) fn check(&self) -> io::Result<()> {
        match PENDING.load(SeqCst) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        GUARDS.fetch_sub(1, SeqCst);
        if let signal @ 1.. = PENDING.load(SeqCst) {
            receive(signal);
        }
    }
}

/// Makes the runs of all other threads fail, and waits until those have deleted their files.
pub fn stop_all_work() {
    const NO_SIGNAL: i32 = -1;
    let _ = PENDING.compare_exchange(0, NO_SIGNAL, SeqCst, SeqCst);
    while GUARDS.load(SeqCst) > 0 {
        thread::sleep(Duration::from_millis(1));
    }
}

pub(super) fn receive(signal: i32) {
    PENDING.store(signal, SeqCst);
    if GUARDS.load(SeqCst) == 0 {
        system::die(signal);
    }
}
