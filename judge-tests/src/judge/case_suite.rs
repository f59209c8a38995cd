//! A problem's own cases, on which one program after another can be judged. Each is made once.

use super::case::{Case, Origin};
use super::judgement::{Accepted, CaseResult, Failure, Judgement};
use super::maker::CaseMaker;
use super::plan::Plan;
use crate::base::{on_every_core, Context, Result};
use crate::problem::Problem;
use crate::program::{Builder, Program, Run};
use crate::verdict::{Fault, Verdict};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// While every run takes less than this, two cases run at once. Their results still count in order.
const QUICK: Duration = Duration::from_millis(10);
const AT_ONCE: usize = 2;
/// After a TLE, the small cases are tried for this long in all, to look for a wrong answer.
const TIME_AFTER_TLE: Duration = Duration::from_secs(1);
const TIME_OF_A_SMALL_CASE: Duration = Duration::from_millis(150);

pub enum Cases {
    UntilOneFails,
    /// Every case, even after a failure. The verdict is that of the first failure.
    All,
    Only(Origin),
}

pub struct Suite<'a> {
    pub maker: CaseMaker<'a>,
    /// The cases, in the order in which they run.
    pub origins: Vec<Origin>,
    cases: Vec<OnceLock<Result<Case>>>,
    caveat: Option<String>,
}

impl<'a> Suite<'a> {
    pub fn of(problem: &'a Problem, builder: &'a Builder) -> Result<Self> {
        let plan = Plan::of(problem)?;
        let maker = CaseMaker::new(problem, builder)?;
        let caveat = plan.caveat.clone();
        let origins = plan.in_order(|size, seed| {
            let input = maker.generator()?.cached_input(size, seed)?;
            Ok(input.path.metadata().cannot("read", &input.path)?.len())
        })?;
        Ok(Self::new(maker, origins, caveat))
    }

    pub(super) fn new(maker: CaseMaker<'a>, origins: Vec<Origin>, caveat: Option<String>) -> Self {
        let cases = origins.iter().map(|_| OnceLock::new()).collect();
        Self { maker, origins, cases, caveat }
    }

    pub(crate) fn judge(&self, program: &Program) -> Result<Judgement> {
        self.follow(program, false, &mut |_| {})
    }

    /// Judges until a case fails. After a TLE, a wrong answer on a small case takes its place.
    pub fn verdict_on(
        &self,
        program: &Program,
        on_case: &mut dyn FnMut(&CaseResult),
    ) -> Result<Judgement> {
        let mut judgement = self.follow(program, false, on_case)?;
        if let Judgement::Failed(failure) = &mut judgement {
            if let Some(wrong) = self.wrong_as_well_as_slow(program, failure) {
                let (origin, verdict) = (wrong.case.origin.clone(), wrong.fault.verdict());
                on_case(&CaseResult { origin, verdict, usage: wrong.usage, is_checked: true });
                **failure = Failure { passed: failure.passed.clone(), ..wrong };
            }
        }
        Ok(judgement)
    }

    pub(super) fn follow(
        &self,
        program: &Program,
        keeps_going: bool,
        on_case: &mut dyn FnMut(&CaseResult),
    ) -> Result<Judgement> {
        let mut accepted = Accepted { remark: self.caveat.clone(), ..Accepted::default() };
        let mut first_failure = None;
        let all: Vec<_> = (0..self.origins.len()).collect();
        let mut waiting = &all[..];
        while !waiting.is_empty() && (keeps_going || first_failure.is_none()) {
            // Only after quick passes can two cases share the cores with no risk of a TLE.
            let is_quick =
                accepted.cases > 0 && accepted.usage.time < QUICK && first_failure.is_none();
            let at_once = if is_quick && program.can_run_twice_at_once() { AT_ONCE } else { 1 };
            let next;
            (next, waiting) = waiting.split_at(at_once.min(waiting.len()));
            for ran in on_every_core(next, |&index| self.run(program, index)) {
                if first_failure.is_some() && !keeps_going {
                    break;
                }
                let (case, run) = ran?;
                let result = CaseResult {
                    origin: case.origin.clone(),
                    verdict: run.result.as_ref().map_or_else(Fault::verdict, |()| Verdict::Ac),
                    usage: run.usage,
                    is_checked: case.answer.is_some(),
                };
                on_case(&result);
                match accepted.add(case, run) {
                    None => accepted.passed.push(result),
                    Some(failure) => {
                        let passed = accepted.passed.clone();
                        first_failure.get_or_insert(Failure { passed, ..failure });
                    }
                }
            }
        }
        Ok(match first_failure {
            Some(failure) => Judgement::Failed(failure.into()),
            None => Judgement::Accepted(accepted.into()),
        })
    }

    /// Makes every case now, on all the cores, and not one by one as a program comes to it.
    pub(crate) fn make_cases(&self) {
        on_every_core(&Vec::from_iter(0..self.cases.len()), |&index| drop(self.case(index)));
    }

    fn case(&self, index: usize) -> Result<Case> {
        self.cases[index].get_or_init(|| self.maker.case(self.origins[index].clone())).clone()
    }

    fn run(&self, program: &Program, index: usize) -> Result<(Case, Run<()>)> {
        let case = self.case(index)?;
        let run = self.maker.judge.judge(program, &case)?;
        Ok((case, run))
    }

    fn wrong_as_well_as_slow(&self, program: &Program, slow: &Failure) -> Option<Failure> {
        if slow.fault.verdict() != Verdict::Tle {
            return None;
        }
        let mut program = program.clone();
        let quickest = slow.passed.iter().map(|case| case.usage.time).min().unwrap_or_default();
        program.limits.time = program.limits.time.min(TIME_OF_A_SMALL_CASE + 2 * quickest);
        let later = slow.passed.len() + 1..self.origins.len();
        let mut small: Vec<_> = later.filter(|&index| self.origins[index].is_small()).collect();
        small.sort_by_key(|&index| !matches!(self.origins[index], Origin::Sample(_)));
        let start = Instant::now();
        small.into_iter().take_while(|_| start.elapsed() < TIME_AFTER_TLE).find_map(|index| {
            let (case, run) = self.run(&program, index).ok()?;
            let failure = Accepted::default().add(case, run)?;
            matches!(failure.fault.verdict(), Verdict::Wa | Verdict::Pe).then_some(failure)
        })
    }
}
