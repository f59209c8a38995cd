//! Records a program's calls, and draws them.

use super::{Inspection, RunFailure};
use crate::{advice, terminal};
use judge_tests::base::{Error, Result};
use judge_tests::judge::Candidate;
use judge_tests::program::Compiled;
use judge_tests::report;
use tracer::tree::{self, Drawn};
use tracer::{Purpose, Recording, Request};

pub struct Traced {
    pub recording: Option<Recording>,
    pub failure: Option<RunFailure>,
}

impl Traced {
    pub fn tree(&self) -> Result<String> {
        let Some(recording) = &self.recording else { return Ok(String::new()) };
        recording.check_not_empty()?;
        let Drawn { tree, footer, .. } = tree::draw(recording, None);
        Ok(tree + &terminal::wrapped(&footer, terminal::size().columns))
    }
}

pub fn calls(inspection: Inspection, purpose: Purpose) -> Result<Traced> {
    let Inspection { submission, input, builder, .. } = inspection;
    let Candidate::Rust(bundle) = &submission.candidate else {
        let cause = format!("{} is not a Rust file", report::name(&submission.candidate));
        return Err(Error::new(
            cause,
            "give a .rs file, or add --with-solution to see the solution's calls",
        ));
    };
    let request = Request { bundle, input, limits: submission.limits, purpose };
    Ok(match tracer::record(request, builder)? {
        Compiled::Refused(error) => {
            let failure = Some(RunFailure::does_not_compile(submission.problem, &error));
            Traced { recording: None, failure }
        }
        Compiled::Ready(runs) => {
            let failure = runs.shown().fault.as_ref().map(|fault| RunFailure {
                verdict: fault.verdict(),
                text: advice::after_trace(fault, &runs, submission, input),
            });
            Traced { recording: Some(runs.into_shown()), failure }
        }
    })
}
