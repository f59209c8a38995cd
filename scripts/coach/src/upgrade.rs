//! Brings what an earlier release wrote up to date. It changes no file that the user has edited.

use crate::course::{self, Progress};
use crate::terminal::note;
use crate::workspace::Workspace;
use crate::{attempts, starter};
use judge_tests::base::{text, Result};
use judge_tests::problem::Problem;
use std::fs;
use std::path::Path;

/// The old `attempts/.cargo/config.toml`. Cargo refuses to join its array with the root's string.
const VERSION_2_CONFIG: &str = include_str!("../templates/attempts-config-v2.toml");

/// Upgrades every folder in `problems/`, since one that was set aside still has its attempts.
pub fn all(workspace: &Workspace) {
    let problems = workspace.root.join("problems");
    let template = text::read(&problems.join(starter::TEMPLATE)).ok();
    for folder in fs::read_dir(problems).into_iter().flatten().flatten() {
        // A failed upgrade is only reported, so that a read-only checkout can still be judged.
        if let Err(error) = alias(&folder.path())
            .and_then(|()| starters(workspace, &folder.path(), template.as_deref()))
        {
            note(&format!("{error}\n"));
        }
    }
}

fn alias(problem_dir: &Path) -> Result<()> {
    let config = attempts::config_path(problem_dir);
    if text::read(&config).is_ok_and(|text| text == VERSION_2_CONFIG) {
        text::replace(&config, attempts::CONFIG)?;
    }
    Ok(())
}

/// Marks each source that still equals the user's template as not started, since format version 4
/// did not record that. A source that gets AC stays solved.
fn starters(workspace: &Workspace, problem_dir: &Path, template: Option<&str>) -> Result<()> {
    let (Some(template), Ok(problem)) = (template, Problem::at(problem_dir)) else { return Ok(()) };
    for source in problem.sources("attempts")?.into_iter().chain([problem.solution()]) {
        let is_equal = text::read(&source).is_ok_and(|text| text == template);
        if is_equal && !starter::is_untouched(&problem, &source) {
            let builder = workspace.builder()?;
            let progress = course::progress_of(&problem, &source, &builder);
            builder.check_interrupt()?;
            if progress.ok() <= Some(Progress::Tried) {
                starter::remember(problem_dir, &source, template)?;
            }
        }
    }
    Ok(())
}
