//! The whole path from what is handed in to its verdict.

use super::case::{Case, Origin};
use super::one::Judge;
use super::plan::Plan;
use crate::base::{Result, Usage};
use crate::problem::{Limits, Problem};
use crate::program::{Build, Builder, Bundle, CompileError, Compiled, Program, Run, Stderr};
use crate::verdict::{Fault, Verdict};
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone)]
pub enum Candidate {
    Rust(PathBuf),
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub candidate: Candidate,
    pub limits: Limits,
}

pub enum Judgement {
    Accepted {
        cases: usize,
        /// The most that any one case used.
        usage: Usage,
        /// The first case that wrote to stderr.
        noise: Option<(Origin, Stderr)>,
        /// What could not be judged, and why.
        gap: Option<String>,
    },
    DoesNotCompile(CompileError),
    Failed(Box<Failure>),
}

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub(crate) stderr: Stderr,
    /// How many cases it had passed.
    pub(crate) passed: usize,
    pub(crate) bundle: Option<Bundle>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Accepted { .. } => Verdict::Ac,
            Self::DoesNotCompile(_) => Verdict::Ce,
            Self::Failed(failure) => failure.fault.verdict(),
        }
    }
}

impl<'a> Submission<'a> {
    /// A Rust file, under the problem's own limits.
    pub fn rust(problem: &'a Problem, file: PathBuf) -> Result<Self> {
        Ok(Self { problem, candidate: Candidate::Rust(file), limits: problem.limits()? })
    }

    pub fn compile<'b>(&self, build: Build, builder: &'b Builder) -> Result<Compiled<'b>> {
        match &self.candidate {
            Candidate::Rust(path) => builder.compile(Bundle::read(path)?, build, self.limits),
            Candidate::Command(words) => {
                Ok(Compiled::Ready(builder.command(words.clone(), self.limits)))
            }
        }
    }

    /// Runs case after case until one fails. `on_case` hears of each as it ends.
    pub fn judge(
        &self,
        builder: &Builder,
        mut on_case: impl FnMut(&Origin, Verdict, Usage),
    ) -> Result<Judgement> {
        let Plan { origins, gap } = Plan::of(self.problem)?;
        let program = match self.compile(Build::Site, builder)? {
            Compiled::Ready(program) => program,
            Compiled::Refused(error) => return Ok(Judgement::DoesNotCompile(error)),
        };
        let (judge, mut tally) = (Judge::new(self.problem, builder), Tally::default());
        for origin in origins {
            let case = judge.case(origin)?;
            let run = judge.judge(&program, &case)?;
            let verdict = run.result.as_ref().map_or_else(Fault::verdict, |()| Verdict::Ac);
            on_case(&case.origin, verdict, run.usage);
            if let Some(failure) = tally.add(&program, case, run) {
                return Ok(Judgement::Failed(failure));
            }
        }
        Ok(tally.accepted(gap))
    }
}

/// The cases that have passed so far.
#[derive(Default)]
pub(super) struct Tally {
    pub cases: usize,
    usage: Usage,
    noise: Option<(Origin, Stderr)>,
}

impl Tally {
    /// Counts a run, or returns it as a failure.
    pub fn add(&mut self, program: &Program, case: Case, run: Run<()>) -> Option<Box<Failure>> {
        let Run { result, usage, stderr } = run;
        if let Err(fault) = result {
            let bundle = program.bundle().cloned();
            return Some(Failure { case, fault, stderr, passed: self.cases, bundle }.into());
        }
        (self.cases, self.usage) = (self.cases + 1, self.usage.max(usage));
        if self.noise.is_none() && !stderr.text.is_empty() {
            self.noise = Some((case.origin, stderr));
        }
        None
    }

    pub fn accepted(self, gap: Option<String>) -> Judgement {
        Judgement::Accepted { cases: self.cases, usage: self.usage, noise: self.noise, gap }
    }
}
