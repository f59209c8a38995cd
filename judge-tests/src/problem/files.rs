//! Lists a problem's files.
//! A case or a program with the wrong name is an error, so that none is skipped in silence.

use crate::base::show::{file_name, shown};
use crate::base::{Context, Error, Result};
use crate::language::Language;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Files of these kinds are notes, scripts and backups, whatever their names.
const NEVER_CASES: [&str; 12] =
    ["md", "rs", "py", "sh", "png", "jpg", "pdf", "bak", "swp", "tmp", "orig", "identifier"];
const CASE_WORDS: [&str; 9] =
    ["in", "out", "input", "output", "ans", "answer", "expected", "입력", "출력"];

/// Lists a folder, if it exists, without hidden files and backups. `2.in` comes before `10.in`.
pub fn list(dir: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(dir) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.cannot("list", dir)?,
    };
    let paths: io::Result<Vec<_>> = entries.map(|entry| Ok(entry?.path())).collect();
    let mut paths = paths.cannot("list", dir)?;
    paths
        .retain(|path| !file_name(path).starts_with(['.', '#']) && !file_name(path).ends_with('~'));
    paths.sort_by_cached_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(paths)
}

pub fn inputs(dir: &Path, need_answers: bool) -> Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for path in list(dir)? {
        match path.extension().unwrap_or_default().to_str() {
            Some("in") => inputs.push(path),
            Some("out") => needs_twin(&path, "in", "the input")?,
            _ if looks_like_a_case(&path) => {
                let help = "rename it like 2.in or 2.out (Windows hides the .txt that Notepad \
                            adds), or move it out of that folder";
                return Err(Error::new(format!("{} is not named like a case", shown(&path)), help));
            }
            _ => {}
        }
    }
    if need_answers {
        for input in &inputs {
            needs_twin(input, "out", "the expected output")?;
        }
    }
    Ok(inputs)
}

pub fn cases(dir: &Path) -> Vec<PathBuf> {
    let mut files = list(dir).unwrap_or_default();
    files.retain(|path| looks_like_a_case(path));
    files
}

pub fn check_sources(dir: &Path) -> Result<()> {
    for path in list(dir)? {
        let name = file_name(&path).to_lowercase();
        let name = name.trim_end_matches(".txt");
        let is_a_program = name.ends_with(".rs") || Language::of(name.as_ref()).is_some();
        if is_a_program && !file_name(&path).ends_with(".rs") {
            let cause = format!("{} cannot be tested: its name must end in .rs", shown(&path));
            let help = "if it is Rust, rename it. If not, move it out of that folder, and give it \
                        to cargo coach judge";
            return Err(Error::new(cause, help));
        }
    }
    Ok(())
}

fn needs_twin(path: &Path, extension: &str, content: &str) -> Result<()> {
    let twin = path.with_extension(extension);
    if twin.exists() {
        return Ok(());
    }
    let cause = format!("{} has no {} beside it", shown(path), file_name(&twin));
    Err(Error::new(cause, format!("paste {content} into {}", shown(&twin))))
}

fn looks_like_a_case(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    let has_word = name.split(|c: char| !c.is_alphabetic()).any(|word| CASE_WORDS.contains(&word));
    let is_other = name.rsplit_once('.').is_some_and(|(_, kind)| NEVER_CASES.contains(&kind));
    !is_other && (has_word || name.contains(|c: char| c.is_ascii_digit()))
}

/// Finds an optional file or folder. A near miss, such as `checker.rs.txt`, is an error.
pub fn optional(dir: &Path, name: &str) -> Result<Option<PathBuf>> {
    let path = dir.join(name);
    if path.symlink_metadata().is_ok() {
        return Ok(Some(path));
    }
    let is_near =
        |other: &PathBuf| file_name(other).to_lowercase().trim_end_matches(".txt") == name;
    let Some(near) = list(dir)?.into_iter().find(is_near) else { return Ok(None) };
    Err(Error::new(format!("{} has the wrong name", shown(&near)), format!("rename it to {name}")))
}
