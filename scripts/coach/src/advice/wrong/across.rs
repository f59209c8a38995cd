//! Facts that hold across the small cases.

use judge_tests::show::counted;
use judge_tests::{Reply, Surveyed};
use std::collections::BTreeSet;

/// Fewer cases than this make no pattern.
const SEVERAL: usize = 3;
/// One wrong case stands out among this many right ones.
const MANY: usize = 5;

fn wrong(cases: &[Surveyed]) -> impl Iterator<Item = &Surveyed> {
    cases.iter().filter(|case| matches!(case.reply, Reply::Wrong(_)) && !case.is_cut)
}

fn ended(cases: &[Surveyed]) -> impl Iterator<Item = &Surveyed> {
    cases.iter().filter(|case| case.reply != Reply::Other)
}

pub fn is_constant(cases: &[Surveyed]) -> bool {
    ended(cases).map(|case| case.output.trim()).collect::<BTreeSet<_>>().len() == 1
}

pub fn same_output(cases: &[Surveyed]) -> Option<String> {
    let answers: BTreeSet<_> = ended(cases).map(|case| case.answer.trim()).collect();
    (answers.len() >= SEVERAL && is_constant(cases)).then(|| {
        format!(
            "it gave the same output whatever the input: on {}, with {}",
            counted(ended(cases).count(), "case"),
            counted(answers.len(), "different answer")
        )
    })
}

/// The case that failed is the first, and may be the only one.
pub fn few_cases(cases: &[Surveyed]) -> Option<String> {
    let others = cases.get(1..)?;
    // A sample often has the same input as another case.
    let is_twin = |case: &&Surveyed| case.input == cases[0].input;
    let right = others.iter().filter(|case| case.reply == Reply::Right).count();
    (right >= MANY && right + others.iter().filter(is_twin).count() == others.len()).then(|| {
        format!(
            "it is right on {} that were tried, and wrong only on this one\n\
             What is special about this input?",
            counted(right, "other small case")
        )
    })
}

/// The one line of several that is wrong in every wrong case.
pub fn one_line(cases: &[Surveyed]) -> Option<String> {
    let mut rows = BTreeSet::new();
    for case in wrong(cases) {
        let [right, yours] = [&case.answer, &case.output].map(|text| text.trim_end().lines());
        if right.clone().count() != yours.clone().count() || right.clone().count() < 2 {
            return None;
        }
        let differing =
            (1..).zip(right.zip(yours)).filter(|(_, (a, b))| a.trim_end() != b.trim_end());
        rows.extend(differing.map(|(row, _): (usize, _)| row));
    }
    let count = wrong(cases).count();
    let row = rows.first().filter(|_| rows.len() == 1 && count >= SEVERAL)?;
    Some(format!("only line {row} is wrong, on all {count} small cases that it gets wrong"))
}

/// How the wrong numbers stand to the right ones, if that is the same in every wrong case.
pub fn wrong_numbers(cases: &[Surveyed]) -> Option<String> {
    let mut pairs = Vec::new();
    for case in wrong(cases) {
        let [right, yours] = [&case.answer, &case.output].map(|text| text.split_whitespace());
        if right.clone().count() != yours.clone().count() {
            return None;
        }
        for (right, yours) in right.zip(yours).filter(|(right, yours)| right != yours) {
            pairs.push((
                i128::from(right.parse::<i64>().ok()?),
                i128::from(yours.parse::<i64>().ok()?),
            ));
        }
    }
    let count = wrong(cases).count();
    let &(first_right, first_yours) = pairs.first().filter(|_| count >= SEVERAL)?;
    let holds =
        |rule: &dyn Fn(i128, i128) -> bool| pairs.iter().all(|&(right, yours)| rule(right, yours));
    let step = first_yours - first_right;
    let side = if step > 0 { "large" } else { "small" };
    let how = if holds(&|right, yours| yours - right == step) {
        format!("too {side} by {}", step.abs())
    } else if holds(&|right, yours| yours == 2 * right) {
        "twice the right one".into()
    } else if holds(&|_, yours| yours == first_yours) {
        first_yours.to_string()
    } else if holds(&|right, yours| (yours > right) == (step > 0)) {
        format!("too {side}")
    } else {
        return None;
    };
    Some(format!("each wrong number is {how}, on all {count} small cases that it gets wrong"))
}
