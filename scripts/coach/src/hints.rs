//! A problem's `hints.md`.

use crate::{prose, starter};
use judge_tests::show::{self, shown};
use judge_tests::{text, Error, Mistakes, Problem, Result};
use std::path::PathBuf;

/// At least one hint.
pub struct Hints(Vec<String>);

impl Hints {
    pub fn read(problem: &Problem) -> Result<Self> {
        let path = problem.dir.join("hints.md");
        let text = if path.exists() { format!("\n{}", text::read(&path)?) } else { String::new() };
        let hints: Vec<_> = text.split("\n## ").skip(1).map(|hint| hint.trim().into()).collect();
        if hints.is_empty() {
            let help = format!("write them in {}, each under a `## ` heading", shown(&path));
            return Err(Error::new(format!("{} has no hints", problem.id), help));
        }
        Ok(Self(hints))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn text(&self, level: usize) -> String {
        let mut lines = self.0[level - 1].lines();
        let heading = lines.next().unwrap_or_default();
        format!("hint {level} of {}: {heading}\n{}", self.count(), prose::plain(lines))
    }
}

/// The approach that the hints teach, if `hints.md` names one. Otherwise they teach `main.rs`.
pub fn approach(problem: &Problem) -> Option<PathBuf> {
    let hints = text::read(&problem.dir.join("hints.md")).ok()?;
    let is_named =
        |file: &PathBuf| hints.contains(&format!("approaches/{}", show::file_name(file)));
    problem.sources("approaches").ok()?.into_iter().find(is_named)
}

/// The solution that the hints teach. A problem that the user added may have none yet.
pub fn solution(problem: &Problem) -> Option<PathBuf> {
    let file = approach(problem).unwrap_or(problem.solution());
    Some(file).filter(|file| file.exists() && !starter::is_untouched(problem, file))
}

/// The same, if it came with the course, and the user has not put their own in its place.
pub fn solution_of_ours(problem: &Problem) -> Option<PathBuf> {
    let is_unchanged = Mistakes::read(problem).is_ok_and(|mistakes| mistakes.remark.is_none());
    let is_ours = problem.is_shipped().ok()? && (is_unchanged || approach(problem).is_some());
    solution(problem).filter(|_| is_ours)
}
