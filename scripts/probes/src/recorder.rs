//! Decides what is recorded at each call, return and end.

use crate::events::{
    CallStart, Ending, Event, Observation, Purpose, Return, Site, Totals, Written,
};
use crate::events::{Value, LOG_VARIABLE, PURPOSE_VARIABLE, RERUN_DEPTH};
use crate::frames::{Choice, Frames, Keeper};
use crate::log::Log;
use crate::probe::SlotView;
use crate::repeats::Counter;
use crate::snapshots::Snapshots;
use crate::text::mix;
use crate::{values, FunctionInfo};
use std::time::{Duration, Instant};
use std::{env, process};

/// After this many calls, tables are read only in the calls that are kept.
const THOROUGH_CALLS: usize = 200_000;
/// The most output that is recorded. Each write counts as `BYTES_OF_A_PIECE` bytes longer.
const MOST_OUTPUT: usize = 512 * 1024;
const BYTES_OF_A_PIECE: usize = 20;

pub struct Recorder {
    log: Log,
    deadline: Option<Instant>,
    calls: usize,
    deepest: usize,
    frames: Frames,
    keeper: Keeper,
    /// The numbers of the open calls that are kept, which are the outermost ones.
    kept: Vec<usize>,
    /// How many of the open calls began with snapshots. Those are the outermost ones.
    followed: usize,
    snapshots: Snapshots,
    counter: Counter,
    /// The bytes written so far. The count goes on past `MOST_OUTPUT`.
    output: usize,
    /// The first bytes of a character whose rest has not been written yet.
    unfinished: Vec<u8>,
    panic_depth: Option<usize>,
}

impl Recorder {
    pub fn new() -> Self {
        let purpose = Purpose::from_word(&env::var(PURPOSE_VARIABLE).unwrap_or_default());
        let deadline = match purpose {
            Purpose::Rerun(millis) => Some(Instant::now() + Duration::from_millis(millis)),
            _ => None,
        };
        Self {
            log: Log::create(env::var_os(LOG_VARIABLE).unwrap_or_default().as_ref()),
            deadline,
            calls: 0,
            deepest: 0,
            frames: Frames::default(),
            keeper: Keeper::new(purpose.kept_calls()),
            kept: Vec::new(),
            followed: 0,
            snapshots: Snapshots::new(purpose),
            counter: Counter::new(),
            output: 0,
            unfinished: Vec::new(),
            panic_depth: None,
        }
    }

    /// Records the start of a call. Returns its depth, or 0 if it is not recorded.
    pub fn begin(
        &mut self,
        function: &FunctionInfo,
        site: Option<Site>,
        slots: &[SlotView],
    ) -> usize {
        if self.panic_depth.is_some() {
            return 0;
        }
        let depth = self.frames.depth + 1;
        self.calls += 1;
        let choice = self.keeper.choose(self.calls, depth);
        let is_kept = choice != Choice::Skip;
        let is_thorough = is_kept || self.calls < THOROUGH_CALLS;

        let call = self.frames.push();
        call.number = self.calls;
        call.function = function.index;
        call.site = site;
        call.values.resize(slots.len(), Value::default());
        for (slot, value) in slots.iter().zip(&mut call.values) {
            values::note(&slot.view, is_thorough, value);
        }

        let was_read = is_thorough || call.values.iter().all(|value| !value.is_cut);
        let instance = function.instance.filter(|_| was_read);
        let context = instance.map(|name| mix(name.as_ptr() as u64, function.index as u64));
        call.is_repeat = self.counter.add(call, slots, context);

        if is_kept {
            if let Choice::Replace(number) = choice {
                self.log.add(&Event::Dropped(number));
            }
            let is_followed = self.followed == depth - 1 && self.snapshots.can_begin();
            self.followed += usize::from(is_followed);
            let snapshots = is_followed.then(|| self.snapshots.take(slots, &mut self.log));
            self.log.add(&Event::CallStart(CallStart { call: call.clone(), snapshots }));
            self.kept.push(self.calls);
        }
        self.after_begin(depth);
        depth
    }

    fn after_begin(&mut self, depth: usize) {
        // Save now and then by count too, since a crash can come before the next timed save.
        let is_new_depth = depth > self.deepest && depth.is_power_of_two();
        self.deepest = self.deepest.max(depth);
        if is_new_depth || self.calls.is_power_of_two() {
            self.save();
        }
        if depth == RERUN_DEPTH && self.deadline.is_some() {
            self.stop();
        }
    }

