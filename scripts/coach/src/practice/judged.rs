//! A verdict on an attempt: what can be said at once, and what takes a moment longer.

use super::{lesson, Attempt};
use crate::advice::{self, Explained, NextStep};
use judge_tests::judge::{Candidate, Judgement, Origin, Submission};
use judge_tests::problem::Limits;
use judge_tests::program::Builder;
use judge_tests::report;
use judge_tests::verdict::Verdict;

/// An input with more lines than this is shown after the fault, so that the fault stays on the
/// first screen.
const SHORT_INPUT: usize = 6;

const TYPE_W: &str = "type `w` to see how the solution's calls reach the right answer\n";

pub struct Judged {
    pub attempt: Attempt,
    pub candidate: Candidate,
    pub limits: Limits,
    pub judgement: Judgement,
    /// A note on the newly generated inputs, such as where a failing one was saved.
    pub note: String,
    /// The builder owns the files of the case that failed, so this field is dropped last.
    pub builder: Builder,
}

/// The report of a verdict.
/// On a small screen, `body` is shown a page at a time, and `end` is always seen.
#[derive(Default)]
pub struct Report {
    pub body: String,
    pub end: String,
}

/// The part of a report that comes later: the cause of a failure, or after AC a count of the calls.
pub struct FollowUp {
    pub news: String,
    /// The complete report, which includes `news`.
    pub whole: Report,
}

impl Report {
    pub fn text(&self) -> String {
        format!("{}{}", self.body, self.end)
    }
}

impl Judged {
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict()
    }

    pub fn report(&self) -> Report {
        self.report_with("")
    }

    pub fn follow_up(&self, has_keys: bool) -> FollowUp {
        let news = match &self.judgement {
            Judgement::Accepted(accepted) => {
                lesson::comparison(&self.submission(), accepted.usage.time, &self.builder)
            }
            Judgement::DoesNotCompile(_) => String::new(),
            Judgement::Failed(failure) => {
                let submission = &self.submission();
                let Explained { text, next_step } =
                    advice::explain(submission, failure, &self.builder);
                match next_step {
                    NextStep::WithSolution if has_keys => text + TYPE_W,
                    NextStep::WithSolution => {
                        text + &next_step.command(submission, failure, &self.builder)
                    }
                    _ => text,
                }
            }
        };
        FollowUp { whole: self.report_with(&news), news }
    }

    pub fn failed_case(&self) -> Option<(Origin, Verdict)> {
        let Judgement::Failed(failure) = &self.judgement else { return None };
        Some((failure.case.origin.clone(), self.verdict()))
    }

    fn submission(&self) -> Submission<'_> {
        let problem = &self.attempt.problem;
        Submission { problem, candidate: self.candidate.clone(), limits: self.limits }
    }

    fn report_with(&self, news: &str) -> Report {
        let problem = &self.attempt.problem;
        let advice = advice::at_once(&self.submission(), &self.judgement);
        let end =
            [&*problem.notes(), &self.note, &advice, &report::summary(&self.judgement)].concat();
        if self.verdict() == Verdict::Ac {
            let end = [news, &lesson::next_steps(&self.attempt), &end].concat();
            return Report { body: lesson::idea(problem), end };
        }
        let details = report::details(problem, &self.judgement);
        let body = match details.input.lines().count() {
            ..=SHORT_INPUT => details.text(),
            _ => [details.case, details.fault, details.input].concat(),
        };
        Report { body, end: [news, &end].concat() }
    }
}
