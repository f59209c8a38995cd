//! Looks beyond a problem's own cases for a small input on which a program fails.

mod saving;
mod search;
mod seeds;

use judge_tests::base::show::{shown, SMALL_INPUT};
use judge_tests::base::Result;
use judge_tests::judge::{Accepted, Failure, Judgement, Origin, Submission, Suite};
use judge_tests::problem::Problem;
use judge_tests::program::{Build, Builder, Compiled, Program};
use search::{input_size, Search};
use seeds::Seeds;
use std::time::Duration;

const DID_NOT_REPEAT: &str = "this failure did not repeat on the same input, so nothing was \
                              saved.\nThe program does not always do the same thing\n";
const ALL_THE_SAME: &str =
    "warning: the inputs were all the same. Check that generator.rs uses its SEED and its SIZE\n";

pub struct Stressed {
    pub judgement: Judgement,
    /// A note on where the failing input was saved, or a warning about the generator.
    pub note: String,
    /// Whether the input that failed is one that the problem's own cases lack.
    is_worth_saving: bool,
}

impl From<Judgement> for Stressed {
    fn from(judgement: Judgement) -> Self {
        Self { judgement, note: String::new(), is_worth_saving: false }
    }
}

impl Stressed {
    fn failed(failure: Failure, note: &str) -> Self {
        Self { note: note.into(), ..Judgement::Failed(failure.into()).into() }
    }

    pub fn save_input(&mut self, problem: &Problem) {
        let (Judgement::Failed(failure), true) = (&mut self.judgement, self.is_worth_saving) else {
            return;
        };
        self.note = match saving::save(&failure.case.input.path, problem) {
            Ok(file) => {
                failure.case.origin = Origin::Input(file.clone());
                format!("this input is saved in {}, so every verdict includes it\n", shown(&file))
            }
            Err(error) => format!("this input could not be saved:\n{error}\n"),
        };
    }
}

/// Judges the problem's own cases, and then fresh ones until one fails or `time` is up.
pub fn stress(
    submission: &Submission,
    time: Duration,
    builder: &Builder,
    on_case: &mut dyn FnMut(usize),
) -> Result<Stressed> {
    let suite = Suite::of(submission.problem, builder)?;
    suite.maker.generator()?;
    suite.maker.reference()?;
    let program = match submission.compile(Build::site(), builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => return Ok(Judgement::DoesNotCompile(error).into()),
    };
    let mut search = Search::new(&suite, &program, on_case);
    match suite.verdict_on(&program, &mut |_| {})? {
        Judgement::Accepted(accepted) => {
            search.accepted = *accepted;
            try_fresh(search, Seeds::new(suite.maker.reference_size, time))
        }
        Judgement::Failed(failure) => already_caught(search, *failure),
        other => Ok(other.into()),
    }
}

/// After an AC, tries fresh small inputs. The problem must have a generator and a reference.
pub fn on_small_inputs(
    suite: &Suite,
    program: &Program,
    accepted: Accepted,
    time: Duration,
) -> Result<Stressed> {
    let on_case = &mut |_| {};
    let mut search = Search::new(suite, program, on_case);
    search.accepted = accepted;
    let largest = suite.maker.reference_size.min(Origin::LARGEST_SMALL_SIZE);
    try_fresh(search, Seeds::new(largest, time))
}

fn already_caught(mut search: Search, mut failure: Failure) -> Result<Stressed> {
    if !search.repeats(&failure)? {
        return Ok(Stressed::failed(failure, DID_NOT_REPEAT));
    }
    let case = &failure.case.origin;
    let note = format!("it fails {case}, which the problem already has, so nothing was saved\n");
    // Look for a smaller failing input only if this one is too large to show whole.
    if input_size(&failure) > SMALL_INPUT {
        failure = search.shrink(failure)?;
    }
    Ok(Stressed::failed(failure, &note))
}

fn try_fresh(mut search: Search, seeds: Seeds) -> Result<Stressed> {
    let Some(failure) = search.run(seeds)? else {
        let note = if search.were_all_the_same() { ALL_THE_SAME } else { "" };
        let remark = Some(format!("fresh inputs of sizes 1 to {}", search.largest_passed));
        let accepted = Accepted { remark, ..search.accepted };
        return Ok(Stressed { note: note.into(), ..Judgement::Accepted(accepted.into()).into() });
    };
    let failure = Failure { passed: search.accepted.passed.clone(), ..failure };
    if !search.repeats(&failure)? {
        return Ok(Stressed::failed(failure, DID_NOT_REPEAT));
    }
    Ok(Stressed { is_worth_saving: true, ..Stressed::failed(search.shrink(failure)?, "") })
}
