//! Names the usual mistake whose wrong answers a program shares, unless that could be chance.

use super::across;
use crate::survey::{Reply, Survey, Surveyed};
use judge_tests::base::show::{counted, escaped};
use judge_tests::judge::Mistake;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;

/// A program that fails other cases too must share this many different wrong outputs
/// with a mistake.
const SEVERAL_OUTPUTS: usize = 3;
/// One shared output of this many words is also enough, since another bug would hardly give it.
const LONG_OUTPUT: usize = 6;

pub struct Match<'a> {
    mistake: &'a Mistake,
    /// The number of cases on which the program and the mistake give the same wrong output.
    shared: usize,
    /// The number of other cases that the program fails.
    others: usize,
}

/// The matching mistake that explains most cases. If two tie, neither is named.
pub fn find(survey: &Survey) -> Option<Match<'_>> {
    // No mistake is named if the program always prints the same, or mostly 0 or its input.
    // Many bugs do that.
    if across::is_constant(&survey.cases) || across::is_mostly_idle(&survey.cases) {
        return None;
    }
    let mistakes = survey.mistakes.iter().enumerate();
    let mut matches: Vec<_> =
        mistakes.filter_map(|(index, mistake)| matching(mistake, index, &survey.cases)).collect();
    matches.sort_by_key(|found| Reverse(found.shared));
    match &matches[..] {
        [best, next, ..] if best.shared == next.shared => None,
        _ => matches.into_iter().next(),
    }
}

fn matching<'a>(mistake: &'a Mistake, index: usize, cases: &[Surveyed]) -> Option<Match<'a>> {
    let is_wrong = |case: &&Surveyed| matches!(case.of_mistakes[index], Reply::Wrong(_));
    let shared: Vec<_> = cases.iter().filter(is_wrong).collect();
    let agrees = shared.iter().all(|case| case.reply == case.of_mistakes[index]);
    if !is_wrong(&cases.first()?) || !agrees {
        return None;
    }
    let fails_alone =
        |case: &&Surveyed| case.reply != Reply::Right && case.of_mistakes[index] == Reply::Right;
    let others = cases.iter().filter(fails_alone).count();
    (!could_be_chance(&shared, others)).then_some(Match { mistake, shared: shared.len(), others })
}

fn could_be_chance(shared: &[&Surveyed], others: usize) -> bool {
    let outputs: HashSet<_> = shared.iter().map(|case| case.output.trim()).collect();
    let words = outputs.iter().map(|output| output.split_whitespace().count()).max().unwrap_or(0);
    if others > 0 {
        return outputs.len() < SEVERAL_OUTPUTS && words < LONG_OUTPUT;
    }
    // A sample often has the same input as another case, and those two count as one.
    let different: HashSet<_> = shared.iter().map(|case| &case.input).collect();
    different.len() == 1 && words <= 1
}

impl fmt::Display for Match<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Mistake { title, question, .. } = self.mistake;
        let answers = if self.shared == 1 { "answer" } else { "answers" };
        let cases = counted(self.shared, "case");
        writeln!(f, "on {cases} it gives the same wrong {answers} as a usual mistake:")?;
        let stop = if title.ends_with(['.', '?', '!']) { "" } else { "." };
        write!(f, "{}", escaped(format!("{title}{stop} {question}").trim_end().as_bytes()))?;
        if self.others > 0 {
            let others = counted(self.others, "other case");
            write!(f, "\nIt also fails {others}, which that mistake does not explain")?;
        }
        Ok(())
    }
}
