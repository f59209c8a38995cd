//! Runs a program with overflow checks and ten times the time, and finds the right answer too.

use super::{Inspection, RunFailure};
use crate::advice;
use judge_tests::base::text::{self, MAX_DATA};
use judge_tests::base::Result;
use judge_tests::judge::{Case, CaseMaker, Submission};
use judge_tests::program::{Build, Builder, Compiled, Prefix, Program};
use judge_tests::report;
use judge_tests::verdict::Fault;
use std::io::Read;
use std::time::Duration;

/// How long the reference may take to give the right answer.
/// It is short, since the user is waiting for another program.
const TIME_FOR_THE_ANSWER: Duration = Duration::from_secs(2);

pub struct RunOutput {
    pub stdout: Prefix,
    pub stderr: String,
    pub comparison: Option<String>,
    pub failure: Option<RunFailure>,
}

pub fn compile<'a>(submission: &Submission, builder: &'a Builder) -> Result<Compiled<Program<'a>>> {
    let relaxed = Submission { limits: submission.limits.relaxed(), ..submission.clone() };
    relaxed.compile(Build::unoptimised(true), builder)
}

pub fn output(
    program: &Program,
    inspection: Inspection,
    read: fn(&mut dyn Read) -> Result<()>,
) -> Result<RunOutput> {
    let mut run = program.run(inspection.input, MAX_DATA, read)?;
    if let (true, Err(Fault::Exit { last_words, .. })) =
        (program.stderr.copy.is_some(), &mut run.result)
    {
        last_words.clear(); // The caller shows all of stderr.
    }
    let fault = run.result.err();
    let comparison = if fault.is_none() { comparison(&run.output, inspection) } else { None };
    inspection.builder.check_interrupt()?;
    let failure = fault.map(|fault| RunFailure {
        verdict: fault.verdict(),
        text: advice::after_run(&fault, inspection.submission),
    });
    Ok(RunOutput { stdout: run.output, stderr: run.stderr.text, comparison, failure })
}

/// The input as a case with its right answer, and the maker of that case.
/// `None` if nothing answers it: there is no reference, or that fails, as on an illegal input.
pub fn answered(inspection: Inspection<'_>) -> Option<(CaseMaker<'_>, Case)> {
    let mut maker = CaseMaker::new(inspection.submission.problem, inspection.builder).ok()?;
    maker.limit_reference_time(TIME_FOR_THE_ANSWER);
    let case = match inspection.case {
        Some(origin) => maker.case(origin.clone()).ok()?,
        None => maker.typed_case(inspection.input).ok()?,
    };
    Some((maker, case))
}

/// The output beside the right answer, if that is known.
fn comparison(output: &Prefix, inspection: Inspection) -> Option<String> {
    let Inspection { input, builder, .. } = inspection;
    if output.is_cut {
        return None;
    }
    let (maker, case) = answered(inspection)?;
    let answer = case.start_of_answer()?;
    let file = builder.cache.written(|to| text::write(&mut &output.bytes[..], to)).ok()?;
    let beside = |fault| report::beside_answer(input, &answer, output, fault);
    Some(match maker.judge.check(&case, &file.path).ok()? {
        None => beside(None) + "\nyour output is right on this input\n",
        Some(_) if maker.judge.lacks_checker => {
            beside(None) + "\nthey differ, but the site's special judge may accept both\n"
        }
        Some(fault) => beside(Some(&fault)),
    })
}
