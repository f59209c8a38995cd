//! Looks for a small input on which a program fails, among fresh seeds.

use super::case::{Case, Origin};
use super::judgement::{Accepted, Failure, Judgement};
use super::maker::Maker;
use super::seeds::Seeds;
use super::submission::Submission;
use super::suite::Suite;
use crate::base::show::SMALL_INPUT;
use crate::base::{text, Context, Error, Key, Result, CORES};
use crate::problem::LARGEST_SIZE;
use crate::program::{Build, Builder, Compiled, Program, Run};
use crate::verdict::Verdict;
use std::fs::File;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// After a find, it looks for a smaller one for this long.
const SHRINKING: Duration = Duration::from_millis(1500);
/// A failure counts as the input's own if it comes again this many times.
const REPEATS: usize = 3;
/// More would only add to the memory that each program is charged for at its start.
const MOST_THREADS: usize = 16;

pub struct Stressed {
    pub judgement: Judgement,
    pub note: Option<Note>,
}

impl Stressed {
    fn unrepeated(failure: Failure) -> Self {
        Self { judgement: Judgement::Failed(failure.into()), note: Some(Note::DidNotRepeat) }
    }
}

pub enum Note {
    /// The failure is a new file in `inputs/`.
    Saved(PathBuf),
    NotSaved(Error),
    /// It fails this case of the problem's own, so nothing was saved.
    AlreadyCaught(Origin),
    /// The same input passed when it was run again, so nothing was saved.
    DidNotRepeat,
    /// It passed, but the generator gave only one input.
    AllTheSame,
}

impl Submission<'_> {
    /// Judges the problem's own cases, and then fresh ones until one fails or `time` is up.
    /// `on_case` hears how many have passed.
    pub fn stress(
        &self,
        builder: &Builder,
        time: Duration,
        mut on_case: impl FnMut(usize),
    ) -> Result<Stressed> {
        let suite = Suite::of(self.problem, builder)?;
        let maker = &suite.maker;
        maker.generator()?;
        maker.reference()?;
        let program = match self.compile(Build::Site, builder)? {
            Compiled::Ready(program) => program,
            Compiled::Refused(error) => {
                return Ok(Stressed { judgement: Judgement::DoesNotCompile(error), note: None })
            }
        };
        let mut search = Search::new(maker, &program, &mut on_case);
        match suite.judge(&program)? {
            Judgement::Failed(failure) if !search.repeats(&failure)? => {
                return Ok(Stressed::unrepeated(*failure));
            }
            Judgement::Failed(mut failure) => {
                let note = Some(Note::AlreadyCaught(failure.case.origin.clone()));
                // An input that a report shows whole needs no smaller one.
                if input_size(&failure) > SMALL_INPUT {
                    failure = search.shrink(*failure)?.into();
                }
                return Ok(Stressed { judgement: Judgement::Failed(failure), note });
            }
            Judgement::Accepted(accepted) => search.accepted = *accepted,
            Judgement::DoesNotCompile(_) => {}
        }

        let Some(failure) = search.run(Seeds::new(maker.reference_size, time))? else {
            return Ok(search.passed());
        };
        let failure = Failure { passed: suite.plan.origins.clone(), ..failure };
        if !search.repeats(&failure)? {
            return Ok(Stressed::unrepeated(failure));
        }
        let mut failure = search.shrink(failure)?;
        let note = match self.save(&failure.case) {
            Ok(file) => {
                failure.case.origin = Origin::Input(file.clone());
                Note::Saved(file)
            }
            Err(error) => Note::NotSaved(error),
        };
        Ok(Stressed { judgement: Judgement::Failed(failure.into()), note: Some(note) })
    }

    fn save(&self, case: &Case) -> Result<PathBuf> {
        let input = &case.input.path;
        let mut number = 1;
        loop {
            let path = self.problem.dir.join("inputs").join(format!("stress-{number}.in"));
            if text::create(&path, File::open(input).cannot("read", input)?)? {
                return Ok(path);
            }
            number += 1;
        }
    }
}

struct Search<'a> {
    maker: &'a Maker<'a>,
    program: &'a Program<'a>,
    on_case: &'a mut dyn FnMut(usize),
    accepted: Accepted,
    largest_passed: u8,
    fresh_cases: usize,
    /// The first two different inputs that were seen.
    inputs: Vec<Key>,
}

/// One fresh case, and how it went.
struct Trial {
    size: u8,
    seed: u64,
    result: Result<(Case, Run<()>)>,
}

impl Trial {
    fn of(maker: &Maker, program: &Program, size: u8, seed: u64) -> Self {
        let result = maker.fresh_case(size, seed).and_then(|case| {
            let run = maker.judge.judge(program, &case)?;
            Ok((case, run))
        });
        Self { size, seed, result }
    }

