//! What `cargo test` checks in a problem: its solution, its approaches and its mistakes.

use crate::base::show::{file_name, quoted, shown};
use crate::base::{on_every_core, Error, Result};
use crate::judge::{build_helpers, Submission};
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

/// A file, and the verdict that it must get.
struct Demand {
    file: PathBuf,
    verdict: Verdict,
}

struct Outcome {
    is_met: bool,
    report: String,
}

fn check(dir: &Path, tmp: &Path) -> Result<bool> {
    let problem = Problem::at(dir)?;
    let builder = Builder::open(tmp)?;
    let mut demands = vec![Demand { file: problem.solution(), verdict: Verdict::Ac }];
    for file in problem.sources("approaches")? {
        demands.push(Demand { file, verdict: Verdict::Ac });
    }
    for file in problem.sources("mistakes")? {
        demands.push(Demand { verdict: named_verdict(&file)?, file });
    }
    build_helpers(&problem, &builder);
    for outcome in on_every_core(&demands, |demand| judge(demand, &problem, &builder)) {
        let Outcome { is_met, report } = outcome?;
        print!("{report}");
        if !is_met {
            return Ok(false);
        }
    }
    Ok(true)
}

fn judge(demand: &Demand, problem: &Problem, builder: &Builder) -> Result<Outcome> {
    let name = shown(&demand.file);
    let submission = Submission::rust(problem, demand.file.clone())?;
    let judgement = submission.judge(builder, |_, _, _| {})?;
    let summary = report::summary(&judgement);
    if judgement.verdict() == demand.verdict {
        return Ok(Outcome { is_met: true, report: format!("{name}  {summary}") });
    }
    let details = report::details(&submission, &judgement);
    let next = format!("see more: cargo coach judge {} {}", problem.id.0, quoted(&name));
    let report = format!("{name} must get {}\n\n{details}{next}\n{summary}", demand.verdict.code());
    Ok(Outcome { is_met: false, report })
}

fn named_verdict(file: &Path) -> Result<Verdict> {
    let prefix = |verdict: Verdict| verdict.code().to_lowercase() + "_";
    let name = file_name(file);
    Verdict::FAILURES.into_iter().find(|&verdict| name.starts_with(&prefix(verdict))).ok_or_else(
        || {
            let cause = format!("{} is not named for the verdict that it must get", shown(file));
            let prefixes = Verdict::FAILURES.map(prefix).join(" ");
            Error::new(cause, format!("start its name with one of {prefixes}"))
        },
    )
}
