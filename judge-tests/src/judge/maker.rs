//! Makes a problem's cases: each input, with the answer that is stated or that the reference gives.

use super::case::{Case, Origin};
use super::helper::{Generator, Reference};
use super::one_case::Judge;
use super::plan;
use crate::base::show::shown;
use crate::base::text::{self, MAX_DATA};
use crate::base::{Cache, Result, TempPath};
use crate::problem::{Limits, Problem};
use crate::program::Builder;
use std::panic::resume_unwind;
use std::path::Path;
use std::thread;
use std::time::Duration;

pub struct CaseMaker<'a> {
    problem: &'a Problem,
    cache: &'a Cache,
    generator: Option<Generator<'a>>,
    reference: Option<Reference<'a>>,
    pub reference_size: u8,
    pub judge: Judge<'a>,
}

impl<'a> CaseMaker<'a> {
    /// Builds the problem's own programs.
    /// The reference answers nothing until it passes the samples.
    pub fn new(problem: &'a Problem, builder: &'a Builder) -> Result<Self> {
        let manifest = problem.manifest()?;
        let limits = manifest.limits()?;
        let (reference, generator) = build_both(problem, limits, builder)?;
        let maker = Self {
            problem,
            cache: &builder.cache,
            reference,
            generator,
            reference_size: manifest.reference_size()?,
            judge: Judge::new(problem, &manifest, builder)?,
        };
        if maker.reference.is_some() {
            for sample in plan::checked_samples(problem)? {
                maker.case(Origin::Sample(sample))?;
            }
        }
        Ok(maker)
    }

    pub fn case(&self, origin: Origin) -> Result<Case> {
        let input = match origin {
            Origin::Sample(ref file) | Origin::Input(ref file) => {
                let stated = file.with_extension("out");
                if stated.exists() {
                    return self.stated_case(origin.clone(), file, &stated);
                }
                clean_copy(file, self.cache)?
            }
            Origin::Generated { size, seed } => self.generator()?.cached_input(size, seed)?,
        };
        let answer = match self.has_answer(&origin) {
            true => Some(self.reference()?.cached_answer(&origin, &input.path)?),
            false => None,
        };
        Ok(Case::new(origin, input, answer))
    }

    /// A case with no answer is run only for time, memory and crashes.
    pub fn has_answer(&self, origin: &Origin) -> bool {
        let has_reference = self.reference.is_some();
        match origin {
            Origin::Generated { size, .. } => has_reference && *size <= self.reference_size,
            Origin::Sample(file) | Origin::Input(file) => {
                has_reference || file.with_extension("out").exists()
            }
        }
    }

    pub fn fresh_case(&self, size: u8, seed: u64) -> Result<Case> {
        let origin = Origin::Generated { size, seed };
        let input = self.generator()?.input(size, seed)?;
        let answer = Some(self.reference()?.answer(&origin, &input.path)?);
        Ok(Case::new(origin, input, answer))
    }

    pub fn typed_case(&self, input: &Path) -> Result<Case> {
        let origin = Origin::Input(input.into());
        let answer = Some(self.reference()?.answer(&origin, input)?);
        Ok(Case::new(origin, clean_copy(input, self.cache)?, answer))
    }

    /// From now on, making a case fails if the reference takes longer than `time`.
    pub fn limit_reference_time(&mut self, time: Duration) {
        if let Some(reference) = &mut self.reference {
            reference.limit_time(time);
        }
    }

    fn stated_case(&self, origin: Origin, input: &Path, answer: &Path) -> Result<Case> {
        let stated = Some(clean_copy(answer, self.cache)?);
        let case =
            Case { is_stated: true, ..Case::new(origin, clean_copy(input, self.cache)?, stated) };
        if let Some(reference) = &self.reference {
            let output = reference.cached_answer(&case.origin, &case.input.path)?;
            let note = format!("it disagrees with {}\n", shown(answer));
            self.judge.confirm_reference(&case, &output.path, &note)?;
        }
        Ok(case)
    }

    pub fn generator(&self) -> Result<&Generator<'a>> {
        self.generator.as_ref().ok_or_else(|| Generator::missing(self.problem))
    }

    pub fn reference(&self) -> Result<&Reference<'a>> {
        self.reference.as_ref().ok_or_else(|| Reference::missing(self.problem))
    }
}

impl Origin {
    pub fn input(&self, problem: &Problem, builder: &Builder) -> Result<TempPath> {
        match *self {
            Self::Sample(ref file) | Self::Input(ref file) => clean_copy(file, &builder.cache),
            Self::Generated { size, seed } => {
                let generator = Generator::build(problem, problem.limits()?, builder)?;
                generator.ok_or_else(|| Generator::missing(problem))?.cached_input(size, seed)
            }
        }
    }
}

/// Builds a problem's reference and its generator at the same time.
fn build_both<'a>(
    problem: &Problem,
    limits: Limits,
    builder: &'a Builder,
) -> Result<(Option<Reference<'a>>, Option<Generator<'a>>)> {
    // A thread enlarges the judge, which slows the start of every program, so none is wasted.
    if problem.optional("generator.rs")?.is_none() {
        return Ok((Reference::build(problem, limits, builder)?, None));
    }
    thread::scope(|scope| {
        let generator = scope.spawn(|| Generator::build(problem, limits, builder));
        let reference = Reference::build(problem, limits, builder)?;
        Ok((reference, generator.join().unwrap_or_else(|panic| resume_unwind(panic))?))
    })
}

fn clean_copy(file: &Path, cache: &Cache) -> Result<TempPath> {
    cache.written(|to| text::save(text::open(file, MAX_DATA)?, file, to))
}