    fn is_followed(&self, depth: usize) -> bool {
        (1..=self.followed).contains(&depth) && self.snapshots.can_go_on()
    }

    pub fn before_slicing(&mut self, slots: &[SlotView]) {
        if self.is_followed(self.frames.depth) {
            let observation = self.observation(slots);
            self.log.add(&Event::Slicing(observation));
        }
    }

    pub fn is_kept(&self, depth: usize) -> bool {
        depth <= self.kept.len()
    }

    /// Records a return. `mutable` holds the call's `&mut`s, or is `None` if they cannot
    /// be read again.
    pub fn end(&mut self, depth: usize, result: &SlotView, mutable: Option<&[SlotView]>) {
        self.frames.depth = depth - 1;
        while self.kept.len() >= depth && self.panic_depth.is_none() {
            let mutable = mutable.filter(|_| self.is_followed(depth));
            let snapshots = mutable.map(|slots| self.snapshots.take(slots, &mut self.log));
            let below = self.calls - self.kept.pop().unwrap_or_default();
            let mut event = Return { below, result: Value::default(), snapshots };
            values::note(&result.view, true, &mut event.result);
            self.log.add(&Event::Return(event));
            self.followed = self.followed.min(depth - 1);
        }
    }

    pub fn wrote(&mut self, writer: &str, line: u32, bytes: &[u8]) {
        let had_room = self.output <= MOST_OUTPUT;
        self.output += BYTES_OF_A_PIECE + bytes.len();
        if self.output <= MOST_OUTPUT {
            let call = match self.frames.at(self.frames.depth) {
                Some(frame) => frame.number,
                None if self.frames.depth == 0 => 0,
                // In a very deep recursion the running call's frame is no longer stored, so the
                // latest call's number is used.
                None => self.calls,
            };
            self.unfinished.extend_from_slice(bytes);
            let whole = match std::str::from_utf8(&self.unfinished) {
                Err(error) if error.error_len().is_none() => error.valid_up_to(),
                _ => self.unfinished.len(),
            };
            let (line, text) =
                (line as usize, String::from_utf8_lossy(&self.unfinished[..whole]).into());
            self.unfinished.drain(..whole);
            self.log.add(&Event::Written(Written { call, writer: writer.into(), line, text }));
        } else if had_room {
            self.log.add(&Event::OutputCut(self.calls));
        }
    }

    pub fn found_recursive(&mut self, function: usize) {
        self.log.add(&Event::FoundRecursive(function));
        self.save();
    }

    pub fn tick(&mut self) {
        self.save();
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.stop();
        }
    }

    pub fn panic(&mut self) {
        if self.panic_depth.is_none() {
            self.save();
            self.panic_depth = Some(self.frames.depth);
        }
    }

    /// Records the slots of the call that panicked. Its callers' slots may have changed since.
    pub fn unwind(&mut self, slots: &[SlotView]) {
        if self.panic_depth == Some(self.frames.depth) {
            let observation = self.observation(slots);
            self.log.add(&Event::FinalObservation(observation));
        }
    }

    pub fn exit(&mut self, slots: &[SlotView]) {
        let observation = self.observation(slots);
        self.log.add(&Event::FinalObservation(observation));
        self.finish(Ending::Exited);
    }

    pub fn leave_main(&mut self) {
        if self.panic_depth.is_some() {
            self.finish(Ending::Panicked);
        } else if self.frames.depth == 0 {
            self.finish(Ending::Returned);
        }
    }

    /// Ends the log after a probe has panicked, without the `End` event that marks a whole log.
    pub fn give_up(&mut self) {
        self.log.close();
    }

    fn observation(&mut self, slots: &[SlotView]) -> Observation {
        Observation { calls: self.calls, snapshots: self.snapshots.take(slots, &mut self.log) }
    }

    fn stop(&mut self) {
        self.finish(Ending::Stopped);
        process::exit(0);
    }

    fn finish(&mut self, ending: Ending) {
        self.save();
        let ending = if self.panic_depth.is_some() { Ending::Panicked } else { ending };
        self.log.add(&Event::End(ending));
        self.log.close();
    }

    /// Saves the log. After a panic the totals are frozen, so that unwinding does not
    /// look like returns.
    fn save(&mut self) {
        if self.panic_depth.is_none() {
            self.log.add(&Event::Totals(Totals {
                calls: self.calls,
                deepest: self.deepest,
                depth: self.frames.depth,
                open: self.frames.ends(),
                repeats: self.counter.repeats.clone(),
            }));
        }
        self.log.save();
    }
}
