//! Finds patterns in a program's wrong outputs over all the small cases, such as one output for
//! every input.

use super::fact::lines;
use crate::survey::{Reply, Surveyed};
use judge_tests::base::show::counted;
use std::collections::HashSet;

/// A pattern needs at least this many cases.
const SEVERAL: usize = 3;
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

/// Whether the program mostly prints 0, or its input, as a search that finds nothing does.
pub fn is_mostly_idle(cases: &[Surveyed]) -> bool {
    let is_zero = |text: &str, _: &str| text.trim() == "0";
    let is_input = |text: &str, input: &str| text.split_whitespace().eq(input.split_whitespace());
    [is_zero, is_input].into_iter().any(|is_idle| {
        let others = ended(cases).filter(|case| !is_idle(&case.answer, &case.input));
        let (idle, busy): (Vec<_>, Vec<_>) =
            others.partition(|case| is_idle(&case.output, &case.input));
        idle.len() >= SEVERAL && idle.len() > busy.len() && busy.len() < MANY
    })
}

/// Says "only line N is wrong", if that line is the same in every wrong case.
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
