//! Holds Ctrl-C back until every program is killed and every file is whole.

use super::system;
use std::io;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

static HOLDS: AtomicI32 = AtomicI32::new(0);
static PENDING: AtomicI32 = AtomicI32::new(0);

/// While one lives, Ctrl-C only makes runs fail. This process ends when the last is dropped.
pub struct Hold(());

impl Hold {
    pub fn start() -> Self {
        system::prepare();
        HOLDS.fetch_add(1, SeqCst);
        Self(())
    }

    pub(crate) fn check(&self) -> io::Result<()> {
        match PENDING.load(SeqCst) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        HOLDS.fetch_sub(1, SeqCst);
        if let signal @ 1.. = PENDING.load(SeqCst) {
            receive(signal);
        }
    }
}

pub(super) fn receive(signal: i32) {
    PENDING.store(signal, SeqCst);
    if HOLDS.load(SeqCst) == 0 {
        system::die(signal);
    }
}
