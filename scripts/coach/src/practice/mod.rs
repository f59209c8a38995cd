//! A round of practice: one attempt, judged on every save, with keys to look closer at it.

mod inspect;
mod judged;
mod keys;
pub mod lesson;
mod round;
mod screen;

pub use keys::typed_lines;
pub use round::{Leaving, Round};

use crate::course;
use crate::progress_line::case_by_case;
use crate::statement::Statement;
use crate::terminal::say;
use crate::workspace::Workspace;
use judge_tests::show::shown;
use judge_tests::{report, Problem, Result, Submission};
use judged::Judged;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Attempt {
    pub workspace: Workspace,
    pub problem: Problem,
    pub file: PathBuf,
}

impl Attempt {
    pub fn task(&self) -> Result<String> {
        let task = Statement::read(&self.problem)?.task(&self.problem);
        Ok(format!("{task}\nyour attempt: {}\n", shown(&self.file)))
    }

    pub fn judge(&self) -> Result<Judged> {
        let builder = self.workspace.builder()?;
        let submission = Submission::rust(&self.problem, self.file.clone())?;
        say(&report::heading(&submission));
        let judgement = course::judge(&self.problem, &self.file, &builder, case_by_case())?;
        Ok(Judged { attempt: self.clone(), limits: submission.limits, judgement, builder })
    }
}
