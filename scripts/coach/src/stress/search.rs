//! Runs a program on fresh inputs, on every core, until one fails.

use super::seeds::Seeds;
use judge_tests::base::{Key, Result};
use judge_tests::judge::{Accepted, Case, Failure, Origin, Suite};
use judge_tests::program::{Program, Run};
use judge_tests::verdict::Verdict;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// After a failure, a smaller failing input is looked for during this time.
const SHRINKING: Duration = Duration::from_millis(1500);
/// A failure is blamed on its input only if it happens again this many times.
const REPEATS: usize = 3;
/// More threads would add to the judge's memory, which counts towards each program's.
const MOST_THREADS: usize = 16;

pub struct Search<'a> {
    suite: &'a Suite<'a>,
    program: &'a Program<'a>,
    on_case: &'a mut dyn FnMut(usize),
    pub accepted: Accepted,
    pub largest_passed: u8,
    fresh_cases: usize,
    /// Hashes of the first two different inputs, to notice a generator that ignores its seed.
    inputs: Vec<Key>,
}

struct Trial {
    size: u8,
    seed: u64,
    result: Result<(Case, Run<()>)>,
}

impl Trial {
    fn of(Suite { maker, .. }: &Suite, program: &Program, size: u8, seed: u64) -> Self {
        let result = maker.fresh_case(size, seed).and_then(|case| {
            let run = maker.judge.judge(program, &case)?;
            Ok((case, run))
        });
        Self { size, seed, result }
    }

    fn has_passed(&self) -> bool {
        self.result.as_ref().is_ok_and(|(_, run)| run.result.is_ok())
    }

    /// Whether this run must be repeated with nothing beside it, because the other runs may have
    /// made it too slow.
    fn is_doubtful(&self) -> bool {
        match &self.result {
            Ok((_, run)) => run.result.as_ref().is_err_and(|f| f.verdict() == Verdict::Tle),
            Err(_) => true,
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(suite: &'a Suite, program: &'a Program, on_case: &'a mut dyn FnMut(usize)) -> Self {
        Self {
            suite,
            program,
            on_case,
            accepted: Accepted::default(),
            largest_passed: 0,
            fresh_cases: 0,
            inputs: Vec::new(),
        }
    }

    pub fn were_all_the_same(&self) -> bool {
        self.fresh_cases > 1 && self.inputs.len() == 1
    }

    /// Whether the program fails the same case again. A TLE is tried only once more.
    pub fn repeats(&self, failure: &Failure) -> Result<bool> {
        for _ in 0..if failure.fault.verdict() == Verdict::Tle { 1 } else { REPEATS } {
            if self.suite.maker.judge.judge(self.program, &failure.case)?.result.is_ok() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Looks for a shorter failing input at smaller sizes, and returns the shortest failure known.
    pub fn shrink(&mut self, mut best: Failure) -> Result<Failure> {
        let start = Instant::now();
        let mut bound = generated_size(&best).min(self.suite.maker.reference_size + 1);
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

    pub fn run(&mut self, seeds: Seeds) -> Result<Option<Failure>> {
        let seeds = Mutex::new(seeds);
        loop {
            let suspects = self.run_on_every_core(&seeds)?;
            if suspects.is_empty() {
                return Ok(None);
            }
            for mut trial in suspects {
                if trial.is_doubtful() {
                    trial = Trial::of(self.suite, self.program, trial.size, trial.seed);
                }
                if let Some(failure) = self.count(trial)? {
                    return Ok(Some(failure));
                }
            }
        }
    }

    /// Runs trials until one does not pass. Returns all that did not pass, smallest first.
    fn run_on_every_core(&mut self, seeds: &Mutex<Seeds>) -> Result<Vec<Trial>> {
        let threads = MOST_THREADS.min(thread::available_parallelism().map_or(1, usize::from));
        let stop = &AtomicBool::new(false);
        let Self { suite, program, .. } = *self;
        let mut suspects = Vec::new();
        thread::scope(|scope| {
            let (sender, trials) = mpsc::sync_channel(threads);
            for sender in vec![sender; threads] {
                scope.spawn(move || {
                    while !stop.load(Relaxed) {
                        let (size, seed) = seeds.lock().ok()?.next()?;
                        let trial = Trial::of(suite, program, size, seed);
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
        let failure = self.accepted.add(case, run);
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
        _ => u8::MAX,
    }
}

pub fn input_size(failure: &Failure) -> u64 {
    failure.case.input.path.metadata().map_or(0, |file| file.len())
}
