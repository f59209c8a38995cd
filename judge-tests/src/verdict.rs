//! The site's verdicts, the faults behind them, and which wins when several apply.

use crate::base::show::{first_lines, shown};
use crate::base::{Bytes, Usage};
use crate::compare::{describe, Difference, DifferenceKind};
use crate::language::OwnStack;
use crate::problem::Limits;
use std::fmt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

/// A running program may pass the memory limit by this much, so a runaway recursion
/// overflows its stack.
const MEMORY_MARGIN: Bytes = Bytes::mb(16);
/// A running program may pass the time limit by this much kernel time. On a virtual machine,
/// mapping the pages of a runaway recursion can take a second.
const KERNEL_MARGIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ac,
    Wa,
    Pe,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
}

impl Verdict {
    pub const FAILURES: [Self; 7] =
        [Self::Wa, Self::Pe, Self::Tle, Self::Mle, Self::Ole, Self::Re, Self::Ce];

    pub fn code(self) -> String {
        format!("{self:?}").to_uppercase()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ac => "맞았습니다!!",
            Self::Wa => "틀렸습니다",
            Self::Pe => "출력 형식이 잘못되었습니다",
            Self::Tle => "시간 초과",
            Self::Mle => "메모리 초과",
            Self::Ole => "출력 초과",
            Self::Re => "런타임 에러",
            Self::Ce => "컴파일 에러",
        }
    }
}

