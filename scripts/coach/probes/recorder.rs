//! Decides what is recorded of each call, and appends it to the log.
//!
//! The log is a series of events. After each batch comes the state of the run, ending in `saved`.

use crate::frames::Frames;
use crate::output::{Output, Source};
use crate::pictures::{self, Cells, Pictures};
use crate::repeats::{Alike, Repeats};
use crate::values::{Shown, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs::File;
use std::panic::Location;
use std::time::{Duration, Instant};
use std::{env, io, process};

/// A second look stops at this depth, which is more than any right program on the ladder needs.
const LOOK_DEPTH: usize = 1 << 17;
/// What a call leaves in its arguments is recorded down to this depth.
const LEAVES_DEPTH: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Text,
    Page,
    /// A second look at a failure, which must stop by this time.
    Look(Instant),
}

impl Mode {
    /// How many calls are kept: those nearest the top.
    fn kept(self) -> usize {
        match self {
            Self::Text => 100,
            Self::Page | Self::Look(_) => 2500,
        }
    }

    /// After so many calls, only those that are kept show the cells of their tables.
    fn thorough_calls(self) -> usize {
        match self {
            Self::Text | Self::Page => 1_000_000,
            Self::Look(_) => 20_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Running,
    Returned,
    Exited,
    Panicked,
}

/// A call that is kept and still open.
struct Kept {
    number: usize,
    depth: usize,
    /// Its tables as it got them.
    tables: Vec<Cells>,
}

pub struct Recorder {
    mode: Mode,
    file: Option<File>,
    /// What has not been saved yet.
    log: String,
    ending: Ending,
    calls: usize,
    deepest: usize,
    /// It counts calls, returns, and the moments between them.
    time: usize,
    frames: Frames,
    /// The numbers of the kept calls, by depth.
    levels: Vec<Vec<usize>>,
    kept_count: usize,
    kept_and_open: Vec<Kept>,
    /// For each function and each of its values: whether it takes too long to show.
    large: Vec<Vec<bool>>,
    /// For each function and value: the least and the most in a call that returned without calling.
    base_cases: BTreeMap<(usize, usize), (i128, i128)>,
    revealed: BTreeSet<usize>,
    repeats: Repeats,
    alike: Alike,
    output: Output,
    pictures: Pictures,
    /// The cells of each value of the kept call that was last observed. A second look has none.
    last_tables: Vec<Cells>,
}

impl Recorder {
    pub fn new() -> Self {
        let mode = env::var("COACH_MODE").unwrap_or_default();
        let mode = match mode.parse() {
            Ok(millis) => Mode::Look(Instant::now() + Duration::from_millis(millis)),
            Err(_) if mode == "page" => Mode::Page,
            Err(_) => Mode::Text,
        };
        Self {
            mode,
            file: env::var_os("COACH_LOG").and_then(|path| File::create(path).ok()),
            log: String::new(),
            ending: Ending::Running,
            calls: 0,
            deepest: 0,
            time: 0,
            frames: Frames::default(),
            levels: Vec::new(),
            kept_count: 0,
            kept_and_open: Vec::new(),
            large: Vec::new(),
            base_cases: BTreeMap::new(),
            revealed: BTreeSet::new(),
            repeats: Repeats::default(),
            alike: Alike::new(),
            output: Output::default(),
            pictures: Pictures::default(),
            last_tables: Vec::new(),
        }
    }

    /// Returns the call's depth.
    pub fn begin(
        &mut self,
        function: usize,
        instance: &str,
        site: Option<&Location>,
        values: &[Value],
    ) -> usize {
        let depth = self.frames.depth + 1;
        let is_kept = self.make_room(depth);
        self.calls += 1;
        if depth == 1 {
            self.output.start(values);
            self.pictures.start(values);
        }
        self.observe(values, self.calls, is_kept);

        let with_tables = is_kept || self.calls < self.mode.thorough_calls();
        let site = site.filter(|site| site.file() == "Main.rs");
        let frame = self.frames.push();
        frame.number = self.calls;
        frame.function = function;
        frame.time = self.time;
        frame.line = site.map_or(0, Location::line);
        frame.column = site.map_or(0, Location::column);
        frame.values.resize_with(values.len(), Shown::default);
        let large = large_flags(&mut self.large, function, values.len());
        for (index, value) in values.iter().enumerate() {
            value.show(&mut frame.values[index], with_tables, &mut large[index]);
        }

        let mut is_repeat = false;
        match self.mode {
            Mode::Look(_) => self.alike.add(frame, values, self.output.bytes),
            _ => is_repeat = self.repeats.is_repeat(frame, instance),
        }
        if is_kept {
            frame.write(if is_repeat { "again" } else { "call" }, &mut self.log);
            self.keep(depth);
        }

        // An abort or a stack overflow can come before the next timed save.
        let is_new_depth = depth > self.deepest && depth.is_power_of_two();
        self.deepest = self.deepest.max(depth);
        if is_new_depth || self.calls.is_power_of_two() {
            self.save();
        }
        if depth == LOOK_DEPTH && matches!(self.mode, Mode::Look(_)) {
            process::exit(0);
        }
        depth
    }

    /// Whether `end` has any use for the values of the call at this depth.
    pub fn looks_at_end(&self, depth: usize) -> bool {
        self.is_kept(depth) || self.output.has_buffers()
    }

    /// `values` is empty if they cannot be seen or are of no use, and otherwise ends with its result.
    pub fn end(&mut self, depth: usize, values: &[Value]) {
        if depth == 0 {
            return;
        }
        self.frames.depth = depth;
        self.note_base_case();
        let is_kept = self.is_kept(depth);
        let kept = if is_kept { self.kept_and_open.pop() } else { None };
        let (result, arguments) = values.split_last().unwrap_or((&Value::NOTHING, &[]));
        self.observe(arguments, 0, is_kept);
        if let Some(kept) = kept {
            let mut shown = Shown::default();
            result.show(&mut shown, true, &mut false);
            let below = self.calls - kept.number;
            let _ = write!(self.log, "end\t{}\t{}\t{below}\t{shown}", kept.number, self.time);
            self.write_leaves(&kept, arguments);
            self.log.push('\n');
        }
        self.frames.depth = depth - 1;
    }

    pub fn wrote(&mut self, writer: &str, line: u32, text: &[u8]) {
        self.time += 1;
        let source = Source { line, ..self.source() };
        self.output.add("write", writer, source, text, &mut self.log);
    }

    pub fn reveal(&mut self, function: usize) {
        if self.revealed.insert(function) {
            let _ = writeln!(self.log, "revealed\t{function}");
            self.save();
        }
    }

    pub fn tick(&mut self) {
        self.save();
        if matches!(self.mode, Mode::Look(deadline) if Instant::now() >= deadline) {
            process::exit(0);
        }
    }

    pub fn leave_main(&mut self) {
        if self.frames.depth == 0 {
            self.finish(Ending::Returned);
        }
    }

    /// Saves for the last time, so that the unwinding of a panic does not look like returns.
    pub fn finish(&mut self, ending: Ending) {
        self.ending = ending;
        self.save();
        self.file = None;
    }

    /// Sees what the call on top has done to its values, at a moment of its own.
    fn observe(&mut self, values: &[Value], beginning_call: usize, is_kept: bool) {
        self.time += 1;
        let source = self.source();
        self.output.observe(values, source, &mut self.log);
        if is_kept && !matches!(self.mode, Mode::Look(_)) {
            self.last_tables.resize(values.len(), Cells::new());
            for (value, last) in values.iter().zip(&mut self.last_tables) {
                *last = pictures::cells(value, last);
            }
        }
        if is_kept && self.mode == Mode::Page {
            let tables = &self.last_tables;
            self.pictures.observe(values, tables, beginning_call, self.time, &mut self.log);
        }
        self.time += 1;
    }

    fn is_kept(&self, depth: usize) -> bool {
        self.kept_and_open.last().is_some_and(|kept| kept.depth == depth)
    }

    fn source(&self) -> Source {
        let call = match self.frames.at(self.frames.depth) {
            Some(frame) => frame.number,
            None if self.frames.depth == 0 => 0,
            None => usize::MAX,
        };
        Source { time: self.time, call, line: 0 }
    }

    /// Once there are enough, a call can only take the place of a deeper one.
    fn make_room(&mut self, depth: usize) -> bool {
        if self.kept_count < self.mode.kept() {
            self.kept_count += 1;
            return true;
        }
        if depth >= self.levels.len() {
            return false;
        }
        if let Some(number) = self.levels.last_mut().and_then(Vec::pop) {
            let _ = writeln!(self.log, "drop\t{number}");
        }
        if self.levels.last().is_some_and(Vec::is_empty) {
            self.levels.pop();
        }
        true
    }

    fn keep(&mut self, depth: usize) {
        self.levels.resize_with(self.levels.len().max(depth), Vec::new);
        self.levels[depth - 1].push(self.calls);
        let tables = if depth <= LEAVES_DEPTH { self.last_tables.clone() } else { Vec::new() };
        self.kept_and_open.push(Kept { number: self.calls, depth, tables });
    }

    /// For each lent value that the call changed: its index, and the text to follow its name.
    fn write_leaves(&mut self, kept: &Kept, values: &[Value]) {
        let Some(frame) = self.frames.at(kept.depth) else { return };
        let large = large_flags(&mut self.large, frame.function, values.len());
        for (index, (value, table)) in values.iter().zip(&kept.tables).enumerate() {
            let Some(before) = frame.values.get(index) else { continue };
            if !value.is_lent {
                continue;
            }
            let mut after = Shown::default();
            value.show(&mut after, true, &mut large[index]);
            let text = after.to_string();
            let mut changes = Vec::new();
            if after.is_table && !after.is_whole {
                changes = pictures::changes(value, table, &self.last_tables[index]);
                if changes.is_empty() && after.number != before.number {
                    changes.push(format!(" with {} items", after.number.unwrap_or(0)));
                }
            } else if text != before.to_string() && !text.is_empty() {
                changes.push(format!("={text}"));
            }
            for change in changes {
                let _ = write!(self.log, "\t{index}\t{change}");
            }
        }
    }

    fn note_base_case(&mut self) {
        let Mode::Look(_) = self.mode else { return };
        let Some(frame) = self.frames.at(self.frames.depth) else { return };
        if frame.number != self.calls {
            return;
        }
        for (index, value) in frame.values.iter().enumerate() {
            let Some(number) = value.number else { continue };
            let range = self.base_cases.entry((frame.function, index)).or_insert((number, number));
            *range = (range.0.min(number), range.1.max(number));
        }
    }

    fn save(&mut self) {
        let Self { log, ending, calls, deepest, frames, repeats, pictures, .. } = self;
        let _ = write!(log, "state\t{ending:?}\t{calls}\t{deepest}\t{}", frames.depth);
        let _ = write!(log, "\t{}\t{}", repeats.count, repeats.is_exact());
        let _ = writeln!(log, "\t{}", pictures.are_cut());
        for ((function, index), (least, most)) in &self.base_cases {
            let _ = writeln!(log, "base\t{function}\t{index}\t{least}\t{most}");
        }
        self.alike.write(log);
        self.frames.write(log);
        log.push_str("saved\n");
        if let Some(file) = &mut self.file {
            let _ = io::Write::write_all(file, log.as_bytes());
        }
        log.clear();
    }
}

fn large_flags(all: &mut Vec<Vec<bool>>, function: usize, count: usize) -> &mut [bool] {
    if all.len() <= function {
        all.resize(function + 1, Vec::new());
    }
    if all[function].len() < count {
        all[function].resize(count, false);
    }
    &mut all[function]
}
