//! `maker.rs` makes a case, and `one.rs` judges one program on one case. `suite.rs` and
//! `stress.rs` differ only in which cases they ask for. `survey.rs` and `opinion.rs` give no verdict:
//! they gather what advice needs.

mod case;
mod helper;
mod judgement;
mod maker;
mod mistakes;
mod one;
mod opinion;
mod plan;
mod seeds;
mod stress;
mod submission;
mod suite;
mod survey;

pub use case::Origin;
pub use judgement::{Accepted, Failure, Judgement};
pub use maker::input_of;
pub use mistakes::{Mistake, Mistakes};
pub use opinion::Opinion;
pub use stress::{Note, Stressed};
pub use submission::{Candidate, Cases, Submission};
pub use suite::Suite;
pub use survey::{Reply, Survey, Surveyed};
