//! A problem's `hints.md`.

use crate::prose;
use judge_tests::base::show::shown;
use judge_tests::base::{text, Error, Result};
use judge_tests::problem::Problem;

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
