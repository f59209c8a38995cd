//! A round of practice: one attempt, judged on every save, with keys to look closer at it.

mod input;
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
use crate::stress;
use crate::terminal::say;
use crate::workspace::Workspace;
use judge_tests::show::shown;
use judge_tests::{report, Cases, Judgement, Problem, Result, Submission};
use judged::Judged;
use std::path::PathBuf;
use std::time::Duration;

/// Before an AC, fresh inputs are tried for this long.
const FRESH_TIME: Duration = Duration::from_secs(1);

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
        let mut note = String::new();
        let judgement = course::judge(&self.problem, &self.file, &builder, || {
            let judgement =
                submission.judge_on(Cases::UntilOneFails, &builder, &mut case_by_case())?;
            let has = |name| self.problem.dir.join(name).exists();
            match judgement {
                Judgement::Accepted(accepted) if has("generator.rs") && has("reference.rs") => {
                    say("it passes the problem's own cases. Trying fresh inputs for a second...\n");
                    let stressed = stress::go_on(&submission, *accepted, FRESH_TIME, &builder)?;
                    note = stressed.note;
                    Ok(stressed.judgement)
                }
                _ => Ok(judgement),
            }
        })?;
        Ok(Judged { attempt: self.clone(), limits: submission.limits, judgement, note, builder })
    }
}