    fn has_passed(&self) -> bool {
        self.result.as_ref().is_ok_and(|(_, run)| run.result.is_ok())
    }

    /// Running out of time can come from what else was running, also for the reference.
    fn is_doubtful(&self) -> bool {
        match &self.result {
            Ok((_, run)) => run.result.as_ref().is_err_and(|f| f.verdict() == Verdict::Tle),
            Err(_) => true,
        }
    }
}

impl<'a> Search<'a> {
    fn new(maker: &'a Maker, program: &'a Program, on_case: &'a mut dyn FnMut(usize)) -> Self {
        Self {
            maker,
            program,
            on_case,
            accepted: Accepted::default(),
            largest_passed: 0,
            fresh_cases: 0,
            inputs: Vec::new(),
        }
    }

    fn passed(mut self) -> Stressed {
        self.accepted.remark = Some(format!("fresh inputs of sizes 1 to {}", self.largest_passed));
        let is_one_input = self.fresh_cases > 1 && self.inputs.len() == 1;
        let note = if is_one_input { Some(Note::AllTheSame) } else { None };
        Stressed { judgement: Judgement::Accepted(self.accepted.into()), note }
    }

    /// Whether the program fails that case again. Once is enough where each run is slow.
    fn repeats(&self, failure: &Failure) -> Result<bool> {
        for _ in 0..if failure.fault.verdict() == Verdict::Tle { 1 } else { REPEATS } {
            if self.maker.judge.judge(self.program, &failure.case)?.result.is_ok() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The shortest failure that smaller sizes give in the time, or else the one that was given.
    fn shrink(&mut self, mut best: Failure) -> Result<Failure> {
        let start = Instant::now();
        let mut bound = generated_size(&best).min(self.maker.reference_size + 1);
        while bound > 1 && start.elapsed() < SHRINKING {
            let seeds = Seeds::new(bound - 1, SHRINKING.saturating_sub(start.elapsed()));
            let Some(found) = self.run(seeds)? else { break };
            bound = generated_size(&found);
            if input_size(&found) <= input_size(&best) && self.repeats(&found)? {
                best = Failure { passed: best.passed, ..found };
            }
        }
        Ok(best)
    }

    /// The first failure among these seeds.
    fn run(&mut self, seeds: Seeds) -> Result<Option<Failure>> {
        let seeds = Mutex::new(seeds);
        loop {
            let suspects = self.run_on_every_core(&seeds)?;
            if suspects.is_empty() {
                return Ok(None);
            }
            for mut trial in suspects {
                if trial.is_doubtful() {
                    trial = Trial::of(self.maker, self.program, trial.size, trial.seed);
                }
                if let Some(failure) = self.count(trial)? {
                    return Ok(Some(failure));
                }
            }
        }
    }

    /// Goes on until a trial does not pass, and returns all that did not, smallest first.
    fn run_on_every_core(&mut self, seeds: &Mutex<Seeds>) -> Result<Vec<Trial>> {
        let threads = MOST_THREADS.min(*CORES);
        let stop = &AtomicBool::new(false);
        let Self { maker, program, .. } = *self;
        let mut suspects = Vec::new();
        thread::scope(|scope| {
            let (sender, trials) = mpsc::sync_channel(threads);
            for sender in vec![sender; threads] {
                scope.spawn(move || {
                    while !stop.load(Relaxed) {
                        let (size, seed) = seeds.lock().ok()?.next()?;
                        let trial = Trial::of(maker, program, size, seed);
                        stop.fetch_or(!trial.has_passed(), Relaxed);
                        sender.send(trial).ok()?;
                    }
                    Some(())
                });
            }
            for trial in trials {
                if trial.has_passed() {
                    self.count(trial)?;
                } else {
                    suspects.push(trial);
                }
            }
            suspects.sort_by_key(|trial| trial.size);
            Ok(suspects)
        })
    }

    fn count(&mut self, trial: Trial) -> Result<Option<Failure>> {
        let (case, run) = trial.result?;
        if self.inputs.len() < 2 {
            self.inputs.push(Key::of_file(&case.input.path)?);
            self.inputs.dedup();
        }
        let failure = self.accepted.add(self.program, case, run);
        if failure.is_none() {
            self.fresh_cases += 1;
            self.largest_passed = self.largest_passed.max(trial.size);
            (self.on_case)(self.accepted.cases);
        }
        Ok(failure)
    }
}

fn generated_size(failure: &Failure) -> u8 {
    match failure.case.origin {
        Origin::Generated { size, .. } => size,
        _ => LARGEST_SIZE,
    }
}

fn input_size(failure: &Failure) -> u64 {
    failure.case.input.path.metadata().map_or(0, |file| file.len())
}
