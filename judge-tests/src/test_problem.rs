//! What `cargo test` checks in a problem: its solution, its approaches and its mistakes.

use crate::base::show::{quoted, shown};
use crate::base::{on_every_core, Result};
use crate::judge::{Judgement, Mistake, Mistakes, Suite};
use crate::problem::Problem;
use crate::program::{Build, Builder, Bundle, Compiled, Program};
use crate::report;
use crate::verdict::{Fault, Verdict};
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
    /// Otherwise it is an edit.
    is_a_file: bool,
}

struct Outcome {
    is_met: bool,
    report: String,
}

/// What the expectations share. Each part is made by the first that needs it, so that no core waits.
struct Tester<'a> {
    problem: &'a Problem,
    builder: &'a Builder,
    expectations: &'a [Expectation],
    suite: OnceLock<Result<Suite<'a>>>,
    /// The expectations that may share a build, in their order. It is `None` if they cannot.
    together: OnceLock<Result<Option<Vec<Program<'a>>>>>,
}

fn check(dir: &Path, tmp: &Path) -> Result<bool> {
    let problem = &Problem::at(dir)?;
    let builder = &Builder::open(tmp)?;
    let mut expectations = expectations(problem)?;
    // Those that run the longest start first.
    expectations.sort_by_key(Expectation::may_share);
    let tester = Tester {
        problem,
        builder,
        expectations: &expectations,
        suite: OnceLock::new(),
        together: OnceLock::new(),
    };
    let outcomes = thread::scope(|scope| {
        scope.spawn(|| drop(tester.suite()));
        on_every_core(&expectations, |expectation| tester.outcome(expectation))
    });
    for outcome in outcomes {
        let Outcome { is_met, report } = outcome?;
        print!("{report}");
        if !is_met {
            return Ok(false);
        }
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
    for Mistake { name, bundle, verdict, is_edit, .. } in all {
        expectations.push(Expectation { name, bundle, verdict, is_a_file: !is_edit });
    }
    Ok(expectations)
}

impl Expectation {
    /// Whether its verdict may not depend on its speed.
    fn may_share(&self) -> bool {
        [Verdict::Wa, Verdict::Pe, Verdict::Re].contains(&self.verdict)
    }
}

impl<'a> Tester<'a> {
    fn suite(&self) -> Result<&Suite<'a>> {
        self.suite
            .get_or_init(|| Suite::of(self.problem, self.builder))
            .as_ref()
            .map_err(Clone::clone)
    }

    fn outcome(&self, expectation: &Expectation) -> Result<Outcome> {
        let Expectation { name, bundle, verdict, .. } = expectation;
        let judgement = match self.judge_together(expectation)? {
            Some(judgement) => judgement,
            None => self.judge_alone(bundle)?,
        };
        let summary = report::summary(&judgement);
        if judgement.verdict() == *verdict {
            return Ok(Outcome { is_met: true, report: format!("{name}  {summary}") });
        }
        let mut details = report::details(self.problem, &judgement).text();
        if expectation.is_a_file {
            details +=
                &format!("see more: cargo coach judge {} {}\n", self.problem.id.0, quoted(name));
        }
        let report = format!("{name} must get {}\n\n{details}{summary}", verdict.code());
        Ok(Outcome { is_met: false, report })
    }

    fn judge_alone(&self, bundle: &Bundle) -> Result<Judgement> {
        match self.builder.compile(bundle.clone(), Build::site(), self.problem.limits()?)? {
            Compiled::Ready(program) => self.suite()?.judge(&program),
            Compiled::Refused(error) => Ok(Judgement::DoesNotCompile(error)),
        }
    }

    /// `None` unless it gets its verdict in a way that optimising it could not change.
    fn judge_together(&self, expectation: &Expectation) -> Result<Option<Judgement>> {
        let sharing = || self.expectations.iter().filter(|expectation| expectation.may_share());
        let Some(index) = sharing().position(|other| other.name == expectation.name) else {
            return Ok(None);
        };
        let together = self.together.get_or_init(|| {
            let bundles: Vec<_> = sharing().map(|expectation| &expectation.bundle).collect();
            self.builder.compile_together(&bundles, self.problem.limits()?)
        });
        let Some(programs) = together.as_ref().map_err(Clone::clone)? else { return Ok(None) };
        let judgement = self.suite()?.judge(&programs[index])?;
        let Judgement::Failed(failure) = &judgement else { return Ok(None) };
        let is_sure =
            matches!(failure.fault, Fault::Differs(_) | Fault::Rejected(..) | Fault::Panic { .. });
        Ok((is_sure && judgement.verdict() == expectation.verdict).then_some(judgement))
    }
}
