//! What a new source holds, and whether a source is still as it started.

use judge_tests::base::{text, Result};
use judge_tests::problem::Problem;
use std::path::{Path, PathBuf};

const STARTER: &str = include_str!("../templates/starter.rs");
/// The starter of format version 1, which users' untouched files may still hold.
const FIRST_STARTER: &str = include_str!("../templates/starter-v1.rs");
pub const TEMPLATE: &str = "template.rs";
/// The user's template may change, so a source that starts from it gets a copy in this folder.
const COPIES: &str = ".starters";

pub fn text(problem_dir: &Path) -> Result<String> {
    let template = problem_dir.with_file_name(TEMPLATE);
    if template.symlink_metadata().is_err() {
        return Ok(STARTER.into());
    }
    text::read(&template)
}

pub fn remember(problem_dir: &Path, source: &Path, start: &str) -> Result<()> {
    if start == STARTER {
        return Ok(());
    }
    text::replace(&copy_of(problem_dir, source), start)
}

pub fn is_untouched(problem: &Problem, source: &Path) -> bool {
    let Ok(text) = text::read(source) else { return false };
    let is_its_start = text::read(&copy_of(&problem.dir, source)).is_ok_and(|start| start == text);
    text == STARTER || text == FIRST_STARTER || is_its_start
}

fn copy_of(problem_dir: &Path, source: &Path) -> PathBuf {
    problem_dir.join(COPIES).join(source.file_name().unwrap_or_default())
}
