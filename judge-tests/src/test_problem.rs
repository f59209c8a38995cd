//! What `cargo test` checks in a problem: its solution, its approaches and its mistakes.

use crate::base::show::{quoted, shown};
use crate::base::{on_every_core, Result};
use crate::judge::{Judgement, Mistakes, Submission, Suite};
use crate::problem::Problem;
use crate::program::{Build, Builder, Bundle, Compiled, Program};
use crate::report;
use crate::verdict::Verdict;
use std::path::Path;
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

/// A source, and the verdict that it must get.
struct Demand<'a> {
    name: String,
    bundle: Bundle,
    verdict: Verdict,
    is_a_file: bool,
    /// A mistake is tried first in the program that holds them all.
    shortcut: Option<Program<'a>>,
}

struct Outcome {
    is_met: bool,
    report: String,
}

fn check(dir: &Path, tmp: &Path) -> Result<bool> {
    let problem = Problem::at(dir)?;
    let builder = Builder::open(tmp)?;
    let demands = demands(&problem, &builder)?;
    let suite = Suite::new(&problem, &builder)?;
    for outcome in on_every_core(&demands, |demand| judge(demand, &suite, &problem, &builder)) {
        let Outcome { is_met, report } = outcome?;
        print!("{report}");
        if !is_met {
            return Ok(false);
        }
    }
    Ok(true)
}

fn demands<'a>(problem: &Problem, builder: &'a Builder) -> Result<Vec<Demand<'a>>> {
    let mut demands = Vec::new();
    for file in [problem.solution()].into_iter().chain(problem.sources("approaches")?) {
        let (name, bundle) = (shown(&file), Bundle::read(&file)?);
        demands.push(Demand {
            name,
            bundle,
            verdict: Verdict::Ac,
            is_a_file: true,
            shortcut: None,
        });
    }
    let Mistakes { all, remark } = Mistakes::read(problem)?;
    if let Some(remark) = remark {
        println!("note: {remark}");
    }
    let bundles: Vec<_> = all.iter().map(|mistake| &mistake.bundle).collect();
    let together = builder.compile_together(&bundles, problem.limits()?)?;
    let mut shortcuts = together.into_iter().flatten();
    for mistake in all {
        demands.push(Demand {
            name: mistake.name,
            bundle: mistake.bundle,
            verdict: mistake.verdict,
            is_a_file: !mistake.is_edit,
            shortcut: shortcuts.next(),
        });
    }
    Ok(demands)
}

fn judge(demand: &Demand, suite: &Suite, problem: &Problem, builder: &Builder) -> Result<Outcome> {
    let Demand { name, bundle, verdict, .. } = demand;
    let quick = demand.shortcut.as_ref().map(|program| suite.judge(program)).transpose()?;
    let judgement = match quick.filter(|judgement| judgement.verdict() == *verdict) {
        Some(judgement) => judgement,
        None => match builder.compile(bundle.clone(), Build::Site, problem.limits()?)? {
            Compiled::Ready(program) => suite.judge(&program)?,
            Compiled::Refused(error) => Judgement::DoesNotCompile(error),
        },
    };
    let summary = report::summary(&judgement);
    if judgement.verdict() == *verdict {
        return Ok(Outcome { is_met: true, report: format!("{name}  {summary}") });
    }
    let mut details = report::details(&Submission::rust(problem, bundle.path.clone())?, &judgement);
    if demand.is_a_file {
        details += &format!("see more: cargo coach judge {} {}\n", problem.id.0, quoted(name));
    }
    let report = format!("{name} must get {}\n\n{details}{summary}", verdict.code());
    Ok(Outcome { is_met: false, report })
}
