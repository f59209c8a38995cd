//! Runs a program that gave a wrong answer on the problem's small cases, beside the usual mistakes.
//! It only gathers their replies. What they mean is for `advice/` in `coach` to say.

use super::case::{Case, Origin};
use super::judgement::Failure;
use super::maker::Maker;
use super::mistakes::{Mistake, Mistakes};
use super::plan::{self, Plan};
use super::submission::Submission;
use crate::base::{on_every_core, text, Key, Result};
use crate::program::{Build, Builder, Compiled, Program, Start};
use crate::verdict::{Fault, Verdict};
use std::sync::Mutex;
use std::time::Duration;

/// The time of all the runs of the program together.
const TIME: Duration = Duration::from_millis(600);
/// One run gets this much more than twice the time of the run that failed, and the reference
/// gets this much for an answer that is not in the cache.
const TIME_OF_A_RUN: Duration = Duration::from_millis(50);
/// The survey ends when so many cases have been too slow or too large.
const MOST_MISSES: usize = 3;
const MOST_CASES: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Right,
    /// A digest of the start of the output, without the white space at the ends of its lines.
    Wrong(Key),
    /// It crashed, or broke a limit.
    Other,
}

pub struct Surveyed {
    pub input: Key,
    /// The starts of the right answer and of the program's output.
    pub answer: String,
    pub output: String,
    /// Whether either of them goes on.
    pub is_cut: bool,
    pub reply: Reply,
    /// One for each of [`Survey::mistakes`].
    pub of_mistakes: Vec<Reply>,
}

pub struct Survey {
    /// Those that give a wrong answer.
    pub mistakes: Vec<Mistake>,
    /// The first is the case that failed.
    pub cases: Vec<Surveyed>,
}

#[derive(Default)]
struct Spent {
    time: Duration,
    misses: usize,
}

struct Surveyor<'a> {
    builder: &'a Builder,
    maker: Maker<'a>,
    /// `None` for one that does not compile.
    mistakes: Vec<Option<Program<'a>>>,
    /// The cases on which the program is known to print the answer.
    passed: &'a [Origin],
}

impl Survey {
    pub fn of(submission: &Submission, failure: &Failure, builder: &Builder) -> Result<Self> {
        let problem = submission.problem;
        // A fault in them is for `cargo test` to report, and must not cost the other facts.
        let mut mistakes = Mistakes::read(problem).unwrap_or_default().all;
        mistakes.retain(|mistake| matches!(mistake.verdict, Verdict::Wa | Verdict::Pe));
        let mut maker = Maker::new(problem, builder)?;
        maker.hurry(TIME_OF_A_RUN);
        let programs = compile(&mistakes, submission, builder)?;
        let has_checker = maker.judge.checker_key().is_some();
        let passed = if has_checker { &[][..] } else { &failure.passed };
        let surveyor = Surveyor { builder, maker, mistakes: programs, passed };

        let mut origins = Plan::of(problem)?.origins;
        origins.retain(|origin| plan::is_small(origin) && *origin != failure.case.origin);
        origins.truncate(MOST_CASES);
        let mut cases = Vec::new();
        if let Compiled::Ready(mut program) = submission.compile(Build::Site, builder)? {
            program.traces_panics = false;
            program.limits.time = (TIME_OF_A_RUN + 2 * failure.usage.time).min(TIME);
            cases = surveyor.run_small(&program, &origins);
        }
        cases.insert(0, surveyor.failed_case(failure, &cases)?);
        Ok(Self { mistakes, cases })
    }
}

fn compile<'a>(
    mistakes: &[Mistake],
    submission: &Submission,
    builder: &'a Builder,
) -> Result<Vec<Option<Program<'a>>>> {
    let limits = submission.problem.limits()?;
    let bundles: Vec<_> = mistakes.iter().map(|mistake| &mistake.bundle).collect();
    if let Some(programs) = builder.compile_together(&bundles, limits)? {
        return Ok(programs.into_iter().map(Some).collect());
    }
    let alone = on_every_core(&bundles, |&bundle| builder.compile_together(&[bundle], limits));
    alone.into_iter().map(|programs| Ok(programs?.and_then(|mut one| one.pop()))).collect()
}

