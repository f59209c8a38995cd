//! The result of judging a program: its verdict, the cases that it passed, and the one that it
//! failed.

use super::case::{Case, Origin};
use crate::base::Usage;
use crate::program::{CompileError, Prefix, Run, Stderr};
use crate::verdict::{Fault, Verdict};

pub enum Judgement {
    Accepted(Box<Accepted>),
    DoesNotCompile(CompileError),
    Failed(Box<Failure>),
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Accepted(_) => Verdict::Ac,
            Self::DoesNotCompile(_) => Verdict::Ce,
            Self::Failed(failure) => failure.fault.verdict(),
        }
    }
}

#[derive(Clone)]
pub struct CaseResult {
    pub origin: Origin,
    pub verdict: Verdict,
    pub usage: Usage,
    /// False if the case has no answer, so that any output would have passed.
    pub is_checked: bool,
}

#[derive(Default)]
pub struct Accepted {
    pub cases: usize,
    /// The passed cases that are the problem's own, and not fresh ones from `stress`.
    pub passed: Vec<CaseResult>,
    /// The number of passed cases that have no answer.
    pub unchecked: usize,
    pub usage: Usage,
    pub slowest: Option<Origin>,
    pub most_writes: Option<Origin>,
    pub stderr_lines: u64,
    pub noise: Option<(Origin, Stderr)>,
    /// A caveat for the verdict's line, such as "samples only".
    pub remark: Option<String>,
}

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub usage: Usage,
    pub output: Prefix,
    pub stderr: Stderr,
    /// The problem's own cases that the program passed before this failure, smallest first.
    pub passed: Vec<CaseResult>,
}

impl Accepted {
    /// Counts a run that passed, or returns the failure of one that did not.
    pub fn add(&mut self, case: Case, run: Run<()>) -> Option<Failure> {
        let Run { result, usage, output, stderr } = run;
        if let Err(fault) = result {
            return Some(Failure { case, fault, usage, output, stderr, passed: Vec::new() });
        }
        self.unchecked += usize::from(case.answer.is_none());
        if usage.time > self.usage.time {
            self.slowest = Some(case.origin.clone());
        }
        if usage.writes > self.usage.writes {
            self.most_writes = Some(case.origin.clone());
        }
        self.stderr_lines = self.stderr_lines.max(stderr.lines);
        if self.noise.is_none() && !stderr.text.is_empty() {
            self.noise = Some((case.origin, stderr));
        }
        self.cases += 1;
        self.usage = self.usage.max(usage);
        None
    }
}
