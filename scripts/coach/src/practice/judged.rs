//! A verdict on an attempt: what can be said at once, and what takes a moment longer.

use super::{lesson, Attempt};
use crate::advice::{self, Language};
use judge_tests::{report, Builder, Candidate, Judgement, Limits, Origin, Submission, Verdict};

pub struct Judged {
    pub attempt: Attempt,
    pub limits: Limits,
    pub judgement: Judgement,
    /// It holds the files of the case that failed, so it is dropped last.
    pub builder: Builder,
}

/// The cause of a failure, or the learner's calls beside the solution's.
pub struct FollowUp {
    pub news: String,
    /// The report again, with the news in its place.
    pub whole: String,
}

impl Judged {
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict()
    }

    pub fn report(&self) -> String {
        self.text(advice::report(&self.submission(), &self.judgement, None), "")
    }

    pub fn follow_up(&self) -> FollowUp {
        let submission = self.submission();
        let cause = advice::cause(&submission, &self.judgement, &self.builder);
        let report = advice::report(&submission, &self.judgement, cause.as_ref());
        if let Judgement::Accepted(accepted) = &self.judgement {
            let news = lesson::comparison(&self.attempt, accepted.usage.time, &self.builder);
            return FollowUp { whole: self.text(report, &news), news };
        }
        let news = cause.map(|cause| advice::why(&cause, Language::Rust)).unwrap_or_default();
        FollowUp { whole: self.text(report, ""), news }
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

    fn text(&self, report: String, comparison: &str) -> String {
        let mut text = String::new();
        if self.verdict() == Verdict::Ac {
            text = lesson::after_ac(&self.attempt, comparison);
        }
        text + &report + &report::summary(&self.judgement)
    }
}
