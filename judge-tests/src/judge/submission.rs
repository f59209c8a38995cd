//! The whole path from what is handed in to its verdict.

use super::case::Origin;
use super::judgement::Judgement;
use super::maker::Maker;
use super::plan::Plan;
use super::suite::Suite;
use crate::base::{Result, Usage};
use crate::problem::{Limits, Problem};
use crate::program::{Build, Builder, Bundle, Compiled, Language, Program};
use crate::verdict::Verdict;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone)]
pub enum Candidate {
    Rust(PathBuf),
    Foreign(PathBuf, &'static Language),
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

impl Candidate {
    /// The limits that the site gives it on a problem.
    pub fn limits(&self, problem: &Problem) -> Result<Limits> {
        let limits = problem.limits()?;
        let has_extra_limits = problem.has_extra_limits()?;
        Ok(match self {
            Self::Foreign(_, language) if has_extra_limits => language.extend(limits),
            _ => limits,
        })
    }
}

/// Which cases are judged.
pub enum Cases {
    UntilOneFails,
    /// The judgement is still about the first that fails.
    All,
    Only(Origin),
}

#[derive(Clone)]
pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub candidate: Candidate,
    pub limits: Limits,
}

impl<'a> Submission<'a> {
    /// A Rust file, under the problem's own limits.
    pub fn rust(problem: &'a Problem, file: PathBuf) -> Result<Self> {
        Ok(Self { problem, candidate: Candidate::Rust(file), limits: problem.limits()? })
    }

    pub fn compile<'b>(&self, build: Build, builder: &'b Builder) -> Result<Compiled<Program<'b>>> {
        match &self.candidate {
            Candidate::Rust(path) => builder.compile(Bundle::read(path)?, build, self.limits),
            Candidate::Foreign(path, language) => {
                builder.compile_foreign(&Bundle::read(path)?, language, self.limits)
            }
            Candidate::Command(words) => {
                Ok(Compiled::Ready(Program::command(words.clone(), self.limits, builder)))
            }
        }
    }

    /// Runs case after case until one fails. `on_case` hears of each as it ends.
    pub fn judge(
        &self,
        builder: &Builder,
        on_case: impl FnMut(&Origin, Verdict, Usage),
    ) -> Result<Judgement> {
        self.judge_on(Cases::UntilOneFails, builder, on_case)
    }

    pub fn judge_on(
        &self,
        cases: Cases,
        builder: &Builder,
        on_case: impl FnMut(&Origin, Verdict, Usage),
    ) -> Result<Judgement> {
        let plan = match &cases {
            Cases::Only(origin) => {
                Plan { origins: vec![origin.clone()], gap: Some(format!("only {origin}")) }
            }
            _ => Plan::of(self.problem)?,
        };
        match self.compile(Build::Site, builder)? {
            Compiled::Ready(program) => {
                let suite = Suite::new(plan, Maker::new(self.problem, builder)?);
                suite.follow(&program, matches!(cases, Cases::All), on_case)
            }
            Compiled::Refused(error) => Ok(Judgement::DoesNotCompile(error)),
        }
    }
}
