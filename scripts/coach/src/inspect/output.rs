//! Runs a program with overflow checks and ten times the time, and finds the right answer too.

use super::{Inspection, Mishap};
use crate::advice;
use judge_tests::text::{self, MAX_DATA};
use judge_tests::{
    report, Build, Builder, Compiled, Fault, Maker, Prefix, Program, Result, Submission,
};
use std::io::Read;
use std::time::Duration;

/// Nobody asked for the answer, so nobody should wait long for it.
const TIME_FOR_THE_ANSWER: Duration = Duration::from_secs(2);

pub struct Output {
    pub stdout: Prefix,
    pub stderr: String,
    /// The output beside the right answer, if that is known.
    pub comparison: Option<String>,
    pub mishap: Option<Mishap>,
}

pub fn compile<'a>(submission: &Submission, builder: &'a Builder) -> Result<Compiled<Program<'a>>> {
    let relaxed = Submission { limits: submission.limits.relaxed(), ..submission.clone() };
    relaxed.compile(Build::unoptimised(true), builder)
}

/// `read` is handed the output as it comes.
pub fn output(
    program: &Program,
    inspection: Inspection,
    read: fn(&mut dyn Read) -> Result<()>,
) -> Result<Output> {
    let mut run = program.run(inspection.input, MAX_DATA, read)?;
    if let (true, Err(Fault::Exit { last_words, .. })) = (program.stderr.echo, &mut run.result) {
        last_words.clear(); // They are on the screen already.
    }
    let fault = run.result.err();
    let comparison = if fault.is_none() { comparison(&run.output, inspection) } else { None };
    inspection.builder.check_interrupt()?;
    let mishap = fault.map(|fault| Mishap {
        verdict: fault.verdict(),
        text: advice::after_run(&fault, inspection.submission),
    });
    Ok(Output { stdout: run.output, stderr: run.stderr.text, comparison, mishap })
}

/// The reference may well refuse an input that the task does not allow, so no failure is an error.
fn comparison(output: &Prefix, inspection: Inspection) -> Option<String> {
    let Inspection { submission, input, case, builder } = inspection;
    if output.is_cut {
        return None;
    }
    let mut maker = Maker::new(submission.problem, builder).ok()?;
    maker.hurry(TIME_FOR_THE_ANSWER);
    let case = match case {
        Some(origin) => maker.case(origin.clone()).ok()?,
        None => maker.typed_case(input).ok()?,
    };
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
