//! Not part of `coach`: this text is added to a traced program, as a module. It records the
//! calls and writes them to the file named in `COACH_LOG`, which `log.rs` reads.

pub mod values;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs, mem, path::PathBuf, thread, time::Duration};
use values::{Line, Shot};

/// How many calls are kept, for the terminal and for a page: those nearest the top.
const KEPT: [usize; 2] = [100, 2500];
/// The arguments of open calls are kept down to this depth.
const STACK_DEPTH: usize = 10_000;
/// After so many calls, those that are not kept show only what is quick to show.
const THOROUGH_CALLS: usize = 20_000;
/// Repeats are counted until there are this many different calls.
const DIFFERENT_CALLS: usize = 200_000;
const MAX_PICTURES: usize = 3 << 20;

#[derive(Default)]
struct Call {
    function: usize,
    /// How many calls had begun when it began, itself included, and when it returned.
    number: usize,
    last: Option<usize>,
    is_repeat: bool,
    arguments: String,
    result: String,
    /// Each with its time, which counts calls and returns.
    shots: Vec<(usize, Vec<Shot>)>,
}

#[derive(Default)]
struct Log {
    is_for_page: bool,
    edges: BTreeSet<(usize, usize)>,
    /// The calls that are kept, by depth and then in order.
    levels: Vec<Vec<Call>>,
    kept: usize,
    stack: Vec<(usize, Line)>,
    stack_at_panic: Option<String>,
    seen: HashSet<u64>,
    /// For each function, how many calls were repeats, or `None` if one could not be compared.
    repeats: BTreeMap<usize, Option<usize>>,
    calls: usize,
    time: usize,
    /// Open calls, on all threads and on the one that last moved.
    open: usize,
    depth: usize,
    deepest: usize,
    /// The number of calls when the program was known to be ending.
    ended_at: Option<usize>,
}

static LOG: LazyLock<Mutex<Log>> = LazyLock::new(|| {
    // A program that is killed gets no last word, so the log is saved as it goes.
    thread::spawn(|| loop {
        thread::sleep(Duration::from_millis(200));
        log().save();
    });
    Mutex::new(Log { is_for_page: env::var_os("COACH_PAGE").is_some(), ..Log::default() })
});

fn log() -> MutexGuard<'static, Log> {
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

type Show<'a> = &'a dyn Fn(&mut Line);
type Shoot<'a> = &'a dyn Fn(&mut Vec<Shot>);

impl Log {
    fn begin(&mut self, function: usize, instance: &str, depth: usize, show: Show, shoot: Shoot) {
        (self.calls, self.time, self.open) = (self.calls + 1, self.time + 1, self.open + 1);
        let is_deeper = depth > self.deepest;
        (self.depth, self.deepest) = (depth, self.deepest.max(depth));
        let is_kept = self.make_room(depth);
        let repeats = self.repeats.entry(function).or_insert((!instance.is_empty()).then_some(0));
        let is_compared = repeats.is_some() && self.seen.len() < DIFFERENT_CALLS;

        let slot = depth.min(STACK_DEPTH + 1);
        self.stack.resize_with(self.stack.len().max(slot), Default::default);
        let (owner, line) = &mut self.stack[slot - 1];
        line.text.clear();
        line.is_thorough = is_kept || is_compared || self.calls < THOROUGH_CALLS;
        (*owner, line.is_whole) = (function, !instance.is_empty());
        show(line);

        let mut is_repeat = false;
        if is_compared {
            let mut hasher = DefaultHasher::new();
            (instance.as_ptr(), function, &line.text).hash(&mut hasher);
            is_repeat = !self.seen.insert(hasher.finish());
            *repeats = repeats.filter(|_| line.is_whole).map(|n| n + usize::from(is_repeat));
        }
        if is_kept {
            let (number, arguments) = (self.calls, line.text.clone());
            let shots = [self.shots(shoot)].into();
            self.levels[depth - 1].push(Call {
                function,
                number,
                is_repeat,
                arguments,
                shots,
                ..Call::default()
            });
        }
        // An abort or a stack overflow can come before the next timed save.
        if self.calls.is_power_of_two() || is_deeper && depth.is_power_of_two() {
            self.save();
        }
    }

