//! A round of practice: one attempt, judged on every save, with keys to look closer at it.

mod inspecting;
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
use crate::stress::{self, Stressed};
use crate::terminal::say;
use crate::watch::on_current_files;
use crate::workspace::Workspace;
use judge_tests::base::show::shown;
use judge_tests::base::Result;
use judge_tests::judge::{Judgement, Submission, Suite};
use judge_tests::problem::Problem;
use judge_tests::program::{Builder, Compiled};
use judge_tests::report;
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
        let (submission, mut stressed) = on_current_files(&self.problem, || {
            let submission = Submission::rust(&self.problem, &self.file)?;
            say(&report::heading(&submission));
            verdict_on(&submission, &builder).map(|stressed| (submission, stressed))
        })?;
        stressed.save_input(&self.problem);
        let Stressed { judgement, note, .. } = stressed;
        course::remember(&submission, &judgement, &builder)?;
        let Submission { candidate, limits, .. } = submission;
        Ok(Judged { attempt: self.clone(), candidate, limits, judgement, note, builder })
    }
}

fn verdict_on(submission: &Submission, builder: &Builder) -> Result<Stressed> {
    let program = match submission.compile_to_judge(builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => return Ok(Judgement::DoesNotCompile(error).into()),
    };
    let suite = Suite::of(submission.problem, builder)?;
    let can_generate = suite.maker.generator().is_ok() && suite.maker.reference().is_ok();
    let judgement = suite.verdict_on(&program, &mut case_by_case())?;
    match judgement {
        Judgement::Accepted(accepted) if can_generate => {
            say("it passes the problem's own cases. Trying fresh inputs for a second...\n");
            stress::on_small_inputs(&suite, &program, *accepted, FRESH_TIME)
        }
        _ => Ok(judgement.into()),
    }
}
