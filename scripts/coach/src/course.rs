//! The ladder, and how far up it the learner is. That comes from judging the learner's files, and
//! the cache remembers it by content, so there is no record to lose or to go stale.

use crate::terminal::note;
use crate::watch::on_current_files;
use crate::workspace::Workspace;
use crate::{attempts, starter};
use judge_tests::base::show::shown;
use judge_tests::base::{text, Key, Result};
use judge_tests::judge::{Judgement, Submission};
use judge_tests::problem::Problem;
use judge_tests::program::Builder;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Progress {
    NotStarted,
    Tried,
    /// AC, but some cases had no answer to compare with.
    SolvedUnchecked,
    Solved,
}

impl Progress {
    fn after(judgement: &Judgement) -> Self {
        match judgement {
            Judgement::Accepted(accepted) if accepted.unchecked > 0 => Self::SolvedUnchecked,
            Judgement::Accepted(_) => Self::Solved,
            _ => Self::Tried,
        }
    }
}

pub fn ladder(workspace: &Workspace) -> Result<Vec<Problem>> {
    let mut problems = workspace.all()?;
    problems.sort_by_cached_key(|problem| problem.step().ok().flatten().unwrap_or(u64::MAX));
    Ok(problems)
}

/// A problem is solved while any of the learner's files for it gets AC.
pub fn progress(problem: &Problem, builder: &Builder) -> Result<Progress> {
    let mut progress = Progress::NotStarted;
    for file in own_files(problem)? {
        progress = progress_of(problem, &file, builder)?;
        if progress > Progress::Tried {
            break;
        }
    }
    Ok(progress)
}

pub fn next_unsolved(workspace: &Workspace, after: Option<&Problem>) -> Result<Option<Problem>> {
    let builder = workspace.builder()?;
    let mut ladder = ladder(workspace)?;
    if let Some(place) = ladder.iter().position(|p| after.is_some_and(|after| after.id == p.id)) {
        ladder.rotate_left(place + 1);
    }
    for problem in ladder {
        let progress = progress(&problem, &builder);
        builder.check_interrupt()?;
        if progress.ok() <= Some(Progress::Tried) {
            return Ok(Some(problem));
        }
    }
    Ok(None)
}

pub fn remember(submission: &Submission, judgement: &Judgement, builder: &Builder) -> Result<()> {
    let word = format!("{:?}", Progress::after(judgement));
    let record = builder.cache.written(|to| text::write(&mut word.as_bytes(), to))?;
    builder.cache.store(key_of(submission, builder)?, &record.path).map(drop)
}

fn own_files(problem: &Problem) -> Result<Vec<PathBuf>> {
    let mut files = attempts::edited(problem)?;
    let solution = problem.solution();
    if !problem.manifest()?.is_shipped()
        && solution.exists()
        && !starter::is_untouched(problem, &solution)
    {
        files.push(solution);
    }
    Ok(files)
}

pub fn progress_of(problem: &Problem, file: &Path, builder: &Builder) -> Result<Progress> {
    let submission = &Submission::rust(problem, file)?;
    if let Some(record) = builder.cache.find(key_of(submission, builder)?) {
        let word = text::read(&record.path)?;
        let mut solved = [Progress::Solved, Progress::SolvedUnchecked].into_iter();
        return Ok(solved.find(|one| format!("{one:?}") == word.trim()).unwrap_or(Progress::Tried));
    }
    note(&format!("judging {} to see whether it is solved...\n", shown(file)));
    let (submission, judgement) = on_current_files(problem, || {
        let submission = Submission::rust(problem, file)?;
        submission.judge(builder).map(|judgement| (submission, judgement))
    })?;
    remember(&submission, &judgement, builder)?;
    Ok(Progress::after(&judgement))
}

/// The cache key of a verdict: the source, the problem, the compiler, and this build of the judge.
fn key_of(Submission { problem, candidate, .. }: &Submission, builder: &Builder) -> Result<Key> {
    let source = candidate.rust().map(|bundle| (&bundle.text, bundle.edition));
    let judge = env::current_exe().and_then(fs::metadata).and_then(|file| file.modified()).ok();
    let mut key = Key::of((judge, builder.compiler_version()?, source));
    for file in problem.judged_files() {
        key = Key::of((key, file.strip_prefix(&problem.dir).ok(), Key::of_file(&file)?));
    }
    Ok(key)
}