    /// Once there are enough, a call can only take the place of a deeper one.
    fn make_room(&mut self, depth: usize) -> bool {
        if self.kept < KEPT[usize::from(self.is_for_page)] {
            self.kept += 1;
            self.levels.resize_with(self.levels.len().max(depth), Vec::new);
            return true;
        }
        let is_higher = depth < self.levels.len();
        if is_higher
            && self.levels.last_mut().is_some_and(|level| level.pop().is_none() || level.is_empty())
        {
            self.levels.pop();
        }
        is_higher
    }

    fn shots(&self, shoot: Shoot) -> (usize, Vec<Shot>) {
        let mut shots = Vec::new();
        self.is_for_page.then(|| shoot(&mut shots));
        (self.time, shots)
    }

    fn end(&mut self, guard: &Guard, show: Show, shoot: Shoot) {
        (self.time, self.open) = (self.time + 1, self.open - 1);
        let level = guard.outer.depth;
        if thread::panicking() {
            self.stack_at_panic = self.stack_at_panic.take().or_else(|| Some(self.open_calls()));
        } else if let Some(calls) = self.levels.get(level) {
            if let Ok(index) = calls.binary_search_by_key(&guard.number, |call| call.number) {
                let mut line = Line { is_thorough: true, ..Line::default() };
                show(&mut line);
                let shots = self.shots(shoot);
                let call = &mut self.levels[level][index];
                (call.last, call.result) = (Some(self.calls), line.text.replace('\t', ""));
                call.shots.push(shots);
            }
        }
        self.depth = level;
    }

    fn open_calls(&self) -> String {
        let calls = self.stack.iter().take(self.depth.min(STACK_DEPTH));
        let line = |(function, line): &(usize, Line)| {
            format!("open\t{function}\t{}{}\n", u8::from(line.is_whole), line.text)
        };
        format!("depth\t{}\n{}", self.depth, calls.map(line).collect::<String>())
    }

    fn save(&self) {
        let repeats: usize = self.repeats.values().flatten().sum();
        let is_exact = self.ended_at == Some(self.calls);
        let are_all_repeats =
            self.seen.len() < DIFFERENT_CALLS && !self.repeats.values().any(Option::is_none);
        let [is_exact, are_all_repeats] = [is_exact, is_exact && are_all_repeats].map(u8::from);
        let mut text = format!(
            "total\t{}\t{}\t{is_exact}\t{repeats}\t{are_all_repeats}\n",
            self.calls, self.deepest
        );
        text.extend(
            self.edges.iter().map(|(caller, callee)| format!("edge\t{caller}\t{callee}\n")),
        );
        for (depth, call) in
            (1..).zip(&self.levels).flat_map(|(d, level)| level.iter().map(move |c| (d, c)))
        {
            let Call { function, number, result, arguments, shots, .. } = call;
            let again = u8::from(call.is_repeat && self.repeats[function].is_some());
            let (start, end) = (shots[0].0, shots.get(1).map_or(0, |shots| shots.0));
            let below = call.last.unwrap_or(self.calls) - number;
            text += &format!("call\t{function}\t{depth}\t{start}\t{end}\t{below}\t{again}\t{result}{arguments}\n");
        }
        text += &self.stack_at_panic.clone().unwrap_or_else(|| self.open_calls());
        text += &self.pictures();
        if let Some(path) = env::var_os("COACH_LOG").map(PathBuf::from) {
            let draft = path.with_extension("new");
            let _ = fs::write(&draft, text).and_then(|()| fs::rename(draft, path));
        }
    }

