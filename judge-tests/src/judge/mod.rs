//! The whole path from a program to its verdict.

mod case;
mod cases;
mod reference;

pub use case::Case;

use crate::base::{Bytes, Cache, Context, Result, Usage};
use crate::compare::compare;
use crate::problem::{Limits, Problem};
use crate::program::{Build, Bundle, Program, Stderr};
use crate::verdict::{Fault, Verdict};
use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;

/// What is handed in.
#[derive(Clone)]
pub enum Candidate {
    Rust(PathBuf),
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub entry: Candidate,
    pub limits: Limits,
}

#[derive(Default)]
pub struct Judgement {
    pub(crate) fault: Option<Fault>,
    /// The case that failed, or else the first one that wrote to stderr.
    pub(crate) case: Option<Case>,
    pub(crate) stderr: Stderr,
    pub(crate) passed: usize,
    /// What the problem lacks to be judged on more than its samples.
    pub(crate) lacking: Option<&'static str>,
    /// The most that any one case used.
    pub usage: Usage,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Ac, Fault::verdict)
    }
}

impl<'a> Submission<'a> {
    /// A Rust file, under the problem's own limits.
    pub fn rust(problem: &'a Problem, file: PathBuf) -> Result<Self> {
        Ok(Self { problem, entry: Candidate::Rust(file), limits: problem.limits()? })
    }

    /// Runs case after case until one fails. `on_case` hears of each as it ends.
    pub fn judge(
        &self,
        cache: &Cache,
        mut on_case: impl FnMut(&str, Verdict, Usage),
    ) -> Result<Judgement> {
        let cases = cases::load(self.problem, cache)?;
        let mut judgement = Judgement { lacking: cases.lacking, ..Judgement::default() };
        let program = match &self.entry {
            Candidate::Command(words) => Program::command(words.clone(), self.limits, cache),
            Candidate::Rust(path) => {
                match Program::compile(Bundle::read(path)?, Build::Site, self.limits, cache)? {
                    Ok(program) => program,
                    Err(fault) => return Ok(Judgement { fault: Some(fault), ..judgement }),
                }
            }
        };
        for case in cases.list {
            let answer = File::open(&case.answer).cannot("read", &case.answer)?;
            let run = program.run(&case.input, output_limit(&case), |out| compare(answer, out))?;
            judgement.usage = judgement.usage.max(run.usage);
            judgement.fault = match run.result {
                Ok(difference) => difference.map(|difference| Fault::Differs(difference.into())),
                Err(fault) => Some(fault),
            };
            on_case(&case.name, judgement.verdict(), run.usage);

            let is_first_noise = judgement.case.is_none() && run.stderr.size > Bytes(0);
            if judgement.fault.is_some() || is_first_noise {
                (judgement.case, judgement.stderr) = (Some(case), run.stderr);
            }
            if judgement.fault.is_some() {
                break;
            }
            judgement.passed += 1;
        }
        Ok(judgement)
    }
}

/// Twice the answer. The floor lets a wrong reply to a tiny case be shown, as WA.
fn output_limit(case: &Case) -> Bytes {
    Bytes(2 * case.answer_size).max(Bytes::mb(1))
}
