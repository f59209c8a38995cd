//! A problem's usual mistakes: the entries of `mistakes.md`, and the files in `mistakes/`.

mod entries;

use crate::base::show::{file_name, shown};
use crate::base::{Error, Result};
use crate::problem::Problem;
use crate::program::Bundle;
use crate::verdict::Verdict;
use std::path::Path;

/// Files of format versions 3 to 5 may have a line that starts with this. It is not for learners.
const CAUSE: &str = "Cause shown: ";

pub struct Mistake {
    pub name: String,
    pub verdict: Verdict,
    /// The title and the question are shown to the learner. The question may be empty.
    pub title: String,
    pub question: String,
    pub bundle: Bundle,
    /// True for an entry of `mistakes.md`, and false for a file in `mistakes/`.
    pub is_edit: bool,
}

#[derive(Default)]
pub struct Mistakes {
    pub all: Vec<Mistake>,
    pub remark: Option<String>,
}

impl Mistakes {
    pub fn read(problem: &Problem) -> Result<Self> {
        let mut mistakes = match problem.optional("mistakes.md")? {
            Some(path) => entries::read(&path, problem)?,
            None => Self::default(),
        };
        for file in problem.sources("mistakes")? {
            mistakes.all.push(Mistake::of_file(problem, &file)?);
        }
        Ok(mistakes)
    }
}

impl Mistake {
    /// Reads a file of `mistakes/`. Its `//!` header gives the title, and then the question.
    fn of_file(problem: &Problem, file: &Path) -> Result<Self> {
        let verdict = named_verdict(file)?;
        let bundle = Bundle::read(problem, file)?;
        let header = bundle.text.lines().map_while(|line| line.strip_prefix("//!"));
        let header: Vec<_> = header.map(str::trim).collect();
        let mut paragraphs = paragraphs(&header).into_iter();
        Ok(Self {
            name: shown(file),
            verdict,
            title: paragraphs.next().unwrap_or(file_name(file)),
            question: paragraphs.next().filter(|text| text.contains('?')).unwrap_or_default(),
            is_edit: false,
            bundle,
        })
    }
}

fn paragraphs(lines: &[&str]) -> Vec<String> {
    let prose: Vec<_> =
        lines.iter().map(|line| line.trim()).filter(|l| !l.starts_with(CAUSE)).collect();
    let paragraphs = prose.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect()
}

fn named_verdict(file: &Path) -> Result<Verdict> {
    let prefix = |verdict: Verdict| verdict.code().to_lowercase() + "_";
    let name = file_name(file);
    let named = Verdict::FAILURES.into_iter().find(|&verdict| name.starts_with(&prefix(verdict)));
    named.ok_or_else(|| {
        let cause = format!("{} is not named for the verdict that it must get", shown(file));
        let prefixes = Verdict::FAILURES.map(prefix).join(" ");
        Error::new(cause, format!("start its name with one of {prefixes}"))
    })
}