    /// Each shot that differs from the last of its name, with the cells of each row that do.
    fn pictures(&self) -> String {
        let mut moments: Vec<_> =
            self.levels.iter().flatten().flat_map(|call| &call.shots).collect();
        moments.sort_by_key(|(time, _)| time);
        let (mut text, mut latest) = (String::new(), BTreeMap::<_, &Shot>::new());
        for (time, shot) in
            moments.iter().flat_map(|(time, shots)| shots.iter().map(move |s| (time, s)))
        {
            let before = latest.insert(shot.name, shot);
            if before == Some(shot) || text.len() > MAX_PICTURES {
                continue;
            }
            text += &format!("shot\t{time}\t{}\t{}\t{}\n", shot.name, shot.rows.len(), shot.header);
            for (index, row) in shot.rows.iter().enumerate() {
                let old = before.and_then(|before| before.rows.get(index)).map_or("", |old| old);
                if row != old {
                    let [old, new] =
                        [old, row].map(|row| row.split('\t').skip(1).collect::<Vec<_>>());
                    let differs = |&at: &usize| old.get(at) != new.get(at);
                    let from = (0..new.len()).find(differs).unwrap_or(0);
                    let to = (0..new.len()).rfind(differs).map_or(0, |last| last + 1);
                    let cells: String =
                        new[from..to].iter().flat_map(|cell| ["\t", cell]).collect();
                    text += &format!("row\t{index}\t{}\t{from}{cells}\n", new.len());
                }
            }
        }
        text
    }
}

/// Where a thread is. `depth` counts the traced calls that are open.
#[derive(Clone, Copy)]
struct Place {
    function: Option<usize>,
    depth: usize,
    /// While a value is being shown, whatever its `Debug` calls is no part of the program.
    is_showing: bool,
}

std::thread_local! {
    static PLACE: Cell<Place> = const { Cell::new(Place { function: None, depth: 0, is_showing: false }) };
}

/// Lives as long as a call, and holds the place to go back to.
pub struct Guard {
    outer: Place,
    /// 0 for a call that is not traced, or has ended.
    number: usize,
}

/// Every function that does not belong in the tree starts with this.
#[inline(never)]
pub fn pass(function: usize) -> Guard {
    let outer = PLACE.get();
    if let (Some(caller), false) = (outer.function, outer.is_showing) {
        // Recursion that only a run reveals may never return, so a new edge is saved at once.
        let mut log = log();
        if log.edges.insert((caller, function)) {
            log.save();
        }
    }
    PLACE.set(Place { function: Some(function), ..outer });
    Guard { outer, number: 0 }
}

/// And every other with this. `instance` is empty if its calls are never to be compared.
#[inline(never)]
pub fn enter(function: usize, instance: &str, show: Show, shoot: Shoot) -> Guard {
    let outer = PLACE.get();
    if outer.is_showing {
        return Guard { outer, number: 0 };
    }
    let (mut log, depth) = (log(), outer.depth + 1);
    log.edges.extend(outer.function.map(|caller| (caller, function)));
    PLACE.set(Place { is_showing: true, ..outer });
    log.begin(function, instance, depth, show, shoot);
    PLACE.set(Place { function: Some(function), depth, is_showing: false });
    Guard { outer, number: log.calls }
}

/// That the body runs only once lets it return a loan of an argument.
#[inline(always)]
pub fn once<T>(body: impl FnOnce() -> T) -> T {
    body()
}

impl Guard {
    pub fn leave(mut self, show: Show, shoot: Shoot) {
        self.finish(show, shoot);
        mem::forget(self);
    }

    #[inline(never)]
    fn finish(&mut self, show: Show, shoot: Shoot) {
        if self.number > 0 {
            PLACE.set(Place { is_showing: true, ..self.outer });
            log().end(self, show, shoot);
        }
        PLACE.set(self.outer);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.finish(&|_| {}, &|_| {});
    }
}

/// The last word of a program that calls `exit`. It is exact unless another thread is in a call.
pub fn exiting<T>(status: T) -> T {
    let mut log = log();
    log.ended_at = (log.open == PLACE.get().depth).then_some(log.calls);
    log.save();
    status
}

/// The last word of one that leaves `main`.
pub struct Save;

impl Drop for Save {
    fn drop(&mut self) {
        PLACE.get().function.is_none().then(|| exiting(()));
    }
}
