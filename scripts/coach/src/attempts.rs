//! The learner's own files: `attempts/1.rs`, `attempts/2.rs` and so on. None is ever rewritten.

use judge_tests::{text, Context, Problem, Result};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

pub const STARTER: &str = include_str!("../templates/starter.rs");
/// What an attempt from format version 1 holds until it is edited.
const FIRST_STARTER: &str = include_str!("../templates/starter-v1.rs");

/// The attempt with the highest number, or a new one if there is none or `fresh` is set.
pub fn open(problem: &Problem, fresh: bool) -> Result<PathBuf> {
    let mut number = numbers(problem)?.into_iter().max().unwrap_or(0);
    if fresh || number == 0 {
        number += 1;
        while !text::create(&path(problem, number), STARTER.as_bytes())? {
            number += 1;
        }
    }
    list_in_manifest(problem, number)?;
    Ok(path(problem, number))
}

/// The latest attempt, if there is any. It is `None` too while the only one is untouched.
pub fn begun(problem: &Problem) -> Result<Option<PathBuf>> {
    let numbers = numbers(problem)?;
    let latest = numbers.iter().max().map(|&number| path(problem, number));
    Ok(latest.filter(|latest| numbers.len() > 1 || !is_untouched(latest)))
}

pub fn is_untouched(attempt: &Path) -> bool {
    text::read(attempt).is_ok_and(|text| [STARTER, FIRST_STARTER].contains(&&*text))
}

fn path(problem: &Problem, number: u64) -> PathBuf {
    problem.dir.join("attempts").join(format!("{number}.rs"))
}

fn numbers(problem: &Problem) -> Result<Vec<u64>> {
    let number_of = |file: PathBuf| {
        let number = u64::from(file.file_stem()?.to_str()?.parse::<u32>().ok()?);
        (path(problem, number) == file).then_some(number)
    };
    Ok(problem.sources("attempts")?.into_iter().filter_map(number_of).collect())
}

fn list_in_manifest(problem: &Problem, number: u64) -> Result<()> {
    let dir = problem.dir.join("attempts");
    let (manifest, config) = (dir.join("Cargo.toml"), dir.join(".cargo").join("config.toml"));
    let head = include_str!("../templates/attempts.toml").replace("{id}", &problem.id.to_string());
    text::create(&manifest, head.as_bytes())?;
    text::create(&config, &include_bytes!("../templates/attempts-config.toml")[..])?;
    if text::read(&manifest)?.contains(&format!("\"{number}.rs\"")) {
        return Ok(());
    }
    let entry = format!("\n[[bin]]\nname = \"attempt-{number}\"\npath = \"{number}.rs\"\n");
    let mut file = File::options().append(true).open(&manifest).cannot("add to", &manifest)?;
    let length = file.metadata().cannot("read", &manifest)?.len();
    file.write_all(entry.as_bytes())
        .inspect_err(|_| drop(file.set_len(length)))
        .cannot("add to", &manifest)
}
