//! Simple facts about a right answer and a wrong output. Each is a pure function of the two.

use judge_tests::base::show::{counted, cut, escaped, grouped};
use std::collections::HashSet;
use std::fmt;

/// The most columns that a quoted line takes.
const QUOTED: usize = 32;
/// "Only line N is wrong" is said of outputs with at least this many lines.
const SEVERAL_LINES: usize = 3;
/// Lines of one word can match by chance, so this many different ones must match.
const BEYOND_CHANCE: usize = 4;

#[derive(Debug, PartialEq)]
pub enum Fact {
    NoOutput,
    OnlyWhiteSpace,
    LineOrder,
    WordOrder,
    Joined,
    Missing(Gap),
    Extra(Gap),
    Bits(u32),
    OnlyLine { wrong: usize, lines: usize },
}

/// The lines that only the longer of two outputs has.
#[derive(Debug, PartialEq)]
pub struct Gap {
    count: usize,
    /// The row of the first such line, counted from 1.
    row: usize,
    text: String,
}

/// The first simple fact that is true of a wrong output, such as right lines in another order.
pub fn likely_cause(expected: &str, actual: &str, is_picture: bool) -> Option<Fact> {
    let (right_lines, lines) = (lines(expected), lines(actual));
    let (right_words, words) = (words(expected), words(actual));
    let has_words = !is_picture && expected.contains(char::is_alphanumeric) && words != right_words;
    if actual.is_empty() {
        Some(Fact::NoOutput)
    } else if words.is_empty() {
        Some(Fact::OnlyWhiteSpace)
    } else if lines == right_lines {
        None
    } else if sorted(&lines) == sorted(&right_lines) {
        Some(Fact::LineOrder)
    } else if has_words && sorted(&words) == sorted(&right_words) {
        Some(Fact::WordOrder)
    } else if has_words && is_joined(&right_words, &words) {
        Some(Fact::Joined)
    } else if let Some(gap) = gap(&right_lines, &lines) {
        Some(Fact::Missing(gap))
    } else if let Some(gap) = gap(&lines, &right_lines) {
        Some(Fact::Extra(gap))
    } else {
        bits(&right_words, &words).filter(|_| has_words).map(Fact::Bits)
    }
}

pub fn only_line(expected: &str, actual: &str, is_picture: bool) -> Option<Fact> {
    let (right_lines, lines) = (lines(expected), lines(actual));
    if is_picture || lines.len() != right_lines.len() || lines.len() < SEVERAL_LINES {
        return None;
    }
    let wrong: Vec<_> = (0..lines.len()).filter(|&at| lines[at] != right_lines[at]).collect();
    let [at] = wrong[..] else { return None };
    Some(Fact::OnlyLine { wrong: at + 1, lines: lines.len() })
}

/// The lines of a text, without the white space at the end of each, or at the very end.
pub fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn sorted<'a>(texts: &[&'a str]) -> Vec<&'a str> {
    let mut texts = texts.to_vec();
    texts.sort_unstable();
    texts
}

fn is_joined(right_words: &[&str], words: &[&str]) -> bool {
    let mut right_words = right_words.iter();
    for mut word in words.iter().copied() {
        while !word.is_empty() {
            let Some(rest) = right_words.next().and_then(|right| word.strip_prefix(right)) else {
                return false;
            };
            word = rest;
        }
    }
    right_words.next().is_none()
}

/// The lines that `long` has and `short` lacks.
/// `None` unless all of `short` is in `long`, in order, and is too long to match by chance.
fn gap(long: &[&str], short: &[&str]) -> Option<Gap> {
    let has_long_line = short.iter().any(|line| line.trim().contains(' '));
    if !has_long_line && HashSet::<_>::from_iter(short).len() < BEYOND_CHANCE {
        return None;
    }
    let mut rest = long.iter();
    if short.len() >= long.len() || !short.iter().all(|line| rest.any(|other| other == line)) {
        return None;
    }
    let first = long.iter().zip(short).take_while(|(a, b)| a == b).count();
    Some(Gap { count: long.len() - short.len(), row: first + 1, text: long[first].into() })
}

/// The bit width to which every wrong number was cut. All zeros do not count: many bugs give 0.
fn bits(right_words: &[&str], words: &[&str]) -> Option<u32> {
    let wrong = || right_words.iter().zip(words).filter(|(right, word)| right != word);
    let is_cut = |bits: u32, right: &str, word: &str| {
        let (Ok(right), Ok(number)) = (right.parse::<i128>(), word.parse::<i128>()) else {
            return false;
        };
        let unsigned = right.rem_euclid(1 << bits);
        let signed = if unsigned >> (bits - 1) == 1 { unsigned - (1 << bits) } else { unsigned };
        number != right && (number == unsigned || number == signed)
    };
    if right_words.len() != words.len() || wrong().all(|(_, word)| *word == "0") {
        return None;
    }
    [32, 16, 8].into_iter().find(|&bits| wrong().all(|(right, word)| is_cut(bits, right, word)))
}

