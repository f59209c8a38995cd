//! Not part of `coach`: this text is added to a traced program, as a module. It records the
//! calls and writes them to `trace.log`, which `log.rs` reads.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{fs, ops::Deref, thread, time::Duration};

/// The tree holds the first calls that are not too deep. All calls are counted.
const TREE_CALLS: usize = 100;
const TREE_DEPTH: usize = 12;
/// The arguments of open calls are kept down to this depth.
const STACK_DEPTH: usize = 10_000;

#[derive(Clone, Copy)]
pub enum Value {
    Signed(i128),
    Unsigned(u128),
    Bool(bool),
    Char(char),
    Hidden,
}

pub trait Scalar {
    fn coach_scalar(&self) -> Value;
}

macro_rules! scalars {
    ($variant:ident: $($type:ty),*) => {$(
        impl Scalar for $type {
            fn coach_scalar(&self) -> Value {
                Value::$variant(*self as _)
            }
        }
    )*};
}
scalars!(Signed: i8, i16, i32, i64, i128, isize);
scalars!(Unsigned: u8, u16, u32, u64, u128, usize);
scalars!(Bool: bool);
scalars!(Char: char);

impl<T: Scalar> Scalar for &T {
    fn coach_scalar(&self) -> Value {
        T::coach_scalar(self)
    }
}

/// `Argument(&x).coach_value()` compiles for any `x`. If `x` is no scalar, the search for the
/// method goes on through `Deref`, and finds it on `Other`.
pub struct Argument<'a, T>(pub &'a T);
pub struct Other;

impl<T: Scalar> Argument<'_, T> {
    pub fn coach_value(&self) -> Value {
        self.0.coach_scalar()
    }
}

impl<T> Deref for Argument<'_, T> {
    type Target = Other;
    fn deref(&self) -> &Other {
        &Other
    }
}

impl Other {
    pub fn coach_value(&self) -> Value {
        Value::Hidden
    }
}

#[derive(Clone, Default)]
struct Call {
    function: usize,
    values: Vec<Value>,
    depth: usize,
    /// How many of the calls that it made are not in the tree.
    omitted: usize,
    /// Its index in the tree.
    node: Option<usize>,
}

impl Call {
    fn line(&self, kind: &str) -> String {
        let mut line = format!("{kind}\t{}\t{}\t{}", self.function, self.depth, self.omitted);
        for value in &self.values {
            line += &match value {
                Value::Signed(number) => format!("\t{number}"),
                Value::Unsigned(number) => format!("\t{number}"),
                Value::Bool(truth) => format!("\t{truth}"),
                Value::Char(character) => format!("\t{character:?}"),
                Value::Hidden => "\t".into(),
            };
        }
        line + "\n"
    }
}

struct Log {
    edges: BTreeSet<(usize, usize)>,
    tree: Vec<Call>,
    stack: Vec<Call>,
    stack_at_panic: Option<String>,
    calls: usize,
    depth: usize,
    deepest: usize,
    most_nested: usize,
}

static LOG: Mutex<Log> = Mutex::new(Log {
    edges: BTreeSet::new(),
    tree: Vec::new(),
    stack: Vec::new(),
    stack_at_panic: None,
    calls: 0,
    depth: 0,
    deepest: 0,
    most_nested: 0,
});

fn log() -> MutexGuard<'static, Log> {
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Log {
    fn record(&mut self, function: usize, values: &[Value], depth: usize) {
        self.calls += 1;
        self.depth = depth;
        self.deepest = self.deepest.max(depth);
        if depth > STACK_DEPTH {
            return;
        }
        if self.stack.len() < depth {
            self.stack.resize_with(depth, Call::default);
        }
        let fits = self.tree.len() < TREE_CALLS && depth <= TREE_DEPTH;
        let call = &mut self.stack[depth - 1];
        (call.function, call.depth, call.node) = (function, depth, fits.then_some(self.tree.len()));
        values.clone_into(&mut call.values);
        if fits {
            self.tree.push(call.clone());
        } else if let Some(parent) = depth.checked_sub(2).and_then(|at| self.stack[at].node) {
            self.tree[parent].omitted += 1;
        }
    }

    fn open_calls(&self) -> String {
        let calls: String =
            self.stack.iter().take(self.depth).map(|call| call.line("open")).collect();
        format!("depth\t{}\n{calls}", self.depth)
    }

    fn save(&self) {
        let mut text = format!("total\t{}\t{}\n", self.calls, self.deepest);
        text.extend(
            self.edges.iter().map(|(caller, callee)| format!("edge\t{caller}\t{callee}\n")),
        );
        text.extend(self.tree.iter().map(|call| call.line("tree")));
        text += &self.stack_at_panic.clone().unwrap_or_else(|| self.open_calls());
        let _ = fs::write("trace.new", text).and_then(|()| fs::rename("trace.new", "trace.log"));
    }
}

/// Where a thread is. `depth` counts the traced calls that are open, and `nested` all of them.
#[derive(Clone, Copy)]
struct Place {
    function: Option<usize>,
    depth: usize,
    nested: usize,
}

thread_local! {
    static PLACE: Cell<Place> = const { Cell::new(Place { function: None, depth: 0, nested: 0 }) };
    /// Dropped even by `process::exit`, which skips the one in `main`.
    static AT_EXIT: Save = const { Save };
}

/// Saves the log when it is dropped.
pub struct Save;

impl Drop for Save {
    fn drop(&mut self) {
        log().save();
    }
}

/// Lives as long as a call, and holds the place to go back to.
pub struct Guard(Place);

/// Every function starts with this. Those that belong in the tree pass their arguments.
#[inline(never)]
pub fn enter(function: usize, values: Option<&[Value]>) -> Guard {
    // A program that is killed gets no last word, so the log is saved as it goes.
    static SAVER: Once = Once::new();
    SAVER.call_once(|| {
        thread::spawn(|| loop {
            thread::sleep(Duration::from_millis(200));
            log().save();
        });
    });
    let _ = AT_EXIT.try_with(|_| {});

    let outer = PLACE.get();
    let (depth, nested) = (outer.depth + usize::from(values.is_some()), outer.nested + 1);
    PLACE.set(Place { function: Some(function), depth, nested });
    let mut log = log();
    if let Some(caller) = outer.function {
        log.edges.insert((caller, function));
    }
    if let Some(values) = values {
        log.record(function, values, depth);
    }
    // Nor does one that overflows its stack, which can come well before the next timed save.
    if nested > log.most_nested && nested.is_power_of_two() {
        log.most_nested = nested;
        log.save();
    }
    Guard(outer)
}

impl Drop for Guard {
    #[inline(never)]
    fn drop(&mut self) {
        PLACE.set(self.0);
        let mut log = log();
        if thread::panicking() && log.stack_at_panic.is_none() {
            log.stack_at_panic = Some(log.open_calls());
        }
        log.depth = self.0.depth;
    }
}
