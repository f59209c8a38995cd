//! Which file is a problem's model solution.

use crate::starter;
use judge_tests::base::{show, text};
use judge_tests::judge::Mistakes;
use judge_tests::problem::Problem;
use std::path::PathBuf;

/// The approach that the hints teach, if `hints.md` names one.
pub fn approach(problem: &Problem) -> Option<PathBuf> {
    let hints = text::read(&problem.dir.join("hints.md")).ok()?;
    let is_named =
        |file: &PathBuf| hints.contains(&format!("approaches/{}", show::file_name(file)));
    problem.sources("approaches").ok()?.into_iter().find(is_named)
}

/// The solution that the hints teach. A problem that the user added may have none yet.
pub fn solution(problem: &Problem) -> Option<PathBuf> {
    let file = approach(problem).unwrap_or(problem.solution());
    Some(file).filter(|file| file.exists() && !starter::is_untouched(problem, file))
}

/// The model solution, but only if it came with the course and the user has not replaced it.
pub fn solution_of_ours(problem: &Problem) -> Option<PathBuf> {
    let is_unchanged = || Mistakes::read(problem).is_ok_and(|mistakes| mistakes.remark.is_none());
    let is_ours =
        problem.manifest().ok()?.is_shipped() && (approach(problem).is_some() || is_unchanged());
    solution(problem).filter(|_| is_ours)
}
