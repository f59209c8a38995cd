//! The whole path from what is handed in to its verdict.

use super::case::Origin;
use super::judgement::{Accepted, Failure, Judgement};
use super::maker::Maker;
use super::plan::Plan;
use crate::base::{on_every_core, Result, Usage};
use crate::problem::{Limits, Problem};
use crate::program::{Build, Builder, Bundle, Compiled, Language, Program};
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
                let maker = Maker::new(self.problem, builder)?;
                follow(&plan, &maker, &program, matches!(cases, Cases::All), on_case)
            }
            Compiled::Refused(error) => Ok(Judgement::DoesNotCompile(error)),
        }
    }
}

pub(super) fn follow(
    plan: &Plan,
    maker: &Maker,
    program: &Program,
    keeps_going: bool,
    mut on_case: impl FnMut(&Origin, Verdict, Usage),
) -> Result<Judgement> {
    let mut accepted = Accepted { remark: plan.gap.clone(), ..Accepted::default() };
    let mut first_failure = None;
    let mut waiting = &plan.origins[..];
    while !waiting.is_empty() && (keeps_going || first_failure.is_none()) {
        let is_quick = accepted.cases > 0 && accepted.usage.time < QUICK && first_failure.is_none();
        let at_once = if is_quick && program.can_run_twice_at_once() { AT_ONCE } else { 1 };
        let next;
        (next, waiting) = waiting.split_at(at_once.min(waiting.len()));
        let results = on_every_core(next, |origin| {
            let case = maker.case(origin.clone())?;
            let run = maker.judge.judge(program, &case)?;
            Ok((case, run))
        });
        for result in results {
            if first_failure.is_some() && !keeps_going {
                break;
            }
            let (case, run) = result?;
            let verdict = run.result.as_ref().map_or_else(Fault::verdict, |()| Verdict::Ac);
            on_case(&case.origin, verdict, run.usage);
            if let Some(failure) = accepted.add(program, case, run) {
                let passed = plan.origins[..accepted.cases].to_vec();
                first_failure.get_or_insert(Failure { passed, ..failure });
            }
        }
    }
    Ok(match first_failure {
        Some(failure) => Judgement::Failed(failure.into()),
        None => Judgement::Accepted(accepted.into()),
    })
}