impl Surveyor<'_> {
    fn run_small(&self, program: &Program, origins: &[Origin]) -> Vec<Surveyed> {
        let spent = Mutex::new(Spent::default());
        let survey = |origin: &Origin| {
            if spent.lock().is_ok_and(|spent| spent.time > TIME || spent.misses >= MOST_MISSES) {
                return None;
            }
            let found = self.small_case(program, origin).ok().flatten();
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

    /// Also gives the program's time. `None` if the case is too slow or too large after all.
    fn small_case(
        &self,
        program: &Program,
        origin: &Origin,
    ) -> Result<Option<(Surveyed, Duration)>> {
        let case = self.maker.case(origin.clone())?;
        let answer = case.answer.as_ref().map(|answer| Start::of_file(&answer.path)).transpose()?;
        let Some(answer) = answer.and_then(|answer| answer.whole()) else { return Ok(None) };
        let (mut reply, mut time) = (Reply::Right, Duration::ZERO);
        let mut output = Start { bytes: answer.clone().into(), is_cut: false };
        if !self.passed.contains(origin) {
            let run = self.maker.judge.judge(program, &case)?;
            let fault = run.result.as_ref().err();
            if fault.is_some_and(|fault| fault.verdict() == Verdict::Tle) {
                return Ok(None);
            }
            (reply, time) = (Reply::of(fault, &run.output), run.usage.time);
            output = run.output;
        }
        let input = Key::of_file(&case.input.path)?;
        let of_mistakes = self.kept_replies(&case, input, &answer)?;
        let (is_cut, output) = (output.is_cut, output.text());
        Ok(Some((Surveyed { input, answer, output, is_cut, reply, of_mistakes }, time)))
    }

    /// It may be large, so only the mistakes that could still match are run on it.
    fn failed_case(&self, failure: &Failure, others: &[Surveyed]) -> Result<Surveyed> {
        let start = failure.answer().unwrap_or_default();
        let answer = start.text();
        let input = Key::of_file(&failure.case.input.path)?;
        // Two outputs that start right and go wrong later cannot be matched by their starts.
        let can_match = start.bytes != failure.output.bytes;
        let mut of_mistakes = Vec::new();
        if can_match && plan::is_small(&failure.case.origin) && failure.usage.time < TIME_OF_A_RUN {
            of_mistakes = self.kept_replies(&failure.case, input, &answer)?;
        }
        for (index, program) in self.mistakes.iter().enumerate().skip(of_mistakes.len()) {
            let differs = |case: &Surveyed| {
                matches!(case.of_mistakes[index], Reply::Wrong(_))
                    && case.of_mistakes[index] != case.reply
            };
            let program = program.as_ref().filter(|_| can_match && !others.iter().any(differs));
            of_mistakes.push(self.reply(program, &failure.case, TIME)?);
        }
        Ok(Surveyed {
            input,
            answer,
            output: failure.output.text(),
            is_cut: start.is_cut || failure.output.is_cut,
            reply: Reply::of(Some(&failure.fault), &failure.output),
            of_mistakes,
        })
    }

    /// The replies of all the mistakes to one case. They stay in the cache.
    fn kept_replies(&self, case: &Case, input: Key, answer: &str) -> Result<Vec<Reply>> {
        if self.mistakes.is_empty() {
            return Ok(Vec::new());
        }
        let programs: Vec<_> =
            self.mistakes.iter().map(|one| one.as_ref().map(|p| p.key)).collect();
        let key = Key::of((programs, input, answer, self.maker.judge.checker_key()));
        let file = self.builder.cache.entry(key, |to| {
            let mut words = String::new();
            for program in &self.mistakes {
                words += &(self.reply(program.as_ref(), case, 2 * TIME_OF_A_RUN)?.word() + "\n");
            }
            text::write(&mut words.as_bytes(), to)
        })?;
        Ok(text::read(&file.path)?.lines().map(Reply::from_word).collect())
    }

    fn reply(&self, program: Option<&Program>, case: &Case, time: Duration) -> Result<Reply> {
        let Some(mut program) = program.cloned() else { return Ok(Reply::Other) };
        program.limits.time = time;
        let run = self.maker.judge.judge(&program, case)?;
        Ok(Reply::of(run.result.as_ref().err(), &run.output))
    }
}

impl Reply {
    fn of(fault: Option<&Fault>, output: &Start) -> Self {
        match fault {
            None => Self::Right,
            Some(Fault::Differs(_) | Fault::Rejected(..)) => {
                let text = output.text();
                Self::Wrong(Key::of(text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>()))
            }
            Some(_) => Self::Other,
        }
    }

    fn word(self) -> String {
        match self {
            Self::Right => "right".into(),
            Self::Wrong(digest) => digest.hex(),
            Self::Other => "other".into(),
        }
    }

    fn from_word(word: &str) -> Self {
        match word {
            "right" => Self::Right,
            _ => Key::from_hex(word).map_or(Self::Other, Self::Wrong),
        }
    }
}
