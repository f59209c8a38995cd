//! The end of `judge` and `stress`: what went wrong, why, and the verdict.

use crate::advice::{self, Cause};
use crate::status::Status;
use crate::terminal::{note, say};
use judge_tests::{report, Builder, Judgement, Result, Submission};

/// `tally` stands just above the verdict.
pub fn tell(
    submission: &Submission,
    judgement: &Judgement,
    tally: &str,
    builder: &Builder,
) -> Result<Status> {
    say(&report::details(submission, judgement));
    let mut cause = Cause::default();
    if let Judgement::Failed(_) = judgement {
        // The verdict must end the report, but nobody should have to wait for it.
        let early = format!("({}: looking for the cause...)", judgement.verdict().code());
        if report::is_screen() {
            say(&early);
        } else {
            note(&format!("{early}\n"));
        }
        cause = Cause::find(submission, judgement, builder);
        if report::is_screen() {
            say("\r\x1b[K");
        }
    }
    builder.check_interrupt()?;
    say(&format!("{}{tally}", advice::report(submission, judgement, &cause)));
    say(&report::summary(judgement));
    Ok(judgement.verdict().into())
}
