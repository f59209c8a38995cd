//! The learner's own files: `attempts/1.rs`, `attempts/2.rs` and so on. None is ever rewritten.

use judge_tests::{text, Context, Problem, Result};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

const STARTER: &str = include_str!("../templates/starter.rs");
/// What an attempt from format version 1 holds until it is edited.
const FIRST_STARTER: &str = include_str!("../templates/starter-v1.rs");
const CONFIG: &str = include_str!("../templates/attempts-config.toml");
/// Its alias is an array, which Cargo refuses to combine with the string at the root.
const VERSION_2_CONFIG: &str = include_str!("../templates/attempts-config-v2.toml");

/// The attempt with the highest number, or a new one if there is none or `fresh` is set.
pub fn open(problem: &Problem, fresh: bool) -> Result<PathBuf> {
    let mut number = numbers(problem)?.into_iter().max().unwrap_or(0);
    if fresh || number == 0 {
        number += 1;
        let starter = starter(&problem.dir)?;
        while !text::create(&path(problem, number), starter.as_bytes())? {
            number += 1;
        }
    }
    list_in_manifest(problem, number)?;
    Ok(path(problem, number))
}

/// The attempts that the learner has edited, the latest first.
pub fn edited(problem: &Problem) -> Result<Vec<PathBuf>> {
    let latest_first = numbers(problem)?.into_iter().rev().map(|number| path(problem, number));
    Ok(latest_first.filter(|attempt| !is_untouched(problem, attempt)).collect())
}

/// What a new source holds, in the problem with this folder: the user's template, if there is one.
pub fn starter(problem_dir: &Path) -> Result<String> {
    let template = problem_dir.with_file_name("template.rs");
    if template.symlink_metadata().is_err() {
        return Ok(STARTER.into());
    }
    text::read(&template)
}

pub fn is_untouched(problem: &Problem, source: &Path) -> bool {
    let Ok(text) = text::read(source) else { return false };
    text == STARTER || text == FIRST_STARTER || starter(&problem.dir).is_ok_and(|own| own == text)
}

/// Replaces the alias that format version 2 wrote, unless the user has edited that file.
pub fn upgrade_alias(problem_dir: &Path) -> Result<()> {
    let config = config_path(problem_dir);
    if text::read(&config).is_ok_and(|text| text == VERSION_2_CONFIG) {
        text::replace(&config, CONFIG)?;
    }
    Ok(())
}

fn config_path(problem_dir: &Path) -> PathBuf {
    problem_dir.join("attempts").join(".cargo").join("config.toml")
}

fn path(problem: &Problem, number: u64) -> PathBuf {
    problem.dir.join("attempts").join(format!("{number}.rs"))
}

/// In rising order.
fn numbers(problem: &Problem) -> Result<Vec<u64>> {
    let mut numbers = Vec::new();
    for file in problem.sources("attempts")? {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let Ok(number) = stem.parse::<u32>().map(u64::from) else { continue };
        // `01.rs` is a file that the user named, and not attempt 1.
        if path(problem, number) == file {
            numbers.push(number);
        }
    }
    Ok(numbers)
}

fn list_in_manifest(problem: &Problem, number: u64) -> Result<()> {
    let manifest = problem.dir.join("attempts").join("Cargo.toml");
    let head = include_str!("../templates/attempts.toml").replace("{id}", &problem.id.to_string());
    text::create(&manifest, head.as_bytes())?;
    text::create(&config_path(&problem.dir), CONFIG.as_bytes())?;
    if text::read(&manifest)?.contains(&format!("\"{number}.rs\"")) {
        return Ok(());
    }
    let entry = format!("\n[[bin]]\nname = \"attempt-{number}\"\npath = \"{number}.rs\"\n");
    let mut file = File::options().append(true).open(&manifest).cannot("add to", &manifest)?;
    let length = file.metadata().cannot("read", &manifest)?.len();
    let written = file.write_all(entry.as_bytes());
    if written.is_err() {
        let _ = file.set_len(length);
    }
    written.cannot("add to", &manifest)
}
