//! The calls that are open, with their values.

use crate::values::Shown;
use std::fmt::Write;

/// Every frame is held down to this depth. Below it, only the innermost are.
const DEPTH: usize = 10_000;
/// So many frames from each end of the stack go into the log.
const OUTERMOST: usize = 8;
const INNERMOST: usize = 64;

#[derive(Default)]
pub struct Frame {
    /// How many calls had begun when it began, itself included.
    pub number: usize,
    pub function: usize,
    pub depth: usize,
    pub time: usize,
    /// Where it was called from, or 0.
    pub line: u32,
    pub column: u32,
    pub values: Vec<Shown>,
}

impl Frame {
    /// One line of the log. `#` marks a number that is a length.
    pub fn write(&self, kind: &str, log: &mut String) {
        let Self { number, function, depth, time, line, column, values } = self;
        let _ = write!(log, "{kind}\t{number}\t{function}\t{depth}\t{time}\t{line}\t{column}");
        for shown in values {
            let _ = write!(log, "\t{shown}\t{}", if shown.is_table { "#" } else { "" });
            if let Some(number) = shown.number {
                let _ = write!(log, "{number}");
            }
        }
        log.push('\n');
    }
}

#[derive(Default)]
pub struct Frames {
    slots: Vec<Frame>,
    pub depth: usize,
}

impl Frames {
    fn slot(depth: usize) -> usize {
        if depth <= DEPTH {
            return depth - 1;
        }
        DEPTH + depth % INNERMOST
    }

    /// A frame one deeper, to be filled in. It keeps its old buffers.
    pub fn push(&mut self) -> &mut Frame {
        self.depth += 1;
        let slot = Self::slot(self.depth);
        if self.slots.len() <= slot {
            self.slots.resize_with(slot + 1, Frame::default);
        }
        self.slots[slot].depth = self.depth;
        &mut self.slots[slot]
    }

    /// `None` if a deeper call has taken its slot.
    pub fn at(&self, depth: usize) -> Option<&Frame> {
        if depth == 0 {
            return None;
        }
        self.slots.get(Self::slot(depth)).filter(|frame| frame.depth == depth)
    }

    pub fn write(&self, log: &mut String) {
        let outer = 1..=OUTERMOST.min(self.depth);
        let inner = OUTERMOST.max(self.depth.saturating_sub(INNERMOST)) + 1..=self.depth;
        for frame in outer.chain(inner).filter_map(|depth| self.at(depth)) {
            frame.write("open", log);
        }
    }
}
