//! The library that a traced program calls. It writes the [`events`] of a run into a file, which
//! becomes a recording. The tracer carries the library's source, and compiles it once per compiler.
//!
//! The functions here are those that `tracer/src/instrument/` puts into a program.

#![forbid(unsafe_code)]

pub mod events;
mod frames;
mod log;
mod output;
mod probe;
mod recorder;
mod repeats;
mod snapshots;
mod tables;
mod text;
mod values;
mod wire;

pub use output::{printed, wrote, Writer};
pub use probe::{probe, SlotView};

use events::Site;
use recorder::Recorder;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{mem, thread, time::Duration};

/// The log is saved this often, since a killed program cannot save it at its end.
const SAVE_INTERVAL: Duration = Duration::from_millis(50);

static RECORDER: LazyLock<Mutex<Recorder>> = LazyLock::new(|| {
    thread::spawn(|| loop {
        thread::sleep(SAVE_INTERVAL);
        record(&mut Recorder::tick);
    });
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // A panic inside a probe is not the program's.
        if !IS_RECORDING.get() {
            usual_hook(info);
            record(&mut Recorder::panic);
        }
    }));
    Mutex::new(Recorder::new())
});

thread_local! {
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    /// For each function that may be recursive, by its index: how many calls of it are open.
    static WATCHED: RefCell<Vec<Openings>> = const { RefCell::new(Vec::new()) };
}

/// Runs `action` on the recorder. Probes that fire meanwhile, as from a user's
/// `Debug`, are ignored.
fn record(action: &mut dyn FnMut(&mut Recorder)) {
    if IS_RECORDING.replace(true) {
        return;
    }
    let mut recorder = RECORDER.lock().unwrap_or_else(PoisonError::into_inner);
    if panic::catch_unwind(AssertUnwindSafe(|| action(&mut recorder))).is_err() {
        recorder.give_up();
    }
    IS_RECORDING.set(false);
}

/// A closure that passes a call's values to the recorder.
/// They are built inside it, so the call's own stack frame stays small.
pub type Slots<'a> = &'a dyn Fn(&mut dyn FnMut(&[SlotView]));

pub struct Main;

pub fn start(uses_bytes_as_text: bool) -> Main {
    values::BYTES_MAY_BE_TEXT.store(uses_bytes_as_text, Relaxed);
    record(&mut |_| {});
    Main
}

impl Drop for Main {
    fn drop(&mut self) {
        record(&mut Recorder::leave_main);
    }
}

/// Wraps the argument of `process::exit`.
pub fn exiting(slots: Slots, status: i32) -> i32 {
    record(&mut |recorder| slots(&mut |slots| recorder.exit(slots)));
    status
}

/// Records these slots just before the running call takes a slice of one.
pub fn slicing(slots: Slots) {
    record(&mut |recorder| slots(&mut |slots| recorder.before_slicing(slots)));
}

/// What the source tells of a recursive function.
pub struct FunctionInfo {
    pub index: usize,
    /// A name for this instance of a generic function.
    /// `None` if the function can print, or can reach other state that no slot shows.
    pub instance: Option<&'static str>,
}

pub struct OpenCall {
    /// The call's depth, or 0 if it is not recorded.
    depth: usize,
}

pub fn enter(function: &FunctionInfo, site: Option<&Location>, slots: Slots) -> OpenCall {
    let site = site.filter(|site| site.file() == "Main.rs");
    let site = site.map(|site| Site { line: site.line() as usize, column: site.column() as usize });
    let mut depth = 0;
    record(&mut |recorder| {
        slots(&mut |slots| depth = recorder.begin(function, site.clone(), slots));
    });
    OpenCall { depth }
}

impl OpenCall {
    /// Records a return. The first slot is the result, and any others are the call's `&mut`s.
    pub fn leave(self, slots: Slots) {
        let depth = self.depth;
        mem::forget(self);
        record(&mut |recorder| match depth {
            0 => {}
            _ if recorder.is_kept(depth) => slots(&mut |slots| {
                let mutable = Some(&slots[1..]).filter(|mutable| !mutable.is_empty());
                recorder.end(depth, &slots[0], mutable);
            }),
            _ => recorder.end(depth, &SlotView::UNREAD, None),
        });
    }
}

impl Drop for OpenCall {
    fn drop(&mut self) {
        if self.depth > 0 {
            record(&mut |recorder| recorder.end(self.depth, &SlotView::UNREAD, None));
        }
    }
}

/// Runs a function's body. Taking `FnOnce` lets the body return a borrow of an argument.
#[inline(always)]
pub fn once<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// Runs a function's body and catches a panic, so that the slots can be read before [`or_go_on`].
#[inline(always)]
pub fn caught<T>(body: impl FnOnce() -> T) -> thread::Result<T> {
    panic::catch_unwind(AssertUnwindSafe(body))
}

pub fn or_go_on<T>(result: thread::Result<T>, slots: Slots) -> T {
    result.unwrap_or_else(|payload| {
        record(&mut |recorder| slots(&mut |slots| recorder.unwind(slots)));
        panic::resume_unwind(payload)
    })
}

/// A guard that counts the open calls of a function, to see whether it is recursive.
pub struct Watched(usize);

#[derive(Clone, Default)]
struct Openings {
    open_calls: usize,
    is_recursive: bool,
}

pub fn watch(function: usize) -> Watched {
    WATCHED.with_borrow_mut(|watched| {
        watched.resize(watched.len().max(function + 1), Openings::default());
        let openings = &mut watched[function];
        openings.open_calls += 1;
        if openings.open_calls > 1 && !openings.is_recursive {
            openings.is_recursive = true;
            record(&mut |recorder| recorder.found_recursive(function));
        }
    });
    Watched(function)
}

impl Drop for Watched {
    fn drop(&mut self) {
        WATCHED.with_borrow_mut(|watched| watched[self.0].open_calls -= 1);
    }
}
