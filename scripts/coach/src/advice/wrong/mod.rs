//! Explains a wrong answer from the outputs alone, and so in any language.

mod across;
mod fact;
mod usual;

use crate::survey::Survey;
use judge_tests::{Failure, Fault};

/// What can be said, a paragraph each.
#[derive(Default)]
pub struct Explanation {
    /// How the outputs differ.
    pub fact: Option<String>,
    pub usual_mistake: Option<String>,
    /// Without those two, what still narrows the search.
    pub narrowing: Option<String>,
}

pub fn explain(failure: &Failure, survey: Option<&Survey>) -> Explanation {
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

    let fact = of_this_case(fact::telling).or_else(|| across::same_output(cases));
    let fact = fact.or_else(|| across::idle_output(cases));
    let mut clues = Vec::new();
    if fact.is_none() && usual_mistake.is_none() {
        let one_line = across::one_line(cases).filter(|_| is_only_answer);
        clues.extend(one_line.or_else(|| of_this_case(fact::plain)));
        clues.extend(across::wrong_numbers(cases).filter(|_| is_only_answer));
        clues.extend(
            across::few_cases(cases).filter(|_| survey.is_some_and(|survey| survey.is_complete)),
        );
    }
    let narrowing = (!clues.is_empty()).then(|| clues.join("\n"));
    Explanation { fact, usual_mistake, narrowing }
}
