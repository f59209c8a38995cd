//! What a new source holds, and whether a source is still as it started.

use judge_tests::base::{text, Result};
use judge_tests::problem::Problem;
use std::path::{Path, PathBuf};

const STARTER: &str = include_str!("../templates/starter.rs");
/// The starter of an attempt on the ladder. It opens with the four questions of design.
const STEP_STARTER: &str =
    concat!(include_str!("../templates/design.txt"), include_str!("../templates/starter.rs"));
/// The starter of format version 1, which users' untouched files may still hold.
const FIRST_STARTER: &str = include_str!("../templates/starter-v1.rs");
pub const TEMPLATE: &str = "template.rs";
/// The folder that keeps the first text of each source that was made from `template.rs`.
/// The user may change that template later, so only the copy shows whether the source was edited.
const COPIES: &str = ".starters";

pub fn for_solution(problem_dir: &Path) -> Result<String> {
    template_or(STARTER, problem_dir)
}

pub fn for_attempt(problem: &Problem) -> Result<String> {
    template_or(if problem.step()?.is_some() { STEP_STARTER } else { STARTER }, &problem.dir)
}

fn template_or(starter: &str, problem_dir: &Path) -> Result<String> {
    let template = problem_dir.with_file_name(TEMPLATE);
    if template.symlink_metadata().is_err() {
        return Ok(starter.into());
    }
    text::read(&template)
}

pub fn remember(problem_dir: &Path, source: &Path, start: &str) -> Result<()> {
    if [STARTER, STEP_STARTER].contains(&start) {
        return Ok(());
    }
    text::replace(&copy_of(problem_dir, source), start)
}

pub fn is_untouched(problem: &Problem, source: &Path) -> bool {
    let Ok(text) = text::read(source) else { return false };
    let is_its_start = text::read(&copy_of(&problem.dir, source)).is_ok_and(|start| start == text);
    [STARTER, STEP_STARTER, FIRST_STARTER].contains(&text.as_str()) || is_its_start
}

fn copy_of(problem_dir: &Path, source: &Path) -> PathBuf {
    problem_dir.join(COPIES).join(source.file_name().unwrap_or_default())
}
