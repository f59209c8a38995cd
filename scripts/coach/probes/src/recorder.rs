//! Decides what is recorded at each call, return and end.

use crate::events::{End, Ending, Event, Kind, Maker, Progress, Purpose, Return, Site, Value};
use crate::events::{LOG_VARIABLE, LOOK_DEPTH, PURPOSE_VARIABLE};
use crate::frames::{Choice, Frames, Keeper};
use crate::log::Log;
use crate::objects::{Moment, Objects};
use crate::probe::Slot;
use crate::repeats::Counter;
use crate::text::mix;
use crate::{values, Function, Statics};
use std::time::{Duration, Instant};
use std::{env, process};

/// After so many calls, only those that are kept have their tables read.
const THOROUGH_CALLS: usize = 200_000;

pub struct Recorder {
    log: Log,
    /// When a second look must stop.
    deadline: Option<Instant>,
    calls: usize,
    deepest: usize,
    frames: Frames,
    keeper: Keeper,
    /// The numbers of the open calls that are kept, which are the outermost ones.
    kept: Vec<usize>,
    objects: Objects,
    counter: Counter,
    pub statics: Statics,
    /// After a panic at this depth, the open calls still show their slots as they are unwound.
    panic_depth: Option<usize>,
}

impl Recorder {
    pub fn new() -> Self {
        let purpose = Purpose::from_word(&env::var(PURPOSE_VARIABLE).unwrap_or_default());
        let deadline = match purpose {
            Purpose::Look(millis) => Some(Instant::now() + Duration::from_millis(millis)),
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
            objects: Objects::new(purpose),
            counter: Counter::new(deadline.is_some()),
            statics: |_| {},
            panic_depth: None,
        }
    }

    /// Returns the call's depth, or 0 if it is not recorded.
    pub fn begin(&mut self, function: &Function, site: Option<Site>, slots: &[Slot]) -> usize {
        if self.panic_depth.is_some() {
            return 0;
        }
        let caller = self.moment();
        let depth = caller.depth + 1;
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
            values::note(slot.view(), is_thorough, value);
        }
        let is_followed = (is_kept || depth == 1) && self.objects.follows(depth);
        if is_followed {
            self.objects.enter(caller, function.index, slots, &mut call.values, &mut self.log);
        }
        if !is_followed || !function.is_read_after {
            self.objects.miss_call();
        }

        let was_read = is_thorough || call.values.iter().all(|value| !value.is_cut);
        let mut context = function.instance.filter(|_| was_read).map(|name| name.as_ptr() as u64);
        // The output so far is state too, for a call that can add to it.
        if function.can_print || call.values.iter().any(|value| value.kind == Kind::Writer) {
            context = context.map(|context| mix(context, self.log.printed as u64));
        }
        let context = context.map(|context| mix(context, function.index as u64));
        call.is_repeat = self.counter.add(call, slots, context);

        if is_kept {
            if let Choice::Replace(number) = choice {
                self.log.add(&Event::Dropped(number));
            }
            self.log.add(&Event::Call(call.clone()));
            self.kept.push(self.calls);
        }
        self.after_begin(depth);
        depth
    }

    fn after_begin(&mut self, depth: usize) {
        // An abort or a stack overflow can come before the next timed save.
        let is_new_depth = depth > self.deepest && depth.is_power_of_two();
        self.deepest = self.deepest.max(depth);
        if is_new_depth || self.calls.is_power_of_two() {
            self.save();
        }
        if depth == LOOK_DEPTH && self.deadline.is_some() {
            self.stop();
        }
    }

    /// Whether the slots of the running call are of any use now.
    pub fn is_looking(&self) -> bool {
        let depth = self.frames.depth;
        if let Some(panic_depth) = self.panic_depth {
            return depth == panic_depth || depth <= self.kept.len().max(1);
        }
        depth <= self.kept.len().max(1) && self.objects.follows(depth)
    }

    /// The running call shows its slots.
    pub fn look(&mut self, slots: &[Slot]) {
        if self.panic_depth.is_none() {
            self.objects.look(self.moment(), slots, &mut self.log);
        } else {
            self.objects.look_more(self.moment(), slots, &mut self.log);
        }
    }

    /// Whether the result of the call at this depth is of any use.
    pub fn is_kept(&self, depth: usize) -> bool {
        depth <= self.kept.len()
    }

    pub fn end(&mut self, depth: usize, result: &Slot) {
        self.frames.depth = depth - 1;
        if self.panic_depth.is_some() {
            return;
        }
        self.objects.leave(depth);
        while self.kept.len() >= depth {
            let Some(number) = self.kept.pop() else { break };
            let mut event = Return { below: self.calls - number, result: Value::default() };
            values::note(result.view(), true, &mut event.result);
            self.log.add(&Event::Return(event));
        }
    }

    pub fn wrote(&mut self, writer: &str, line: u32, bytes: &[u8]) {
        let maker = Maker { call: self.moment().call, is_certain: true };
        self.log.add_output(maker, None, writer, Some(line as usize), bytes);
    }

    pub fn reveal(&mut self, function: usize) {
        self.log.add(&Event::Revealed(function));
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
            self.look_at_the_end(&[]);
            self.log.save();
        }
    }

    pub fn exit(&mut self, slots: &[Slot]) {
        self.look_at_the_end(slots);
        self.finish(Ending::Exited);
    }

    pub fn leave_main(&mut self) {
        if self.panic_depth.is_some() {
            self.finish(Ending::Panicked);
        } else if self.frames.depth == 0 {
            self.look_at_statics();
            self.finish(Ending::Returned);
        }
    }

    /// A probe has panicked, so the log ends here, without the event that would call it whole.
    pub fn give_up(&mut self) {
        self.log.close();
    }

    fn look_at_the_end(&mut self, slots: &[Slot]) {
        self.objects.look(self.moment(), slots, &mut self.log);
        self.look_at_statics();
    }

    fn look_at_statics(&mut self) {
        let moment = self.moment();
        (self.statics)(&mut |slots| self.objects.look_more(moment, slots, &mut self.log));
    }

    fn stop(&mut self) {
        self.finish(Ending::Stopped);
        process::exit(0);
    }

    fn finish(&mut self, ending: Ending) {
        self.save();
        let ending = if self.panic_depth.is_some() { Ending::Panicked } else { ending };
        self.log.add(&Event::End(End { ending, unseen: self.objects.unseen() }));
        self.log.close();
    }

    fn moment(&self) -> Moment {
        let depth = self.frames.depth;
        let call = match self.frames.at(depth) {
            Some(frame) => frame.number,
            None if depth == 0 => 0,
            // Its frame is lost. The latest call is it, or is below it.
            None => self.calls,
        };
        Moment { call, depth, is_kept: self.is_kept(depth) }
    }

    /// The counts stay as they were at a panic, so that the unwinding does not look like returns.
    fn save(&mut self) {
        if self.panic_depth.is_none() {
            self.log.add(&Event::Progress(Progress {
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
