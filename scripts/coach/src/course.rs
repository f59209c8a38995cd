//! The ladder, and how far up it the learner is. That comes from judging the learner's files, and
//! the cache remembers it by content, so there is no record to lose or to go stale.

use crate::attempts;
use crate::terminal::note;
use crate::workspace::Workspace;
use judge_tests::show::shown;
use judge_tests::{text, Builder, Judgement, Key, Origin, Problem};
use judge_tests::{Result, Submission, Usage, Verdict};
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Clone, Copy, PartialEq)]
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

/// A problem is solved while any of the learner's files for it gets AC.
pub fn progress(problem: &Problem, builder: &Builder) -> Result<Progress> {
    let mut progress = Progress::NotStarted;
    for file in own_files(problem)? {
        if is_accepted(problem, &file, builder)? {
            return Ok(Progress::Solved);
        }
        progress = Progress::Tried;
    }
    Ok(progress)
}

/// The first problem that is not solved, looking on from `after` and then from the start.
pub fn next_unsolved(workspace: &Workspace, after: Option<&Problem>) -> Result<Option<Problem>> {
    let builder = workspace.builder()?;
    let mut ladder = ladder(workspace)?;
    if let Some(place) = ladder.iter().position(|p| after.is_some_and(|after| after.id == p.id)) {
        ladder.rotate_left(place + 1);
    }
    for problem in ladder {
        let progress = progress(&problem, &builder);
        builder.check_interrupt()?;
        if progress.ok() != Some(Progress::Solved) {
            return Ok(Some(problem));
        }
    }
    Ok(None)
}

/// Judges one of the learner's files, and remembers the verdict in place of any earlier one.
pub fn judge(
    problem: &Problem,
    file: &Path,
    builder: &Builder,
    on_case: impl FnMut(&Origin, Verdict, Usage),
) -> Result<Judgement> {
    let before = ingredients(problem, file, builder).ok();
    let judgement = Submission::rust(problem, file.into())?.judge(builder, on_case)?;
    // A save in the middle of judging leaves it unclear which text the verdict is about.
    let after = ingredients(problem, file, builder).ok();
    if let Some(key) = after.filter(|&key| Some(key) == before) {
        let code = judgement.verdict().code();
        let record = builder.cache.written(|to| text::write(&mut code.as_bytes(), to))?;
        builder.cache.keep(key, &record.path)?;
    }
    Ok(judgement)
}

/// The edited attempts, and the solution of a problem that the user added.
fn own_files(problem: &Problem) -> Result<Vec<PathBuf>> {
    let mut files = attempts::edited(problem)?;
    let solution = problem.solution();
    if !problem.is_shipped()? && solution.exists() && !attempts::is_untouched(problem, &solution) {
        files.push(solution);
    }
    Ok(files)
}

fn is_accepted(problem: &Problem, file: &Path, builder: &Builder) -> Result<bool> {
    if let Some(record) = builder.cache.find(ingredients(problem, file, builder)?) {
        return Ok(text::read(&record.path)?.trim() == Verdict::Ac.code());
    }
    note(&format!("judging {} to see whether it is solved...\n", shown(file)));
    Ok(judge(problem, file, builder, |_, _, _| {})?.verdict() == Verdict::Ac)
}

/// All that a verdict comes from: the source, the problem, the compiler, and this very judge.
fn ingredients(problem: &Problem, source: &Path, builder: &Builder) -> Result<Key> {
    let judge = env::current_exe().and_then(fs::metadata).and_then(|file| file.modified()).ok();
    let mut key = Key::of((judge, builder.compiler_version()?, Key::of_file(source)?));
    for file in problem.judged_files() {
        key = Key::of((key, file.strip_prefix(&problem.dir).ok(), Key::of_file(&file)?));
    }
    Ok(key)
}
