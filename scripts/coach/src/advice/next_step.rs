//! The way to look closer at a case that failed: a command, or a key of `practice`.

use super::{case_to_compare, Finding};
use crate::model;
use judge_tests::base::show::{quoted, shown};
use judge_tests::base::Bytes;
use judge_tests::judge::{Candidate, Failure, Submission};
use judge_tests::problem::Limits;
use judge_tests::program::Builder;
use judge_tests::report;
use judge_tests::verdict::{Fault, Verdict};
use std::time::Duration;

/// The time limit for tracing a case that ran out of time, and would only do so again.
pub const LIMIT_AFTER_TLE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    Run,
    Calls,
    WithSolution,
}

impl NextStep {
    pub(super) fn choose(
        submission: &Submission,
        failure: &Failure,
        finding: Option<&Finding>,
        has_usual_mistake: bool,
    ) -> Self {
        let file = submission.candidate.rust().map(|bundle| &bundle.path);
        let fault = &failure.fault;
        // Knowing the call that panicked does not tell why, so that counts as no cause.
        let has_no_cause = !has_usual_mistake && matches!(finding, None | Some(Finding::Panic(_)));
        let is_too_large = fault.verdict() == Verdict::Tle && !failure.case.origin.is_small();
        let needs_comparing =
            has_no_cause || is_too_large && finding.is_some_and(Finding::names_a_call);
        let has_other_solution =
            || model::solution_of_ours(submission.problem).is_some_and(|ours| Some(&ours) != file);
        match (fault, finding) {
            // The panic was not seen in a recursive call, so there may be no tree to compare.
            (Fault::Panic { .. }, None) => Self::Run,
            _ if needs_comparing && has_other_solution() => Self::WithSolution,
            _ if file.is_none() => Self::Run,
            (_, Some(finding)) if finding.names_a_call() => Self::Calls,
            (Fault::StackOverflow(_) | Fault::Time(_) | Fault::Output(_), None) => Self::Calls,
            _ => Self::Run,
        }
    }

    pub fn command(self, submission: &Submission, failure: &Failure, builder: &Builder) -> String {
        let (mut file, mut tail) = (String::new(), String::new());
        match &submission.candidate {
            Candidate::Rust(bundle)
                if bundle.path == submission.problem.solution() && self != Self::WithSolution => {}
            Candidate::Rust(bundle) | Candidate::Foreign(bundle, _) => {
                file = format!(" {}", quoted(&shown(&bundle.path)))
            }
            command => tail = format!(" -- {}", report::name(command)),
        }
        let (mut case, mut limits) = (failure.case.origin.clone(), submission.limits);
        let verdict = failure.fault.verdict();
        if self == Self::WithSolution {
            case = case_to_compare(submission, &case, verdict, builder).unwrap_or(case);
            if verdict == Verdict::Tle && case == failure.case.origin {
                limits.time = limits.time.min(LIMIT_AFTER_TLE);
            }
        }
        let case = quoted(&case.to_string()) + &limit_flags(submission, limits);
        let operands = format!("{}{file} --case {case}", submission.problem.id.0);
        match self {
            Self::Run => format!("run it: cargo coach run {operands}{tail}\n"),
            Self::Calls => format!("see its calls: cargo coach trace {operands}\n"),
            Self::WithSolution => {
                format!("see how the right answer comes about:\n  cargo coach trace {operands} --with-solution\n")
            }
        }
    }
}

fn limit_flags(Submission { problem, candidate, .. }: &Submission, limits: Limits) -> String {
    let own = candidate.limits(problem).unwrap_or(limits);
    let mut flags = String::new();
    if limits.time != own.time {
        flags += &format!(" --time-limit {}", limits.time.as_secs_f64());
    }
    if limits.memory != own.memory {
        flags += &format!(" --memory-limit {}", limits.memory.0 / Bytes::mb(1).0);
    }
    flags
}
