//! Brings what an earlier release wrote up to date. It changes no file that the user has edited.

use crate::terminal::note;
use crate::workspace::Workspace;
use crate::{attempts, starter};
use judge_tests::{text, Problem, Result};
use std::fs;
use std::path::Path;

/// Its alias is an array, which Cargo refuses to combine with the string at the root.
const VERSION_2_CONFIG: &str = include_str!("../templates/attempts-config-v2.toml");

/// A problem that was set aside under another name still has its attempts, so every folder counts.
pub fn all(workspace: &Workspace) {
    let problems = workspace.root.join("problems");
    let template = text::read(&problems.join(starter::TEMPLATE)).ok();
    for folder in fs::read_dir(problems).into_iter().flatten().flatten() {
        // A checkout that cannot be written to can still be judged.
        if let Err(error) =
            alias(&folder.path()).and_then(|()| starters(&folder.path(), template.as_deref()))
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

/// Version 4 kept no copy of the template. A source started from it if it is equal, and no older.
fn starters(problem_dir: &Path, start: Option<&str>) -> Result<()> {
    let Some(start) = start else { return Ok(()) };
    let Ok(problem) = Problem::at(problem_dir) else { return Ok(()) };
    let template = starter::template(problem_dir);
    if problem_dir.join(starter::COPIES).exists() {
        return Ok(());
    }
    let saved = |file: &Path| file.metadata().and_then(|file| file.modified()).ok();
    for source in problem.sources("attempts")?.into_iter().chain([problem.solution()]) {
        if saved(&source) >= saved(&template) && text::read(&source).is_ok_and(|text| text == start)
        {
            starter::remember(problem_dir, &source, start)?;
        }
    }
    Ok(())
}
