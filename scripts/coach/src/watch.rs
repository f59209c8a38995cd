//! Notices when an attempt or its problem has changed. It polls, since some drives send no file events.

use judge_tests::{text, Problem};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const INTERVAL: Duration = Duration::from_millis(100);

/// The text is there for drives whose times are too coarse to tell two saves apart.
#[derive(Clone, PartialEq)]
struct State {
    files: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
    text: String,
}

impl State {
    fn of(problem: &Problem, attempt: &Path) -> Self {
        let stamp = |path: PathBuf| {
            let stamp = path.metadata().and_then(|file| Ok((file.modified()?, file.len())));
            (path, stamp.ok())
        };
        let files = problem.judged_files().into_iter().chain([attempt.into()]).map(stamp).collect();
        Self { files, text: text::read(attempt).unwrap_or_default() }
    }
}

pub struct Watch<'a> {
    problem: &'a Problem,
    attempt: &'a Path,
    reported: State,
    latest: State,
    polls_unchanged: u32,
}

impl<'a> Watch<'a> {
    pub fn new(problem: &'a Problem, attempt: &'a Path) -> Self {
        let state = State::of(problem, attempt);
        Self { problem, attempt, reported: state.clone(), latest: state, polls_unchanged: 0 }
    }

    /// An input that judging has just saved is no reason to judge again.
    pub fn pass_over_new_files(&mut self) {
        let mut files = State::of(self.problem, self.attempt).files;
        for file in &mut files {
            if let Some(known) = self.reported.files.iter().find(|known| known.0 == file.0) {
                file.clone_from(known);
            }
        }
        self.reported.files = files;
    }

    /// Call it every [`INTERVAL`]. It is true once for each save, when the files have settled.
    pub fn was_saved(&mut self) -> bool {
        let state = State::of(self.problem, self.attempt);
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
