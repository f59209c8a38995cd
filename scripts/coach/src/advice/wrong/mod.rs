//! Explains a wrong answer from the outputs alone, and so in any language.

mod across;
mod fact;
#[cfg(test)]
mod tests;
mod usual;

use crate::survey::Survey;
use judge_tests::judge::{Failure, Mistakes, Submission};
use judge_tests::program::Builder;
use judge_tests::verdict::{Fault, Verdict};

#[derive(Default)]
pub struct Explanation {
    pub note: Option<String>,
    pub fact: Option<String>,
    pub usual_mistake: Option<String>,
}

pub fn explain(submission: &Submission, failure: &Failure, builder: &Builder) -> Explanation {
    if !matches!(failure.fault.verdict(), Verdict::Wa | Verdict::Pe) {
        return Explanation::default();
    }
    // A broken `mistakes.md` is for `cargo test` to report, and must not cost the other facts.
    let Mistakes { all, remark } = Mistakes::read(submission.problem).unwrap_or_default();
    let survey = Survey::of(submission, failure, all, builder).ok();
    let survey = survey.as_ref();
    // With a checker, the answer is only one of the right ones.
    let is_only_answer = matches!(failure.fault, Fault::Differs(_));
    let is_picture =
        matches!(&failure.fault, Fault::Differs(difference) if difference.is_picture());
    let outputs = failure
        .case
        .start_of_answer()
        .and_then(|answer| answer.whole())
        .zip(failure.output.whole());
    let of_this_case = |find: fn(&str, &str, bool) -> Option<fact::Fact>| {
        let (expected, actual) = outputs.as_ref()?;
        let fact = find(expected, actual, is_picture)
            .filter(|fact| is_only_answer || fact.holds_for_any_answer());
        Some(fact?.to_string())
    };
    let cases = survey.map_or(&[][..], |survey| &survey.cases);
    let usual_mistake = survey.and_then(usual::find).map(|found| found.to_string());

    let fact = of_this_case(fact::likely_cause).or_else(|| across::same_output(cases));
    let fact = fact.or_else(|| {
        let one_line = across::one_line(cases).filter(|_| is_only_answer);
        one_line.or_else(|| of_this_case(fact::only_line)).filter(|_| usual_mistake.is_none())
    });
    Explanation { note: remark, fact, usual_mistake }
}
