//! Adds an input that failed to a problem's own cases.

use judge_tests::base::{text, Context, Result};
use judge_tests::problem::Problem;
use std::fs::File;
use std::path::{Path, PathBuf};

pub fn save(input: &Path, problem: &Problem) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = problem.dir.join("inputs").join(format!("stress-{number}.in"));
        if text::create(&path, File::open(input).cannot("read", input)?)? {
            return Ok(path);
        }
        number += 1;
    }
}
