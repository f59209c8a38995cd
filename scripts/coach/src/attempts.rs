//! The learner's own files: `attempts/1.rs`, `attempts/2.rs` and so on. None is ever rewritten.

use judge_tests::{text, Context, Problem, Result};
use std::fs::{self, File, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

pub const STARTER: &str = include_str!("../templates/starter.rs");

/// The attempt with the highest number, or a new one if there is none or `fresh` is set.
pub fn open(problem: &Problem, fresh: bool) -> Result<PathBuf> {
    let dir = problem.dir.join("attempts");
    let path_of = |number: u64| dir.join(format!("{number}.rs"));
    let number_of = |path: &PathBuf| {
        let number = u64::from(path.file_stem()?.to_str()?.parse::<u32>().ok()?);
        (path_of(number) == *path).then_some(number)
    };
    let mut number =
        problem.files("attempts", "rs")?.iter().filter_map(number_of).max().unwrap_or(0);
    if fresh || number == 0 {
        number += 1;
        while !create(&path_of(number), STARTER)? {
            number += 1;
        }
    }
    list_in_manifest(problem, &dir, number)?;
    Ok(path_of(number))
}

fn list_in_manifest(problem: &Problem, dir: &Path, number: u64) -> Result<()> {
    let manifest = dir.join("Cargo.toml");
    let head = include_str!("../templates/attempts.toml").replace("{id}", &problem.id.to_string());
    create(&manifest, &head)?;
    create(&dir.join(".cargo/config.toml"), include_str!("../templates/attempts-config.toml"))?;
    if text::read(&manifest)?.contains(&format!("\"{number}.rs\"")) {
        return Ok(());
    }
    let entry = format!("\n[[bin]]\nname = \"attempt-{number}\"\npath = \"{number}.rs\"\n");
    let file = OpenOptions::new().append(true).open(&manifest);
    file.and_then(|mut file| file.write_all(entry.as_bytes())).cannot("add to", &manifest)
}

/// Writes a file unless it exists, and tells whether it did.
fn create(path: &Path, text: &str) -> Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all).cannot("create", path)?;
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file
            .and_then(|mut file| file.write_all(text.as_bytes()).map(|()| true))
            .cannot("create", path),
    }
}
