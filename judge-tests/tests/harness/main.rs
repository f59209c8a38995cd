//! The harness's own tests. They use their own programs and problems, never those in `problems/`.

#[path = "../common/fixture.rs"]
mod fixture;

mod cache;
mod cases;
mod checking;
mod compiling;
mod generating;
mod judging;
mod layers;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "linux", windows))]
mod measuring;
mod mistakes;
mod running;

use fixture::{assert_has, Fixture};
use judge_tests::base::Result;
use judge_tests::judge::{Candidate, Cases, Submission};
use judge_tests::program::Builder;
use judge_tests::report;
use judge_tests::verdict::Verdict;

struct Outcome {
    verdict: Verdict,
    report: String,
    cases: Vec<String>,
}

impl Fixture {
    fn judge_candidate(&self, candidate: Candidate) -> Result<Outcome> {
        let submission =
            Submission { problem: &self.problem, candidate, limits: self.problem.limits()? };
        let builder = Builder::open(env!("CARGO_TARGET_TMPDIR").as_ref())?;
        let mut cases = Vec::new();
        let judgement = submission.judge_on(Cases::UntilOneFails, &builder, &mut |case| {
            cases.push(case.origin.to_string())
        })?;
        let report =
            report::details(&self.problem, &judgement).text() + &report::summary(&judgement);
        Ok(Outcome { verdict: judgement.verdict(), report, cases })
    }

    fn judge_solution(&self) -> Result<Outcome> {
        self.judge_candidate(Submission::rust(&self.problem, &self.problem.solution())?.candidate)
    }

    fn judge(&self) -> Outcome {
        self.judge_solution().unwrap()
    }

    #[track_caller]
    fn assert_error(&self, parts: &[&str]) {
        match self.judge_solution() {
            Ok(outcome) => panic!("no set-up error, but {}", outcome.report),
            Err(error) => assert_has(&error.to_string(), parts),
        }
    }

    /// Lowers the time limit to 100 ms, for a program that must run out of time.
    fn hurried(&self) -> &Self {
        self.write("Cargo.toml", fixture::MANIFEST.replace("20000", "100"))
    }
}

impl Outcome {
    #[track_caller]
    fn assert(&self, verdict: Verdict, parts: &[&str]) {
        assert_eq!(self.verdict, verdict, "{}", self.report);
        assert!(self.report.lines().last().unwrap().starts_with(&verdict.code()));
        assert!(self.report.len() < 4096, "the report has {} bytes", self.report.len());
        assert_has(&self.report, parts);
    }
}

/// A problem whose one sample tells the obedient program what to do.
fn told_to(order: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.sample("1", order, order);
    fixture
}
