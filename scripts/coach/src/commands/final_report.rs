//! The end of `judge` and `stress`: what went wrong, why, and the verdict.

use crate::advice;
use crate::status::Status;
use crate::terminal::{note, say};
use judge_tests::base::Result;
use judge_tests::judge::{Judgement, Submission};
use judge_tests::program::Builder;
use judge_tests::report;

pub fn tell(
    submission: &Submission,
    judgement: &Judgement,
    tally: &str,
    builder: &Builder,
) -> Result<Status> {
    say(&report::details(submission.problem, judgement).text());
    let mut advice = advice::at_once(submission, judgement);
    if let Judgement::Failed(failure) = judgement {
        // The verdict's line must come last, so its code is also shown now, before the slow advice.
        let early = format!("({}: looking for the cause...)", judgement.verdict().code());
        if report::is_screen() {
            say(&early);
        } else {
            note(&format!("{early}\n"));
        }
        let explained = advice::explain(submission, failure, builder);
        advice = explained.text + &explained.next_step.command(submission, failure, builder);
        if report::is_screen() {
            say("\r\x1b[K");
        }
    }
    builder.check_interrupt()?;
    say(&format!("{advice}{tally}{}", report::summary(judgement)));
    Ok(judgement.verdict().into())
}
