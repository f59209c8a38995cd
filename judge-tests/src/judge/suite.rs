//! A problem's own cases, on which one program after another can be judged. Each is made once.

use super::case::{Case, Origin};
use super::judgement::{Accepted, Failure, Judgement};
use super::maker::Maker;
use super::plan::Plan;
use crate::base::{on_every_core, Result, Usage};
use crate::problem::Problem;
use crate::program::{Builder, Program};
use crate::verdict::{Fault, Verdict};
use std::sync::OnceLock;
use std::time::Duration;

/// While every run has been this short, most of the time goes into starting the program, and so
/// a few cases run side by side. Their results still count in order.
const QUICK: Duration = Duration::from_millis(10);
const AT_ONCE: usize = 2;

pub struct Suite<'a> {
    pub(super) plan: Plan,
    pub(super) maker: Maker<'a>,
    /// One for each origin of the plan.
    cases: Vec<OnceLock<Result<Case>>>,
}

impl<'a> Suite<'a> {
    pub fn of(problem: &'a Problem, builder: &'a Builder) -> Result<Self> {
        Ok(Self::new(Plan::of(problem)?, Maker::new(problem, builder)?))
    }

    pub(super) fn new(plan: Plan, maker: Maker<'a>) -> Self {
        let cases = plan.origins.iter().map(|_| OnceLock::new()).collect();
        Self { plan, maker, cases }
    }

    /// Runs case after case until one fails.
    pub fn judge(&self, program: &Program) -> Result<Judgement> {
        self.follow(program, false, |_, _, _| {})
    }

    pub(super) fn follow(
        &self,
        program: &Program,
        keeps_going: bool,
        mut on_case: impl FnMut(&Origin, Verdict, Usage),
    ) -> Result<Judgement> {
        let mut accepted = Accepted { remark: self.plan.gap.clone(), ..Accepted::default() };
        let mut first_failure = None;
        let all: Vec<_> = self.plan.origins.iter().zip(&self.cases).collect();
        let mut waiting = &all[..];
        while !waiting.is_empty() && (keeps_going || first_failure.is_none()) {
            let is_quick =
                accepted.cases > 0 && accepted.usage.time < QUICK && first_failure.is_none();
            let at_once = if is_quick && program.can_run_twice_at_once() { AT_ONCE } else { 1 };
            let next;
            (next, waiting) = waiting.split_at(at_once.min(waiting.len()));
            let results = on_every_core(next, |&(origin, made)| {
                let case = made.get_or_init(|| self.maker.case(origin.clone())).clone()?;
                let run = self.maker.judge.judge(program, &case)?;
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
                    let passed = self.plan.origins[..accepted.cases].to_vec();
                    first_failure.get_or_insert(Failure { passed, ..failure });
                }
            }
        }
        Ok(match first_failure {
            Some(failure) => Judgement::Failed(failure.into()),
            None => Judgement::Accepted(accepted.into()),
        })
    }
}
