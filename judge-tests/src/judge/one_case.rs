//! Judges one program on one case.

use super::case::Case;
use super::helper::{fails_on, Checker, Reference};
use crate::base::{text, Bytes, Cache, Context, Error, Key, Result, TempPath};
use crate::compare::{compare, DiffTable, Outputs};
use crate::problem::{Manifest, Problem};
use crate::program::{Builder, Prefix, Program, Run};
use crate::verdict::Fault;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The output limit is twice the answer, but at least this, so that a tiny case can still get WA.
const LEAST_OUTPUT: Bytes = Bytes::mb(1);

pub struct Judge<'a> {
    problem: &'a Problem,
    cache: &'a Cache,
    /// The problem's checker, which decides in place of the comparison.
    checker: Option<Checker<'a>>,
    /// The problem has a special judge but no checker, so an output that differs may
    /// still be right.
    pub lacks_checker: bool,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Problem, manifest: &Manifest, builder: &'a Builder) -> Result<Self> {
        let checker = Checker::build(problem, manifest.limits()?, builder)?;
        let lacks_checker = manifest.has_special_judge()? && checker.is_none();
        Ok(Self { problem, cache: &builder.cache, checker, lacks_checker })
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Run<()>> {
        let Some(TempPath { path: answer }) = case.answer.as_deref() else {
            return program.run_and_keep(&case.input.path);
        };
        let answer_size = answer.metadata().cannot("read", answer)?.len();
        let max_output = Bytes(2 * answer_size).max(LEAST_OUTPUT);
        if self.checker.is_none() {
            // The output is compared as it comes, and never stored.
            let answer = answer.clone();
            let run =
                program.run(&case.input.path, max_output, move |out| differs(&answer, out))?;
            if self.lacks_checker && matches!(run.result, Ok(Some(_))) {
                return Err(self.cannot_decide(case, &run.output));
            }
            return run.then_check(Ok);
        }
        let output = self.cache.temporary();
        let to = output.path.clone();
        let run = program.run(&case.input.path, max_output, move |out| text::write(out, &to))?;
        let run = run.then_check(|()| self.check(case, &output.path))?;
        // If the checker also rejects the reference's output, that is a set-up error and not a WA.
        if matches!(run.result, Err(Fault::Rejected(..))) && !case.is_stated {
            self.confirm_reference(case, answer, "")?;
        }
        Ok(run)
    }

    fn cannot_decide(&self, case: &Case, output: &Prefix) -> Error {
        let answer = case.start_of_answer().unwrap_or_default();
        let outputs = Outputs::Starts { expected: &answer.bytes, actual: &output.bytes };
        let id = self.problem.id.0;
        let cause = format!(
            "{id} has a special judge, so this other output on {} may be right too\n\n{}",
            case.origin,
            DiffTable::new(&case.input.path, outputs).text
        );
        let help = format!(
            "it needs a checker. For answers with decimals: cargo coach add {id} tolerance VALUE\n      \
             To write one of your own: cargo coach add {id} checker\n      \
             Or check this output by eye. If it is right, save it as the case's answer, in its \
             .out file"
        );
        Error::new(cause, help)
    }

    pub fn checker_key(&self) -> Option<Key> {
        self.checker.as_ref().map(Checker::key)
    }

    /// Fails unless the reference's output is accepted. `note` goes into the error.
    pub(super) fn confirm_reference(&self, case: &Case, output: &Path, note: &str) -> Result<()> {
        let Some(fault) = self.check(case, output)? else { return Ok(()) };
        if self.lacks_checker {
            return Err(self.cannot_decide(case, &Prefix::of_file(output)?));
        }
        let reference = self.problem.dir.join(Reference::FILE);
        Err(fails_on(&reference, &case.origin, &case.input.path, &format!("{note}{fault}")))
    }

    pub fn check(&self, case: &Case, output: &Path) -> Result<Option<Fault>> {
        let Some(TempPath { path: answer }) = case.answer.as_deref() else { return Ok(None) };
        match &self.checker {
            Some(checker) => checker.check(case, output, answer),
            None => differs(answer, &mut File::open(output).cannot("read", output)?),
        }
    }
}

fn differs(answer: &Path, output: &mut dyn Read) -> Result<Option<Fault>> {
    let mut expected = File::open(answer).cannot("read", answer)?;
    let difference = compare(&mut expected, output).cannot("compare the output with", answer)?;
    Ok(difference.map(|difference| Fault::Differs(difference.into())))
}
