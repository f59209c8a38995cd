//! Looks beyond a problem's own cases for a small input on which a program fails.

mod saving;
mod search;
mod seeds;

use judge_tests::show::{shown, SMALL_INPUT};
use judge_tests::{Accepted, Build, Builder, Compiled, Failure, Judgement, Origin};
use judge_tests::{Result, Submission, Suite};
use search::{input_size, Search};
use seeds::Seeds;
use std::time::Duration;

const DID_NOT_REPEAT: &str = "this failure did not repeat on the same input, so nothing was \
                              saved.\nThe program does not always do the same thing\n";
const ALL_THE_SAME: &str =
    "warning: the inputs were all the same. Check that generator.rs uses its SEED and its SIZE\n";

pub struct Stressed {
    pub judgement: Judgement,
    /// What became of the input that failed, or what is odd about those that passed.
    pub note: String,
}

impl Stressed {
    fn plain(judgement: Judgement) -> Self {
        Self { judgement, note: String::new() }
    }

    fn failed(failure: Failure, note: impl Into<String>) -> Self {
        Self { judgement: Judgement::Failed(failure.into()), note: note.into() }
    }
}

/// Judges the problem's own cases, and then fresh ones until one fails or `time` is up.
/// `on_case` hears how many have passed.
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
        Compiled::Refused(error) => return Ok(Stressed::plain(Judgement::DoesNotCompile(error))),
    };
    let mut search = Search::new(&suite, &program, on_case);
    match suite.verdict_on(&program, &mut |_| {})? {
        Judgement::Accepted(accepted) => {
            search.accepted = *accepted;
            try_fresh(search, Seeds::new(suite.maker.reference_size, time), submission)
        }
        Judgement::Failed(failure) => already_caught(search, *failure),
        other => Ok(Stressed::plain(other)),
    }
}

/// Goes on from an AC with small inputs alone. The problem must have a generator and a reference.
pub fn go_on(
    submission: &Submission,
    accepted: Accepted,
    time: Duration,
    builder: &Builder,
) -> Result<Stressed> {
    let suite = Suite::of(submission.problem, builder)?;
    let program = match submission.compile(Build::site(), builder)? {
        Compiled::Ready(program) => program,
        Compiled::Refused(error) => return Ok(Stressed::plain(Judgement::DoesNotCompile(error))),
    };
    let on_case = &mut |_| {};
    let mut search = Search::new(&suite, &program, on_case);
    search.accepted = accepted;
    let largest = suite.maker.reference_size.min(Origin::LARGEST_SMALL_SIZE);
    try_fresh(search, Seeds::new(largest, time), submission)
}

fn already_caught(mut search: Search, mut failure: Failure) -> Result<Stressed> {
    if !search.repeats(&failure)? {
        return Ok(Stressed::failed(failure, DID_NOT_REPEAT));
    }
    let case = &failure.case.origin;
    let note = format!("it fails {case}, which the problem already has, so nothing was saved\n");
    // An input that a report shows whole needs no smaller one.
    if input_size(&failure) > SMALL_INPUT {
        failure = search.shrink(failure)?;
    }
    Ok(Stressed::failed(failure, note))
}

fn try_fresh(mut search: Search, seeds: Seeds, submission: &Submission) -> Result<Stressed> {
    let Some(failure) = search.run(seeds)? else {
        let note = if search.were_all_the_same() { ALL_THE_SAME } else { "" };
        let remark = Some(format!("fresh inputs of sizes 1 to {}", search.largest_passed));
        let accepted = Accepted { remark, ..search.accepted };
        return Ok(Stressed { judgement: Judgement::Accepted(accepted.into()), note: note.into() });
    };
    let failure = Failure { passed: search.accepted.passed.clone(), ..failure };
    if !search.repeats(&failure)? {
        return Ok(Stressed::failed(failure, DID_NOT_REPEAT));
    }
    let mut failure = search.shrink(failure)?;
    let note = match saving::save(&failure.case.input.path, submission.problem) {
        Ok(file) => {
            failure.case.origin = Origin::Input(file.clone());
            format!("this input is saved in {}, so every verdict includes it\n", shown(&file))
        }
        Err(error) => format!("this input could not be saved:\n{error}\n"),
    };
    Ok(Stressed::failed(failure, note))
}