impl Fact {
    /// Whether the fact would also be true against another right answer that a checker accepts.
    pub fn holds_for_any_answer(&self) -> bool {
        use Fact::*;
        matches!(self, NoOutput | OnlyWhiteSpace | Joined | Extra(_))
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let are = |count: usize| if count == 1 { "is" } else { "are" };
        let first = |Gap { row, text, .. }: &Gap| match text.is_empty() {
            true => format!("row {}, which is empty", grouped(*row)),
            false => format!("row {}: {}", grouped(*row), cut(&escaped(text.as_bytes()), QUOTED)),
        };
        f.write_str(&match self {
            Self::NoOutput => "it gave no output at all".into(),
            Self::OnlyWhiteSpace => "it printed only spaces or line breaks".into(),
            Self::LineOrder => "your lines are right, but in another order".into(),
            Self::WordOrder => "your words are right, but in another order".into(),
            Self::Joined => {
                "your words are right, but joined: a space or a line break is lost between them"
                    .into()
            }
            Self::Missing(gap) => format!(
                "all your lines are right, but {} {} missing\nthe first is the answer's {}",
                counted(gap.count, "line"),
                are(gap.count),
                first(gap)
            ),
            Self::Extra(gap) => format!(
                "all the right lines are there, but {} {} extra\nthe first is your {}",
                counted(gap.count, "line"),
                are(gap.count),
                first(gap)
            ),
            Self::Bits(bits) => {
                format!("each wrong number equals the right one cut to {bits} bits")
            }
            Self::OnlyLine { wrong, lines } => {
                format!(
                    "of your {}, only line {} is wrong",
                    counted(*lines, "line"),
                    grouped(*wrong)
                )
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(find: fn(&str, &str, bool) -> Option<Fact>, table: &[(&str, &str, &str)]) {
        for (expected, actual, wanted) in table {
            let [expected, actual] = [expected, actual].map(|text| text.replace('/', "\n"));
            let said = find(&expected, &actual, expected.contains('*'))
                .map(|fact| fact.to_string())
                .unwrap_or_default();
            let is_right = said.contains(wanted) && said.is_empty() == wanted.is_empty();
            assert!(is_right, "{expected:?} and {actual:?} gave {said:?}");
        }
    }

    #[test]
    fn the_first_fact_that_holds_is_said() {
        check(
            likely_cause,
            &[
                ("1/", "", "no output"),
                ("1/", " /", "only spaces"),
                ("2/1/2/", "2/2/1 /", "lines are right, but in another order"),
                ("1 4/", "4 1", "words are right, but in another order"),
                ("1 2/2 1/", "12/21/", "joined"),
                ("1 23/", "12 3/", ""),
                ("a a/b/c/d/", "a a/d/", "2 lines are missing\nthe first is the answer's row 2: b"),
                ("a/b b/", "a/a/b b/", "1 line is extra\nthe first is your row 2: a"),
                ("a a/b/", "b/a a/c/", ""),
                ("1/2/3/4/5/", "1/2/3/4/", "1 line is missing"),
                ("a a/b/c/d/e/", "a a/e/", "3 lines are missing"),
                ("1/2/3/4/", "1/2/3/", ""),
                ("4/1/1/1/1/", "1/1/", ""),
                ("1/1/", "4/1/1/1/1/", ""),
                ("# ##/", "## #/", ""),
                ("1 2 3/", "12/", ""),
                ("6227020800/", "1932053504/", "32 bits"),
                ("1 3000000000/", "1 -1294967296/", "32 bits"),
                ("-1/", "4294967295/", "32 bits"),
                ("131071/", "65535/", "16 bits"),
                ("1 300/0 501", "1 44/0 245", "8 bits"),
                ("300 301", "44 46", ""),
                ("256/", "0/", ""),
                ("256 300/", "0 44/", "8 bits"),
                ("300 7/", "44/", ""),
                ("44/", "044/", ""),
                ("200/", "-56/", "8 bits"),
                ("300/", "-212/", ""),
                ("1 2/", "1 2 /", ""),
                ("1 2/3 4/", "3 4/", "the answer's row 1: 1 2"),
                ("1 2/3/", "1 2//3/", "row 2, which is empty"),
                ("1 2/", "[1, 2]/", ""),
                ("5/", "-5/", ""),
                ("15/", "1.5/", ""),
                ("* */***/", "** / ***/", ""),
                ("1 2/", "1/2/", ""),
            ],
        );
    }

    #[test]
    fn a_picture_has_no_words_and_only_some_facts_hold_with_a_checker() {
        assert_eq!(likely_cause("a  b", "b  a", true), None);
        assert_eq!(likely_cause("a  b", "ab", true), None);
        assert!(Fact::Joined.holds_for_any_answer() && !Fact::LineOrder.holds_for_any_answer());
    }

    #[test]
    fn the_only_wrong_line_of_several_is_named() {
        check(
            only_line,
            &[
                ("3/1 2/1 3/", "3/1 1/1 3/", "of your 3 lines, only line 2 is wrong"),
                ("1/2/3/", "1/5/6/", ""),
                ("1/2/3/", "1/5/3/4/", ""),
                ("1/7/", "1/8/", ""),
                ("*/*/**/", "*/*/*/", ""),
            ],
        );
    }
}
