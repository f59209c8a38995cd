//! A count of the cases that have passed, on one line of a terminal that is drawn over.

use crate::terminal::say;
use judge_tests::base::show::counted;
use judge_tests::judge::CaseResult;
use judge_tests::report;
use judge_tests::verdict::Verdict;
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(100);

/// A counter that is redrawn in place.
/// It shows nothing in a pipe, and clears its line when dropped.
pub struct ProgressLine {
    is_screen: bool,
    shown_at: Instant,
}

impl ProgressLine {
    pub fn start() -> Self {
        Self { is_screen: report::is_screen(), shown_at: Instant::now() }
    }

    pub fn show(&mut self, passed: usize) {
        if self.is_screen && self.shown_at.elapsed() > INTERVAL {
            self.shown_at = Instant::now();
            say(&format!("\r{} passed", counted(passed, "case")));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_screen {
            say("\r\x1b[K");
        }
    }
}

/// A callback for each case that ends: a terminal shows a count, and a pipe gets a row.
pub fn case_by_case() -> impl FnMut(&CaseResult) {
    let mut line = ProgressLine::start();
    let mut passed = 0;
    move |case| {
        if !line.is_screen {
            say(&report::case_row(case));
        } else if case.verdict == Verdict::Ac {
            passed += 1;
            line.show(passed);
        }
    }
}
