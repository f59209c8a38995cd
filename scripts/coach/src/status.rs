//! How a command ends.

use crate::terminal::note;
use judge_tests::base::Result;
use judge_tests::verdict::Verdict;

/// The exit status. A larger number is worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    NotAccepted = 1,
    Error = 2,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Ac => Self::Success,
            _ => Self::NotAccepted,
        }
    }
}

pub fn reported(result: Result<Status>) -> Status {
    result.unwrap_or_else(|error| {
        note(&format!("{error}\n"));
        Status::Error
    })
}
