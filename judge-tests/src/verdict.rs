//! The site's verdicts, the faults behind them, and which wins when several apply.

use crate::base::Bytes;
use crate::compare::Difference;
use std::path::PathBuf;
use std::process::ExitStatus;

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
    pub(crate) const FAILURES: [Self; 7] =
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

/// Why a program did not get AC.
#[derive(Debug)]
pub enum Fault {
    Compile {
        message: String,
        help: &'static str,
    },
    /// It computed for too long.
    Time,
    /// It waited for too long.
    Clock,
    Memory,
    /// It printed more than this.
    Output(Bytes),
    StackOverflow,
    /// `code` is the text of the line.
    Panic {
        message: String,
        file: PathBuf,
        line: Option<usize>,
        code: String,
    },
    Exit(ExitStatus),
    Differs(Box<Difference>),
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Compile { .. } => Verdict::Ce,
            Self::Time | Self::Clock => Verdict::Tle,
            Self::Memory => Verdict::Mle,
            Self::Output(_) => Verdict::Ole,
            Self::StackOverflow | Self::Panic { .. } | Self::Exit(_) => Verdict::Re,
            Self::Differs(difference) if difference.only_white_space => Verdict::Pe,
            Self::Differs(_) => Verdict::Wa,
        }
    }
}
