//! Looks for a small input on which a program fails, among fresh seeds.

use super::case::{Case, Origin};
use super::one::Judge;
use super::submission::{Failure, Judgement, Submission, Tally};
use crate::base::{text, Context, Key, Result};
use crate::program::{Build, Builder, Compiled, Program};
use crate::verdict::Verdict;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

impl Submission<'_> {
    /// Runs until a case fails, and then adds it to `inputs/`, or else for `time`.
    /// `on_case` hears how many have passed.
    pub fn stress(
        &self,
        builder: &Builder,
        time: Duration,
        mut on_case: impl FnMut(usize),
    ) -> Result<Judgement> {
        let mut judge = Judge::new(self.problem, builder);
        judge.prepare_to_generate()?;
        judge.keeps_cases = false;
        // Whatever would keep a failure from being saved is better found now.
        self.problem.inputs()?;
        let program = match self.compile(Build::Site, builder)? {
            Compiled::Ready(program) => program,
            Compiled::Refused(error) => return Ok(Judgement::DoesNotCompile(error)),
        };
        let (seeds, mut tally) = (Mutex::new(Seeds::new(time)), Tally::default());
        loop {
            let suspects = search(&judge, &program, &seeds, &mut tally, &mut on_case);
            if suspects.is_empty() {
                return Ok(tally.accepted(None));
            }
            for (origin, found) in suspects {
                // Time can depend on what else was running, so that is tried again alone.
                let failure = match found {
                    Ok(failure) if failure.fault.verdict() != Verdict::Tle => Some(failure),
                    _ => {
                        let case = judge.case(origin)?;
                        let run = judge.judge(&program, &case)?;
                        tally.add(&program, case, run)
                    }
                };
                if let Some(mut failure) = failure {
                    failure.case.origin = self.save(&judge, &failure.case)?;
                    return Ok(Judgement::Failed(failure));
                }
            }
        }
    }

    /// Writes the input to a new file, unless the problem has it already.
    fn save(&self, judge: &Judge, case: &Case) -> Result<Origin> {
        let (input, key) = (&case.input.path, Key::of_file(&case.input.path)?);
        for origin in judge.files()? {
            if Key::of_file(&judge.input(&origin)?.path)? == key {
                return Ok(origin);
            }
        }
        let mut number = 0;
        loop {
            number += 1;
            let path = self.problem.dir.join("inputs").join(format!("stress-{number}.in"));
            if text::create(&path, File::open(input).cannot("read", input)?)? {
                return Ok(Origin::Input(path));
            }
        }
    }
}

/// Judges on every core until something goes wrong, and returns all that did, smallest first.
fn search(
    judge: &Judge,
    program: &Program,
    seeds: &Mutex<Seeds>,
    tally: &mut Tally,
    mut on_case: impl FnMut(usize),
) -> Vec<(Origin, Result<Box<Failure>>)> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (stop, (sender, results)) = (&AtomicBool::new(false), mpsc::sync_channel(cores));
    let mut suspects = Vec::new();
    thread::scope(|scope| {
        // More would only add to the memory that each program is charged for at its start.
        for sender in vec![sender; cores.min(16)] {
            scope.spawn(move || {
                let next = || seeds.lock().ok().filter(|_| !stop.load(Relaxed))?.next();
                for (size, seed) in std::iter::from_fn(next) {
                    let result = judge.case(Origin::Generated { size, seed });
                    let result = result.and_then(|case| Ok((judge.judge(program, &case)?, case)));
                    stop.fetch_or(
                        !result.as_ref().is_ok_and(|(run, _)| run.result.is_ok()),
                        Relaxed,
                    );
                    let _ = sender.send((size, seed, result));
                }
            });
        }
        for (size, seed, result) in results {
            let found = result.map(|(run, case)| tally.add(program, case, run)).transpose();
            suspects.extend(found.map(|found| (size, seed, found)));
            on_case(tally.cases);
        }
    });
    suspects.sort_by_key(|&(size, ..)| size);
    suspects
        .into_iter()
        .map(|(size, seed, found)| (Origin::Generated { size, seed }, found))
        .collect()
}

/// Sizes from the smallest upward, and then again, each with a fresh seed. Small ones get many
/// cases, but none gets so long that a slow program would never meet the large ones.
struct Seeds {
    time: Duration,
    start: Instant,
    random: RandomState,
    given: u64,
    size: u8,
    /// When this size began, and how many had been given by then.
    since: (Instant, u64),
}

impl Seeds {
    fn new(time: Duration) -> Self {
        let start = Instant::now();
        Self { time, start, random: RandomState::new(), given: 0, size: 1, since: (start, 0) }
    }

    fn next(&mut self) -> Option<(u8, u64)> {
        if self.given > 0 && self.start.elapsed() > self.time {
            return None;
        }
        let (share, count) = (1 + 200 / u32::from(self.size), self.given - self.since.1);
        // The shares add up to about 1,100.
        if count >= share.into() || count > 0 && self.since.0.elapsed() > self.time * share / 1500 {
            (self.size, self.since) =
                (self.size % Origin::LARGEST + 1, (Instant::now(), self.given));
        }
        self.given += 1;
        Some((self.size, self.random.hash_one(self.given)))
    }
}
