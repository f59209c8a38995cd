//! The whole path from a source or a command to its verdict.

use super::case_suite::{Cases, Suite};
use super::judgement::{CaseResult, Judgement};
use super::maker::CaseMaker;
use super::plan;
use crate::base::Result;
use crate::language::Language;
use crate::problem::{Limits, Problem};
use crate::program::{Build, Builder, Bundle, Compiled, Program};
use std::ffi::OsString;
use std::path::Path;

/// The program to judge.
/// Its source is read only once, so that a verdict and its cause are about the same text.
#[derive(Clone)]
pub enum Candidate {
    Rust(Bundle),
    Foreign(Bundle, &'static Language),
    /// A program and its arguments. The list is never empty.
    Command(Vec<OsString>),
}

impl Candidate {
    pub fn rust(&self) -> Option<&Bundle> {
        match self {
            Self::Rust(bundle) => Some(bundle),
            _ => None,
        }
    }

    pub fn limits(&self, problem: &Problem) -> Result<Limits> {
        match self {
            Self::Foreign(_, Language { extra: Some(extra), .. }) => {
                problem.manifest()?.limits_with(*extra)
            }
            _ => problem.limits(),
        }
    }
}

#[derive(Clone)]
pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub candidate: Candidate,
    pub limits: Limits,
}

impl<'a> Submission<'a> {
    pub fn rust(problem: &'a Problem, file: &Path) -> Result<Self> {
        Ok(Self {
            problem,
            candidate: Candidate::Rust(Bundle::read(problem, file)?),
            limits: problem.limits()?,
        })
    }

    pub fn compile<'b>(&self, build: Build, builder: &'b Builder) -> Result<Compiled<Program<'b>>> {
        match &self.candidate {
            Candidate::Rust(bundle) => builder.compile(bundle.clone(), build, self.limits),
            Candidate::Foreign(bundle, language) => {
                builder.compile_foreign(bundle, language, self.limits)
            }
            Candidate::Command(words) => {
                Ok(Compiled::Ready(Program::command(words.clone(), self.limits, builder)))
            }
        }
    }

    /// Compiles as the site does. A problem that cannot be judged is an error, whatever
    /// the source is.
    pub fn compile_to_judge<'b>(&self, builder: &'b Builder) -> Result<Compiled<Program<'b>>> {
        plan::checked_samples(self.problem)?;
        self.compile(Build::site(), builder)
    }

    pub fn judge(&self, builder: &Builder) -> Result<Judgement> {
        self.judge_on(Cases::UntilOneFails, builder, &mut |_| {})
    }

    pub fn judge_on(
        &self,
        cases: Cases,
        builder: &Builder,
        on_case: &mut dyn FnMut(&CaseResult),
    ) -> Result<Judgement> {
        let program = match self.compile_to_judge(builder)? {
            Compiled::Ready(program) => program,
            Compiled::Refused(error) => return Ok(Judgement::DoesNotCompile(error)),
        };
        match cases {
            Cases::UntilOneFails => Suite::of(self.problem, builder)?.verdict_on(&program, on_case),
            Cases::All => Suite::of(self.problem, builder)?.follow(&program, true, on_case),
            Cases::Only(origin) => {
                let caveat = Some(format!("only {origin}"));
                let suite =
                    Suite::new(CaseMaker::new(self.problem, builder)?, vec![origin], caveat);
                suite.follow(&program, false, on_case)
            }
        }
    }
}
