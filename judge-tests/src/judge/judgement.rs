//! The facts that judging a program gives.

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

/// How one case went.
#[derive(Clone)]
pub struct CaseResult {
    pub origin: Origin,
    pub verdict: Verdict,
    pub usage: Usage,
    /// Otherwise it was too large for the reference, and any output would have passed.
    pub is_checked: bool,
}

/// The cases that have passed.
#[derive(Default)]
pub struct Accepted {
    pub cases: usize,
    /// Those that are the problem's own.
    pub passed: Vec<CaseResult>,
    /// How many of them were too large for the reference to answer.
    pub unchecked: usize,
    /// The most that any one case used.
    pub usage: Usage,
    pub slowest: Option<Origin>,
    pub most_writes: Option<Origin>,
    /// The most lines that any one case wrote to stderr.
    pub stderr_lines: u64,
    /// The first case that wrote to stderr.
    pub noise: Option<(Origin, Stderr)>,
    /// What a reader must know about which cases were judged.
    pub remark: Option<String>,
}

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub usage: Usage,
    pub output: Prefix,
    pub stderr: Stderr,
    /// The problem's own cases that it had passed, smallest first.
    pub passed: Vec<CaseResult>,
}

impl Accepted {
    /// Counts a run that passed. Any other is returned as a failure.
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
