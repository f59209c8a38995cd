//! What `cargo test` checks in a problem: its solution, its approaches and the user's own mistakes.

use crate::base::show::{quoted, shown};
use crate::base::{on_every_core, Result};
use crate::judge::{Judgement, Mistake, Mistakes, Suite};
use crate::problem::Problem;
use crate::program::{Build, Builder, Bundle, Compiled};
use crate::report;
use crate::verdict::Verdict;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::thread;

/// Tests the problem in `dir`, and prints why if it fails. `tmp` is `CARGO_TARGET_TMPDIR`.
pub fn test_problem(dir: &str, tmp: &str) -> ExitCode {
    // Cargo starts a test in the problem's folder, but a report's paths should be from the root.
    let _ = std::env::set_current_dir(Path::new(dir).join("../.."));
    match check(dir.as_ref(), tmp.as_ref()) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(error) => println!("{error}"),
    }
    ExitCode::FAILURE
}

struct Expectation {
    name: String,
    bundle: Bundle,
    verdict: Verdict,
    /// False for an entry of `mistakes.md`.
    is_a_file: bool,
}

fn check(dir: &Path, tmp: &Path) -> Result<bool> {
    let problem = &Problem::at(dir)?;
    let builder = &Builder::open(tmp)?;
    let limits = problem.limits()?;
    let expectations = expectations(problem)?;
    // The cases are made while the first source compiles.
    let suite = OnceLock::new();
    let suite = || suite.get_or_init(|| Suite::of(problem, builder)).as_ref().map_err(Clone::clone);
    let judge = |expected: &Expectation| match builder.compile(
        expected.bundle.clone(),
        Build::site(),
        limits,
    )? {
        Compiled::Ready(program) => suite()?.judge(&program),
        Compiled::Refused(error) => Ok(Judgement::DoesNotCompile(error)),
    };
    let judgements = thread::scope(|scope| {
        scope.spawn(|| suite().map(Suite::make_cases));
        on_every_core(&expectations, judge)
    });
    for (Expectation { name, verdict, is_a_file, .. }, judgement) in
        expectations.iter().zip(judgements)
    {
        let judgement = judgement?;
        let summary = report::summary(&judgement);
        if judgement.verdict() != *verdict {
            let mut details = report::details(problem, &judgement).text();
            if *is_a_file {
                details +=
                    &format!("see more: cargo coach judge {} {}\n", problem.id.0, quoted(name));
            }
            print!("{name} must get {}\n\n{details}{summary}", verdict.code());
            return Ok(false);
        }
        print!("{name}  {summary}");
    }
    Ok(true)
}

fn expectations(problem: &Problem) -> Result<Vec<Expectation>> {
    let mut expectations = Vec::new();
    for file in [problem.solution()].into_iter().chain(problem.sources("approaches")?) {
        let (name, bundle) = (shown(&file), Bundle::read(&file)?);
        expectations.push(Expectation { name, bundle, verdict: Verdict::Ac, is_a_file: true });
    }
    let Mistakes { all, remark } = Mistakes::read(problem)?;
    let remark = remark.map(|remark| format!("note: {remark}\n")).unwrap_or_default();
    // The test runner hides `print!` unless the test fails, so notes go straight to stderr.
    let _ = io::stderr().write_all((problem.notes() + &remark).as_bytes());
    // `.ci/run` tests the mistakes that came with the course.
    if problem.manifest()?.is_shipped() {
        return Ok(expectations);
    }
    for Mistake { name, bundle, verdict, is_edit, .. } in all {
        expectations.push(Expectation { name, bundle, verdict, is_a_file: !is_edit });
    }
    Ok(expectations)
}
