//! The ladder, and how far up it the learner is. That comes from judging the latest attempt, and
//! the cache remembers it by content, so there is no record to lose or to go stale.

use crate::attempts;
use crate::workspace::Workspace;
use judge_tests::{Builder, Context, Judgement, Key, Origin, Problem};
use judge_tests::{Result, Submission, Usage, Verdict};
use std::path::Path;
use std::{env, fs};

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Progress {
    NotStarted,
    Tried,
    Solved,
}

/// Problems by their steps, and then the user's own by number.
pub fn ladder(workspace: &Workspace) -> Result<Vec<Problem>> {
    let mut problems = workspace.all()?;
    problems.sort_by_cached_key(|problem| problem.step().ok().flatten().unwrap_or(u64::MAX));
    Ok(problems)
}

pub fn progress(problem: &Problem, builder: &Builder) -> Result<Progress> {
    let Some(attempt) = attempts::edited(problem)?.into_iter().next() else {
        return Ok(Progress::NotStarted);
    };
    let key = ingredients(problem, &attempt, builder)?;
    let is_known = |progress: &Progress| builder.cache.find(Key::of((key, progress))).is_some();
    match [Progress::Solved, Progress::Tried].into_iter().find(is_known) {
        Some(progress) => Ok(progress),
        None => Ok(Progress::of(&judge(problem, &attempt, builder, |_, _, _| {})?)),
    }
}

/// The first problem that is not solved, looking on from `after` and then from the start.
pub fn next_unsolved(workspace: &Workspace, after: Option<&Problem>) -> Result<Option<Problem>> {
    let (mut ladder, builder) = (ladder(workspace)?, workspace.builder()?);
    let place = ladder.iter().position(|problem| Some(problem.id) == after.map(|after| after.id));
    ladder.rotate_left(place.map_or(0, |place| place + 1));
    Ok(ladder
        .into_iter()
        .find(|problem| progress(problem, &builder).ok() != Some(Progress::Solved)))
}

/// Judges an attempt, and remembers how it went.
pub fn judge(
    problem: &Problem,
    attempt: &Path,
    builder: &Builder,
    on_case: impl FnMut(&Origin, Verdict, Usage),
) -> Result<Judgement> {
    let before = ingredients(problem, attempt, builder).ok();
    let judgement = Submission::rust(problem, attempt.into())?.judge(builder, on_case)?;
    if let Some(key) =
        ingredients(problem, attempt, builder).ok().filter(|&key| Some(key) == before)
    {
        let key = Key::of((key, Progress::of(&judgement)));
        builder.cache.entry(key, |path| fs::write(path, "").cannot("write", path))?;
    }
    Ok(judgement)
}

impl Progress {
    fn of(judgement: &Judgement) -> Self {
        match judgement.verdict() {
            Verdict::Ac => Self::Solved,
            _ => Self::Tried,
        }
    }
}

/// All that a verdict comes from: the attempt, the problem, the compiler, and this very judge.
fn ingredients(problem: &Problem, attempt: &Path, builder: &Builder) -> Result<Key> {
    let judge = env::current_exe().and_then(fs::metadata).and_then(|file| file.modified()).ok();
    let mut key = Key::of((judge, builder.compiler_version()?, Key::of_file(attempt)?));
    for file in problem.judged_files() {
        key = Key::of((key, file.strip_prefix(&problem.dir).ok(), Key::of_file(&file)?));
    }
    Ok(key)
}
