//! `one.rs` judges one program on one case. `submission.rs` and `stress.rs` differ only in which
//! cases they ask it for.

mod case;
mod helper;
mod one;
mod plan;
mod stress;
mod submission;

pub use case::{Case, Origin};
pub use one::Judge;
pub use submission::{Candidate, Failure, Judgement, Submission};
