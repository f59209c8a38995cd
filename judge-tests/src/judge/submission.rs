//! The whole path from what is handed in to its verdict.

use super::case::Origin;
use super::judgement::{Accepted, Failure, Judgement};
use super::maker::Maker;
use super::plan::Plan;
use crate::base::{on_every_core, Result, Usage};
use crate::problem::{Limits, Problem};
use crate::program::{Build, Builder, Bundle, Compiled, Program};
use crate::verdict::{Fault, Verdict};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// While every run has been this short, most of the time goes into starting the program, and so
/// a few cases run side by side. Their results still count in order.
const QUICK: Duration = Duration::from_millis(10);
const AT_ONCE: usize = 2;

#[derive(Clone)]
pub enum Candidate {
    Rust(PathBuf),
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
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
        let plan = Plan::of(self.problem)?;
        match self.compile(Build::Site, builder)? {
            Compiled::Ready(program) => {
                follow(&plan, &Maker::new(self.problem, builder)?, &program, on_case)
            }
            Compiled::Refused(error) => Ok(Judgement::DoesNotCompile(error)),
        }
    }
}

pub(super) fn follow(
    plan: &Plan,
    maker: &Maker,
    program: &Program,
    mut on_case: impl FnMut(&Origin, Verdict, Usage),
) -> Result<Judgement> {
    let mut accepted = Accepted { remark: plan.gap.clone(), ..Accepted::default() };
    while accepted.cases < plan.origins.len() {
        // A command runs in the user's folder, where two copies of it could disturb each other.
        let is_quick = accepted.cases > 0 && accepted.usage.time < QUICK;
        let at_once = if is_quick && program.bundle().is_some() { AT_ONCE } else { 1 };
        let waiting = &plan.origins[accepted.cases..];
        let results = on_every_core(&waiting[..at_once.min(waiting.len())], |origin| {
            let case = maker.case(origin.clone())?;
            let run = maker.judge.judge(program, &case)?;
            Ok((case, run))
        });
        for result in results {
            let (case, run) = result?;
            let verdict = run.result.as_ref().map_or_else(Fault::verdict, |()| Verdict::Ac);
            on_case(&case.origin, verdict, run.usage);
            if let Some(failure) = accepted.add(program, case, run) {
                let passed = plan.origins[..accepted.cases].to_vec();
                return Ok(Judgement::Failed(Failure { passed, ..failure }.into()));
            }
        }
    }
    Ok(Judgement::Accepted(accepted.into()))
}
