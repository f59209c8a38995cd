//! A verdict on an attempt: what can be said at once, and what takes a moment longer.

use super::{lesson, Attempt};
use crate::advice::{self, Cause};
use judge_tests::{report, Builder, Candidate, Judgement, Limits, Origin, Submission, Verdict};

pub struct Judged {
    pub attempt: Attempt,
    pub limits: Limits,
    pub judgement: Judgement,
    /// It holds the files of the case that failed, so it is dropped last.
    pub builder: Builder,
}

/// What is said of a verdict. A screen that is too small folds the body, and keeps the end.
#[derive(Default)]
pub struct Report {
    /// What went wrong, or the lesson.
    pub body: String,
    /// The advice, and the verdict.
    pub end: String,
}

/// The cause of a failure, or the learner's calls beside the solution's.
pub struct FollowUp {
    pub news: String,
    /// The report again, with the news in its place.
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
        self.report_with(&Cause::default(), "")
    }

    pub fn follow_up(&self) -> FollowUp {
        let cause = Cause::find(&self.submission(), &self.judgement, &self.builder);
        if let Judgement::Accepted(accepted) = &self.judgement {
            let news = lesson::comparison(&self.attempt, accepted.usage.time, &self.builder);
            return FollowUp { whole: self.report_with(&cause, &news), news };
        }
        FollowUp { whole: self.report_with(&cause, ""), news: cause.why(true) }
    }

    /// The case for a bare `c` or `r`, unless that is the first sample. A case that ran out of
    /// time would only do so again, more slowly.
    pub fn case_to_inspect(&self) -> Option<Origin> {
        let Judgement::Failed(failure) = &self.judgement else { return None };
        let failed = &failure.case.origin;
        if self.verdict() != Verdict::Tle {
            return Some(failed.clone());
        }
        let samples = self.attempt.problem.samples().ok()?.into_iter().map(Origin::Sample);
        samples.chain(failure.passed.last().cloned()).find(|case| case != failed)
    }

    fn submission(&self) -> Submission<'_> {
        let Attempt { problem, file, .. } = &self.attempt;
        Submission { problem, candidate: Candidate::Rust(file.clone()), limits: self.limits }
    }

    fn report_with(&self, cause: &Cause, comparison: &str) -> Report {
        let submission = self.submission();
        let end =
            advice::report(&submission, &self.judgement, cause) + &report::summary(&self.judgement);
        if self.verdict() != Verdict::Ac {
            return Report { body: report::details(&submission, &self.judgement), end };
        }
        let next_steps = lesson::next_steps(&self.attempt);
        Report {
            body: lesson::idea(&self.attempt.problem),
            end: [comparison, &next_steps, &end].concat(),
        }
    }
}
