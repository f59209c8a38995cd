//! Facts that hold across the small cases.

use super::fact::lines;
use crate::survey::{Reply, Surveyed};
use judge_tests::show::counted;
use std::collections::HashSet;

/// Fewer cases than this make no pattern.
const SEVERAL: usize = 3;
/// One wrong case stands out among this many right ones, and this many exceptions are a pattern.
const MANY: usize = 5;

fn wrong(cases: &[Surveyed]) -> impl Iterator<Item = &Surveyed> {
    cases.iter().filter(|case| matches!(case.reply, Reply::Wrong(_)) && !case.is_cut)
}

fn ended(cases: &[Surveyed]) -> impl Iterator<Item = &Surveyed> {
    cases.iter().filter(|case| case.reply != Reply::Other)
}

pub fn is_constant(cases: &[Surveyed]) -> bool {
    ended(cases).map(|case| case.output.trim()).collect::<HashSet<_>>().len() == 1
}

pub fn same_output(cases: &[Surveyed]) -> Option<String> {
    let answers: HashSet<_> = ended(cases).map(|case| case.answer.trim()).collect();
    (answers.len() >= SEVERAL && is_constant(cases)).then(|| {
        format!(
            "it gave the same output whatever the input: on {}, with {}",
            counted(ended(cases).count(), "case"),
            counted(answers.len(), "different answer")
        )
    })
}

/// A search that finds nothing prints 0, or its input as it was, whatever its bug is.
pub fn idle_output(cases: &[Surveyed]) -> Option<String> {
    let is_zero = |text: &str, _: &str| text.trim() == "0";
    let is_input = |text: &str, input: &str| text.split_whitespace().eq(input.split_whitespace());
    let sentence = |what: &str, is_idle: fn(&str, &str) -> bool| {
        let others = ended(cases).filter(|case| !is_idle(&case.answer, &case.input));
        let (idle, busy): (Vec<_>, Vec<_>) =
            others.partition(|case| is_idle(&case.output, &case.input));
        let (count, total) = (idle.len(), idle.len() + busy.len());
        (count >= SEVERAL && count > busy.len() && busy.len() < MANY).then(|| {
            format!("it prints {what} on {count} of {total} small cases where that is wrong")
        })
    };
    sentence("0", is_zero).or_else(|| sentence("its input unchanged", is_input))
}

/// The case that failed is the first, and may be the only one.
pub fn few_cases(cases: &[Surveyed]) -> Option<String> {
    let others = cases.get(1..)?;
    // A sample often has the same input as another case.
    let is_twin = |case: &&Surveyed| case.input == cases[0].input;
    let right = others.iter().filter(|case| case.reply == Reply::Right).count();
    (right >= MANY && right + others.iter().filter(is_twin).count() == others.len()).then(|| {
        format!(
            "it is right on all {}, and wrong only on this one\n\
             What is special about this input?",
            counted(right, "other small case")
        )
    })
}

/// The one line of several that is wrong in every wrong case.
pub fn one_line(cases: &[Surveyed]) -> Option<String> {
    let mut rows = HashSet::new();
    for case in wrong(cases) {
        let (right, yours) = (lines(&case.answer), lines(&case.output));
        if right.len() != yours.len() || right.len() < 2 {
            return None;
        }
        rows.extend((1..=right.len()).filter(|row| right[row - 1] != yours[row - 1]));
    }
    let count = wrong(cases).count();
    let row = rows.iter().next().filter(|_| rows.len() == 1 && count >= SEVERAL)?;
    Some(format!("only line {row} is wrong, on all {count} wrong cases that were tried"))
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
    let side = if step > 0 { "more" } else { "less" };
    let how = if holds(&|right, yours| yours - right == step) {
        format!("{} {side} than the right one", step.abs())
    } else if holds(&|right, yours| yours == 2 * right) {
        "twice the right one".into()
    } else if holds(&|_, yours| yours == first_yours) {
        first_yours.to_string()
    } else {
        return None;
    };
    Some(format!("each wrong number is {how}, on all {count} wrong cases that were tried"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrong_case(answer: &str, output: &str) -> Surveyed {
        Surveyed {
            input: answer.into(),
            answer: answer.into(),
            output: output.into(),
            is_cut: false,
            reply: Reply::Wrong(0),
            of_mistakes: Vec::new(),
        }
    }

    #[test]
    fn a_line_is_named_only_if_it_is_the_wrong_one_in_several_cases() {
        let said = |outputs: &[&str]| {
            one_line(&outputs.iter().map(|output| wrong_case("1\n2\n", output)).collect::<Vec<_>>())
        };
        let wanted = "only line 2 is wrong, on all 3 wrong cases that were tried";
        assert_eq!(said(&["1\n3\n", "1 \n4", "1\n5\n\n"]).as_deref(), Some(wanted));
        assert_eq!(said(&["1\n3\n", "1\n4\n"]), None);
        assert_eq!(said(&["1\n3\n", "1\n4\n", "0\n2\n"]), None);
        assert_eq!(said(&["1\n3\n", "1\n4\n", "1\n5\n6\n"]), None);
        assert_eq!(one_line(&["2", "3", "4"].map(|output| wrong_case("1", output))), None);
    }
}
