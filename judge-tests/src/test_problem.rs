//! What `cargo test` checks in a problem: its solution, its approaches and the user's own mistakes.

use crate::base::show::{counted, quoted, shown};
use crate::base::{on_every_core, Error, Result};
use crate::judge::{Accepted, Judgement, Mistake, Mistakes, Origin, Suite};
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
    /// Whether `name` is a file that the user can judge. An entry of `mistakes.md` is not.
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
    let mut accepted = Vec::new();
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
        if let Judgement::Accepted(one) = judgement {
            accepted.push(*one);
        }
    }
    let mistakes = expectations.len() - accepted.len();
    tell(&format!("{}: {}\n", problem.id, what_passed(&accepted, mistakes)));
    Ok(true)
}

/// Prints a text that is seen after a pass too, when the test runner hides `print!`.
fn tell(text: &str) {
    let _ = io::stdout().write_all(text.as_bytes());
}

/// What a pass has proved. `accepted` holds the solution's result, and then those of the
/// approaches.
fn what_passed(accepted: &[Accepted], mistakes: usize) -> String {
    let mut line = match accepted.len() - 1 {
        0 => "the solution gets".into(),
        1 => "the solution and 1 approach get".into(),
        approaches => format!("the solution and {approaches} approaches get"),
    };
    let cases = &accepted[0].passed;
    let samples = cases.iter().filter(|case| matches!(case.origin, Origin::Sample(_))).count();
    line += &format!(" AC on {}", counted(samples, "sample"));
    if cases.len() > samples {
        line += &format!(" and {}", counted(cases.len() - samples, "more case"));
    }
    line += &report::caveats(&accepted[0]);
    if mistakes > 0 {
        line += &format!("; {} failed as expected", counted(mistakes, "mistake"));
    }
    line
}

/// Fails if the solution has a test of its own that its manifest keeps Cargo from running.
fn check_own_tests(problem: &Problem, solution: &Bundle) -> Result<()> {
    let Some(switch) = problem.manifest()?.place_of_test_switch() else { return Ok(()) };
    let is_a_test = |line: &str| {
        let line: String = line.split_whitespace().collect();
        line.starts_with("#[test]") || line.starts_with("#[cfg(test)]")
    };
    let Some(index) = solution.text.lines().position(is_a_test) else { return Ok(()) };
    let cause = format!("your own test at {}:{} is not run", shown(&solution.path), index + 1);
    let help = format!(
        "delete the line `test = false` at {switch}\n      \
         If the program has #![no_main], Cargo cannot run a test in it, so remove the test instead"
    );
    Err(Error::new(cause, help))
}

fn expectations(problem: &Problem) -> Result<Vec<Expectation>> {
    problem.check_sources("approaches")?;
    problem.check_sources("mistakes")?;
    let mut expectations = Vec::new();
    for file in [problem.solution()].into_iter().chain(problem.sources("approaches")?) {
        let (name, bundle) = (shown(&file), Bundle::read(problem, &file)?);
        expectations.push(Expectation { name, bundle, verdict: Verdict::Ac, is_a_file: true });
    }
    let Mistakes { all, remark } = Mistakes::read(problem)?;
    let remark = remark.map(|remark| format!("note: {remark}\n")).unwrap_or_default();
    tell(&(problem.notes() + &remark));
    check_own_tests(problem, &expectations[0].bundle)?;
    // `.ci/run` tests the mistakes that came with the course.
    if problem.manifest()?.is_shipped() {
        return Ok(expectations);
    }
    for Mistake { name, bundle, verdict, is_edit, .. } in all {
        expectations.push(Expectation { name, bundle, verdict, is_a_file: !is_edit });
    }
    Ok(expectations)
}