/// Why a program that compiled did not get AC.
/// A variant for a limit carries the limit that was exceeded.
#[derive(Debug)]
pub enum Fault {
    Time(Duration),
    Clock(Duration),
    Memory(Bytes),
    Output(Bytes),
    StackOverflow(Stack),
    Panic {
        message: String,
        place: Option<SourceLine>,
    },
    Exit {
        status: ExitStatus,
        last_words: String,
    },
    Differs(Box<Difference>),
    /// The checker's WA or PE, and what it printed.
    Rejected(Verdict, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stack {
    Main,
    /// The stack of a thread that the program started.
    Thread,
    /// The main thread's stack, where this system caps it below the site's size.
    Capped(Bytes),
    /// A language's own limit on recursion, such as Python's.
    Own(&'static OwnStack),
}

#[derive(Clone, Debug)]
pub struct SourceLine {
    pub file: PathBuf,
    pub line: usize,
    pub code: String,
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Time(_) | Self::Clock(_) => Verdict::Tle,
            Self::Memory(_) => Verdict::Mle,
            Self::Output(_) => Verdict::Ole,
            Self::StackOverflow(_) | Self::Panic { .. } | Self::Exit { .. } => Verdict::Re,
            Self::Differs(difference) if difference.kind == DifferenceKind::Spacing => Verdict::Pe,
            Self::Differs(_) => Verdict::Wa,
            Self::Rejected(verdict, _) => *verdict,
        }
    }

    /// If this is a panic from an overflow check, Rust's word for the operation, such as `add`.
    /// The site's build would have wrapped around there.
    pub fn checked_overflow(&self) -> Option<&str> {
        let Self::Panic { message, .. } = self else { return None };
        let operation = message.strip_prefix("attempt to ")?.strip_suffix(" with overflow")?;
        let always_panics = ["divide", "calculate the remainder"].contains(&operation);
        (!always_panics).then_some(operation)
    }

    pub(crate) fn while_running(usage: Usage, clock: Duration, limits: Limits) -> Option<Self> {
        if usage.memory > Some(Bytes(limits.memory.0 + MEMORY_MARGIN.0)) {
            Some(Self::Memory(limits.memory))
        } else if usage.time > limits.time + usage.kernel_time.min(KERNEL_MARGIN) {
            Some(Self::Time(limits.time))
        } else if clock > limits.clock() {
            Some(Self::Clock(limits.clock()))
        } else {
            None
        }
    }

    /// The fault of a program that ended by itself. If there is none, its output is judged next.
    pub(crate) fn at_exit(crash: Option<Self>, usage: Usage, limits: Limits) -> Option<Self> {
        match crash {
            Some(Self::StackOverflow(_)) => crash,
            _ if usage.memory > Some(limits.memory) => Some(Self::Memory(limits.memory)),
            _ if usage.time > limits.time => Some(Self::Time(limits.time)),
            _ => crash,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let brief = |text: &str| first_lines(text, 8, 200);
        match self {
            Self::Time(limit) => writeln!(f, "it ran for more than {} s", limit.as_secs_f32()),
            Self::Clock(limit) => writeln!(f, "it had not ended after {} s", limit.as_secs_f32()),
            Self::Memory(limit) => writeln!(f, "it used more than {limit} of memory"),
            Self::Output(limit) => writeln!(f, "it printed more than {limit}"),
            Self::StackOverflow(Stack::Thread) => writeln!(f, "stack overflow in a spawned thread"),
            Self::StackOverflow(Stack::Capped(size)) => {
                writeln!(
                    f,
                    "stack overflow, but this system allows only {size}, less than the site"
                )
            }
            Self::StackOverflow(_) => writeln!(f, "stack overflow"),
            Self::Panic { message, place: Some(SourceLine { file, line, code }) } => {
                let text = brief(message) + &brief(&format!("{line:>5} | {code}"));
                write!(f, "panic at {}:{line}: {text}", shown(file))
            }
            Self::Panic { message, place: None } => {
                write!(f, "{}", brief(&format!("panic: {message}")))
            }
            Self::Exit { status, last_words } => {
                write!(f, "it ended with {status}\n{}", brief(last_words))
            }
            Self::Differs(difference) => writeln!(f, "{}", describe(difference)),
            Self::Rejected(_, reason) if reason.is_empty() => {
                writeln!(f, "the checker gave no reason")
            }
            Self::Rejected(_, reason) => write!(f, "the checker says: {}", brief(reason)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: Bytes::mb(100) };

    fn usage(millis: u64, in_kernel: u64, bytes: u64) -> Usage {
        let [time, kernel_time] = [millis, in_kernel].map(Duration::from_millis);
        Usage { time, kernel_time, memory: Some(Bytes(bytes)), writes: None }
    }

    fn name(fault: Option<Fault>) -> String {
        fault.map_or(String::new(), |fault| format!("{fault:?}").split('(').take(1).collect())
    }

    #[test]
    fn a_running_program_is_stopped_just_past_each_margin() {
        for (millis, in_kernel, bytes, clock, wanted) in [
            (1000, 0, 116 << 20, 5000, ""),
            (1001, 0, 0, 0, "Time"),
            (1500, 500, 0, 0, ""),
            (1501, 500, 0, 0, "Time"),
            (3000, 3000, 0, 0, ""),
            (3001, 3001, 0, 0, "Time"),
            (0, 0, (116 << 20) + 1, 0, "Memory"),
            (0, 0, 0, 5001, "Clock"),
            (9000, 0, 200 << 20, 9000, "Memory"),
            (9000, 0, 0, 9000, "Time"),
        ] {
            let usage = usage(millis, in_kernel, bytes);
            let clock = Duration::from_millis(clock);
            assert_eq!(name(Fault::while_running(usage, clock, LIMITS)), wanted, "{usage:?}");
        }
    }

    #[test]
    fn a_program_that_ended_is_held_to_the_exact_limits() {
        let overflow = || Some(Fault::StackOverflow(Stack::Main));
        let panic = || Some(Fault::Panic { message: String::new(), place: None });
        for (crash, millis, bytes, wanted) in [
            (None, 1000, 100 << 20, Verdict::Ac),
            (None, 1001, 0, Verdict::Tle),
            (None, 0, (100 << 20) + 1, Verdict::Mle),
            (panic(), 0, 0, Verdict::Re),
            (panic(), 1001, 0, Verdict::Tle),
            (panic(), 1001, 101 << 20, Verdict::Mle),
            (overflow(), 1001, 101 << 20, Verdict::Re),
        ] {
            let fault = Fault::at_exit(crash, usage(millis, millis, bytes), LIMITS);
            assert_eq!(fault.map_or(Verdict::Ac, |fault| fault.verdict()), wanted);
        }
    }
}
