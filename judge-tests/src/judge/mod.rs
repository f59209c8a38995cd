//! `maker.rs` makes a case, `one_case.rs` judges a program on it, and `case_suite.rs` goes through
//! all of a problem's cases. `submission.rs` is the whole path from a source to its verdict.

mod case;
mod case_suite;
mod helper;
mod judgement;
mod maker;
mod mistakes;
mod one_case;
mod plan;
mod submission;

pub use case::{Case, Origin};
pub use case_suite::{Cases, Suite};
pub use judgement::{Accepted, CaseResult, Failure, Judgement};
pub use maker::CaseMaker;
pub use mistakes::{Mistake, Mistakes};
pub use submission::{Candidate, Submission};
