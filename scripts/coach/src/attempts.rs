//! The learner's own files: `attempts/1.rs`, `attempts/2.rs` and so on. None is ever rewritten.

use crate::args::Args;
use crate::starter;
use judge_tests::base::{text, Context, Result};
use judge_tests::problem::{Edition, Problem};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

pub const CONFIG: &str = include_str!("../templates/attempts-config.toml");

pub fn open(problem: &Problem, fresh: bool) -> Result<PathBuf> {
    let mut number = numbers(problem)?.into_iter().max().unwrap_or(0);
    if fresh || number == 0 {
        number += 1;
        let text = starter::for_attempt(problem)?;
        while !text::create(&path(problem, number), text.as_bytes())? {
            number += 1;
        }
        starter::remember(&problem.dir, &path(problem, number), &text)?;
    }
    list_in_manifest(problem, number)?;
    Ok(path(problem, number))
}

pub fn edited(problem: &Problem) -> Result<Vec<PathBuf>> {
    let latest_first = numbers(problem)?.into_iter().rev().map(|number| path(problem, number));
    Ok(latest_first.filter(|attempt| !starter::is_untouched(problem, attempt)).collect())
}

/// Tells a learner who named no file that the solution was taken, and not their attempt.
pub fn reminder(args: &Args, problem: &Problem) -> String {
    let is_named = !args.operands.is_empty() || !args.tail.is_empty();
    let attempts = if is_named { Vec::new() } else { edited(problem).unwrap_or_default() };
    // A copy of the user's template counts as edited until `upgrade::starters` has seen it.
    let is_new_work = |file: &&PathBuf| text::read(file).ok() != starter::for_attempt(problem).ok();
    let Some(latest) = attempts.iter().find(is_new_work) else { return String::new() };
    format!("that is not your attempt; for that: {}\n", args.again_with(problem.id, latest))
}

pub fn config_path(problem_dir: &Path) -> PathBuf {
    problem_dir.join("attempts").join(".cargo").join("config.toml")
}

fn path(problem: &Problem, number: u64) -> PathBuf {
    problem.dir.join("attempts").join(format!("{number}.rs"))
}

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

/// Starts `attempts/Cargo.toml`, or gives it the problem's new edition unless the user has edited
/// its first lines.
fn write_head(problem: &Problem, manifest: &Path) -> Result<()> {
    let template =
        include_str!("../templates/attempts.toml").replace("{id}", &problem.id.to_string());
    let head = |edition: Edition| template.replace("{edition}", &edition.to_string());
    let edition = problem.manifest()?.edition()?;
    text::create(manifest, head(edition).as_bytes())?;
    let text = text::read(manifest)?;
    let mut others = Edition::ALL.into_iter().filter(|&other| other != edition);
    match others.find_map(|other| text.strip_prefix(&head(other))) {
        Some(rest) => text::replace(manifest, &(head(edition) + rest)),
        None => Ok(()),
    }
}

fn list_in_manifest(problem: &Problem, number: u64) -> Result<()> {
    let manifest = problem.dir.join("attempts").join("Cargo.toml");
    write_head(problem, &manifest)?;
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
