//! Notices when an attempt or its problem has changed.
//! It polls, since some drives send no file events.

use crate::terminal::note;
use judge_tests::base::{text, Error, Result};
use judge_tests::problem::Problem;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const INTERVAL: Duration = Duration::from_millis(100);
const MOST_JUDGINGS: usize = 3;

type Stamp = (PathBuf, Option<(SystemTime, u64)>);

fn stamp(path: PathBuf) -> Stamp {
    let details = path.metadata().and_then(|file| Ok((file.modified()?, file.len())));
    (path, details.ok())
}

fn stamps(problem: &Problem) -> Vec<Stamp> {
    problem.judged_files().into_iter().map(stamp).collect()
}

/// Calls `judge` again if a case, or another file of the problem, changed while it ran.
/// So `judge` must read the limits and the edition itself, each time.
pub fn on_current_files<T>(problem: &Problem, mut judge: impl FnMut() -> Result<T>) -> Result<T> {
    for _ in 0..MOST_JUDGINGS {
        let before = stamps(problem);
        let result = judge();
        if stamps(problem) == before {
            return result;
        }
        note(&format!("note: the files of {} have changed, so it is judged again\n", problem.id));
    }
    let cause = format!("the files of {} keep changing while it is judged", problem.id);
    Err(Error::new(cause, "stop what writes to them, and judge again"))
}

#[derive(Clone, PartialEq)]
struct Files {
    problem: Vec<Stamp>,
    attempt: Stamp,
    /// The attempt's text, for drives whose times are too coarse to tell two saves apart.
    text: String,
}

impl Files {
    fn of(problem: &Problem, attempt: &Path) -> Self {
        let text = text::read(attempt).unwrap_or_default();
        Self { problem: stamps(problem), attempt: stamp(attempt.into()), text }
    }
}

pub struct Watch<'a> {
    problem: &'a Problem,
    attempt: &'a Path,
    reported: Files,
    latest: Files,
    polls_unchanged: u32,
}

impl<'a> Watch<'a> {
    pub fn new(problem: &'a Problem, attempt: &'a Path) -> Self {
        let state = Files::of(problem, attempt);
        Self { problem, attempt, reported: state.clone(), latest: state, polls_unchanged: 0 }
    }

    /// Remembers the present state of the problem's files, so that only a later change starts
    /// another judging.
    pub fn mark_problem_as_judged(&mut self) {
        self.reported.problem = stamps(self.problem);
    }

    /// True once for each save, when the files have settled. Call it every [`INTERVAL`].
    pub fn was_saved(&mut self) -> bool {
        let state = Files::of(self.problem, self.attempt);
        self.polls_unchanged = if state == self.latest { self.polls_unchanged + 1 } else { 0 };
        self.latest = state;
        // A file that is missing or empty is most likely in the middle of being saved.
        let needed = if self.latest.text.is_empty() { 10 } else { 1 };
        let is_saved = self.polls_unchanged >= needed && self.latest != self.reported;
        if is_saved {
            self.reported = self.latest.clone();
        }
        is_saved
    }
}
