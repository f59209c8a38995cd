//! Runs a program that gave a wrong answer on the problem's small cases, beside the usual mistakes.
//! It only gathers their replies. What they mean is for `advice/wrong/` to say.

mod replies;
#[cfg(test)]
mod tests;

pub use replies::Reply;

use judge_tests::base::show::start_of;
use judge_tests::base::{on_every_core, Result};
use judge_tests::judge::{Failure, Mistake, Origin, Submission, Suite};
use judge_tests::program::{Build, Builder, Compiled, Prefix, Program};
use judge_tests::verdict::Verdict;
use replies::MistakePrograms;
use std::sync::Mutex;
use std::time::Duration;

/// The CPU time for all of the program's runs in a survey.
const TIME: Duration = Duration::from_millis(600);
/// A run in the survey gets this much, plus twice the time of the run that failed.
/// The reference gets only this much.
const TIME_OF_A_RUN: Duration = Duration::from_millis(50);
/// The survey ends when this many cases have been too slow or too large.
const MOST_MISSES: usize = 3;
const MOST_CASES: usize = 128;

pub struct Surveyed {
    /// The starts of the input, of the right answer and of the program's output.
    pub input: String,
    pub answer: String,
    pub output: String,
    /// Whether `answer` or `output` is only the start of a longer text.
    pub is_cut: bool,
    pub reply: Reply,
    pub of_mistakes: Vec<Reply>,
}

pub struct Survey {
    /// The usual mistakes whose verdict is WA or PE.
    pub mistakes: Vec<Mistake>,
    /// The surveyed cases. The first is the case that failed.
    pub cases: Vec<Surveyed>,
}

#[derive(Default)]
struct Spent {
    time: Duration,
    misses: usize,
}

struct Surveyor<'a> {
    suite: Suite<'a>,
    mistakes: MistakePrograms<'a>,
    failure: &'a Failure,
}

impl Survey {
    pub fn of(
        submission: &Submission,
        failure: &Failure,
        mut mistakes: Vec<Mistake>,
        builder: &Builder,
    ) -> Result<Self> {
        mistakes.retain(|mistake| matches!(mistake.verdict, Verdict::Wa | Verdict::Pe));
        let mut suite = Suite::of(submission.problem, builder)?;
        suite.maker.limit_reference_time(TIME_OF_A_RUN);
        let mut origins = suite.origins.clone();
        origins.retain(|origin| origin.is_small() && *origin != failure.case.origin);
        origins.retain(|origin| suite.maker.has_answer(origin));
        let programs = MistakePrograms::compile(&mistakes, submission.problem.limits()?, builder)?;
        let surveyor = Surveyor { suite, mistakes: programs, failure };

        let mut cases = Vec::new();
        if let Compiled::Ready(mut program) = submission.compile(Build::site(), builder)? {
            program.traces_panics = false;
            program.limits.time = (TIME_OF_A_RUN + 2 * failure.usage.time).min(TIME);
            cases = surveyor.run_small(&program, &origins[..origins.len().min(MOST_CASES)]);
        }
        cases.insert(0, surveyor.failed_case(&cases)?);
        Ok(Self { mistakes, cases })
    }
}

impl Surveyor<'_> {
    fn run_small(&self, program: &Program, origins: &[Origin]) -> Vec<Surveyed> {
        let spent = Mutex::new(Spent::default());
        let survey = |origin: &Origin| {
            if spent.lock().is_ok_and(|spent| spent.time > TIME || spent.misses >= MOST_MISSES) {
                return None;
            }
            let found = self.small_case(program, origin);
            let mut spent = spent.lock().ok()?;
            match &found {
                Some((_, time)) => spent.time += *time,
                None => spent.misses += 1,
            }
            found.map(|(surveyed, _)| surveyed)
        };
        if program.can_run_twice_at_once() {
            return on_every_core(origins, survey).into_iter().flatten().collect();
        }
        origins.iter().filter_map(survey).collect()
    }

    /// Runs one case, and also returns the program's time.
    /// `None` if the case is too slow or too large.
    fn small_case(&self, program: &Program, origin: &Origin) -> Option<(Surveyed, Duration)> {
        let maker = &self.suite.maker;
        let case = maker.case(origin.clone()).ok()?;
        let answer = case.start_of_answer()?.whole()?;
        let (mut reply, mut time) = (Reply::Right, Duration::ZERO);
        let mut output = Prefix { bytes: answer.clone().into(), is_cut: false };
        // Without a checker, a program that has passed a case has printed its answer.
        let has_passed = self.failure.passed.iter().any(|passed| passed.origin == *origin);
        if !has_passed || maker.judge.checker_key().is_some() {
            let run = maker.judge.judge(program, &case).ok()?;
            let fault = run.result.as_ref().err();
            if fault.is_some_and(|fault| fault.verdict() == Verdict::Tle) {
                return None;
            }
            (reply, time) = (Reply::of(fault, &run.output), run.usage.time);
            output = run.output;
        }
        let of_mistakes = self.mistakes.cached_replies(&self.suite, &case, &answer).ok()?;
        let (input, is_cut, output) = (start_of(&case.input.path), output.is_cut, output.text());
        Some((Surveyed { input, answer, output, is_cut, reply, of_mistakes }, time))
    }

    /// Surveys the case that failed. It may be large, so only mistakes that could still
    /// match are run.
    fn failed_case(&self, others: &[Surveyed]) -> Result<Surveyed> {
        let Self { suite, mistakes, failure } = self;
        let start = failure.case.start_of_answer().unwrap_or_default();
        let answer = start.text();
        // Only the start of an output is saved.
        // If that start is right, there is nothing to match with a mistake's output.
        let can_match = start.bytes != failure.output.bytes;
        let mut of_mistakes = Vec::new();
        if can_match && failure.case.origin.is_small() && failure.usage.time < TIME_OF_A_RUN {
            of_mistakes = mistakes.cached_replies(suite, &failure.case, &answer)?;
        }
        for index in of_mistakes.len()..mistakes.count() {
            let differs = |case: &Surveyed| {
                matches!(case.of_mistakes[index], Reply::Wrong(_))
                    && case.of_mistakes[index] != case.reply
            };
            of_mistakes.push(match can_match && !others.iter().any(differs) {
                true => mistakes.reply(index, suite, &failure.case, TIME)?,
                false => Reply::Other,
            });
        }
        Ok(Surveyed {
            input: start_of(&failure.case.input.path),
            answer,
            output: failure.output.text(),
            is_cut: start.is_cut || failure.output.is_cut,
            reply: Reply::of(Some(&failure.fault), &failure.output),
            of_mistakes,
        })
    }
}
