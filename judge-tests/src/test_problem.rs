//! What `cargo test` checks in a problem: its solution, its approaches and its mistakes.

use crate::base::show::{file_name, shown};
use crate::base::{Error, Result};
use crate::judge::Submission;
use crate::problem::Problem;
use crate::program::Builder;
use crate::report;
use crate::verdict::Verdict;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Tests the problem in `dir`, and prints why if it fails. `tmp` is `CARGO_TARGET_TMPDIR`.
pub fn test_problem(dir: &str, tmp: &str) -> ExitCode {
    // Cargo starts a test in its crate, but the reader of the paths in a report is at the root.
    let _ = std::env::set_current_dir(Path::new(dir).join("../.."));
    match check(dir.as_ref(), tmp.as_ref()) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(error) => println!("{error}"),
    }
    ExitCode::FAILURE
}

fn check(dir: &Path, tmp: &Path) -> Result<bool> {
    let (problem, builder) = (Problem::at(dir)?, Builder::open(tmp)?);
    let mut files = vec![(problem.solution(), Verdict::Ac)];
    files.extend(problem.sources("approaches")?.into_iter().map(|file| (file, Verdict::Ac)));
    for file in problem.sources("mistakes")? {
        files.push(with_named_verdict(file)?);
    }
    for (file, wanted) in files {
        let name = shown(&file);
        let submission = Submission::rust(&problem, file)?;
        let judgement = submission.judge(&builder, |_, _, _| {})?;
        if judgement.verdict() != wanted {
            println!("{name} must get {}\n", wanted.code());
            print!("{}{}", report::details(&submission, &judgement), report::summary(&judgement));
            return Ok(false);
        }
        print!("{name}  {}", report::summary(&judgement));
    }
    Ok(true)
}

fn with_named_verdict(file: PathBuf) -> Result<(PathBuf, Verdict)> {
    let prefix = |verdict: Verdict| verdict.code().to_lowercase() + "_";
    let name = file_name(&file);
    match Verdict::FAILURES.into_iter().find(|&verdict| name.starts_with(&prefix(verdict))) {
        Some(verdict) => Ok((file, verdict)),
        None => Err(Error::new(
            format!("{} is not named for the verdict that it must get", shown(&file)),
            format!("start its name with one of {}", Verdict::FAILURES.map(prefix).join(" ")),
        )),
    }
}
