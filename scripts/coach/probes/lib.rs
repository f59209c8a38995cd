//! The library that a traced program calls. It is no part of `coach`, which compiles it once for
//! each compiler. It records the calls into the file named in `COACH_LOG`; `trace/log.rs` reads that.

mod cells;
mod frames;
mod output;
mod pictures;
mod recorder;
mod repeats;
mod values;

pub use output::{wrote, Printed};
pub use values::{probe, Value};

use recorder::{Ending, Recorder};
use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::panic::{self, Location};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{mem, thread, time::Duration};

/// A program that is killed gets no last word, so the log is saved this often.
const SAVE_INTERVAL: Duration = Duration::from_millis(50);

static RECORDER: LazyLock<Mutex<Recorder>> = LazyLock::new(|| {
    thread::spawn(|| loop {
        thread::sleep(SAVE_INTERVAL);
        record(Recorder::tick);
    });
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        usual_hook(info);
        record(|recorder| recorder.finish(Ending::Panicked));
        if info.location().is_some_and(|place| place.file() != "Main.rs") {
            eprintln!("stack backtrace:\n{}", Backtrace::force_capture());
        }
    }));
    Mutex::new(Recorder::new())
});

thread_local! {
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static WATCHED: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

/// Showing a value can run the user's own code. What that calls or prints is not recorded.
fn record<T>(action: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
    if IS_RECORDING.replace(true) {
        return None;
    }
    let result = action(&mut RECORDER.lock().unwrap_or_else(PoisonError::into_inner));
    IS_RECORDING.set(false);
    Some(result)
}

/// Hands some values to a function. Being a closure keeps them out of the recursion's own frame.
pub type Values<'a> = &'a dyn Fn(&mut dyn FnMut(&[Value]));

/// Lives as long as `main`.
pub struct Main;

pub fn start() -> Main {
    record(|_| ());
    Main
}

impl Drop for Main {
    fn drop(&mut self) {
        record(Recorder::leave_main);
    }
}

/// Wraps the argument of `process::exit`.
pub fn exiting<T>(status: T) -> T {
    record(|recorder| recorder.finish(Ending::Exited));
    status
}

/// Wraps `index - 1`, and lets it wrap around.
#[macro_export]
macro_rules! one_less {
    ($index:ident - 1) => {
        $index.wrapping_sub(1)
    };
}

/// Lives as long as a call of a recursive function. It holds the call's depth, or 0.
pub struct Call(usize);

/// `instance` tells the instances of a generic function apart. It is empty if two calls with the
/// same arguments can still differ.
pub fn enter(function: usize, instance: &str, site: Option<&Location>, values: Values) -> Call {
    let mut depth = None;
    values(&mut |values| {
        depth = record(|recorder| recorder.begin(function, instance, site, values));
    });
    Call(depth.unwrap_or(0))
}

/// Runs a function's body. That it runs only once lets it return a borrow of an argument.
#[inline(always)]
pub fn once<T>(body: impl FnOnce() -> T) -> T {
    body()
}

impl Call {
    /// The values are those of `enter`, and then the result.
    pub fn leave(self, values: Values) {
        record(|recorder| {
            if recorder.looks_at_end(self.0) {
                values(&mut |values| recorder.end(self.0, values));
            } else {
                recorder.end(self.0, &[]);
            }
        });
        mem::forget(self);
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        record(|recorder| recorder.end(self.0, &[]));
    }
}

/// Lives as long as a call of a function that only a run can show to be recursive.
pub struct Watched;

pub fn watch(function: usize) -> Watched {
    if WATCHED.with_borrow(|open| open.iter().rev().any(|&other| other == function)) {
        record(|recorder| recorder.reveal(function));
    }
    WATCHED.with_borrow_mut(|open| open.push(function));
    Watched
}

impl Drop for Watched {
    fn drop(&mut self) {
        WATCHED.with_borrow_mut(Vec::pop);
    }
}
