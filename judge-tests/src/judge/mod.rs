//! `maker.rs` makes a case, and `one.rs` judges one program on one case. `submission.rs` and
//! `stress.rs` differ only in which cases they ask for.

mod case;
mod helper;
mod judgement;
mod maker;
mod one;
mod plan;
mod seeds;
mod stress;
mod submission;

pub use case::Origin;
pub use helper::build_helpers;
pub use judgement::{Accepted, Failure, Judgement};
pub use stress::{Note, Stressed};
pub use submission::{Candidate, Submission};
