//! Notices when a file has been saved. It polls, since some drives send no file events.

use judge_tests::text;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const INTERVAL: Duration = Duration::from_millis(100);

/// The text is there for drives whose times are too coarse to tell two saves apart.
#[derive(Clone, PartialEq)]
struct State {
    modified: Option<SystemTime>,
    text: String,
}

impl State {
    fn of(path: &Path) -> Self {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        Self { modified, text: text::read(path).unwrap_or_default() }
    }
}

pub struct Watch {
    path: PathBuf,
    reported: State,
    latest: State,
    polls_unchanged: u32,
}

impl Watch {
    pub fn new(path: &Path) -> Self {
        let state = State::of(path);
        Self { path: path.into(), reported: state.clone(), latest: state, polls_unchanged: 0 }
    }

    /// Call it every [`INTERVAL`]. It is true once for each save, when the file has settled.
    pub fn was_saved(&mut self) -> bool {
        let state = State::of(&self.path);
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
