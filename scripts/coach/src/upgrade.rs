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

pub fn aliases(workspace: &Workspace) {
    in_every_folder(workspace, alias);
}

/// This may judge a source, so only the commands that show progress call it.
pub fn starters(workspace: &Workspace) {
    if let Ok(template) = text::read(&workspace.root.join("problems").join(starter::TEMPLATE)) {
        in_every_folder(workspace, |folder| mark_unstarted(workspace, folder, &template));
    }
}

/// Upgrades every folder in `problems/`, since one that was set aside still has its attempts.
fn in_every_folder(workspace: &Workspace, upgrade: impl Fn(&Path) -> Result<()>) {
    for folder in fs::read_dir(workspace.root.join("problems")).into_iter().flatten().flatten() {
        // A failed upgrade is only reported, so that a read-only checkout can still be judged.
        if let Err(error) = upgrade(&folder.path()) {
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
fn mark_unstarted(workspace: &Workspace, problem_dir: &Path, template: &str) -> Result<()> {
    let Ok(problem) = Problem::at(problem_dir) else { return Ok(()) };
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
