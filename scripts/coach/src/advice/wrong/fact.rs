//! Simple facts about a right answer and a wrong output. Each is a pure function of the two.

use judge_tests::show::{counted, cut, escaped, grouped};
use std::fmt;

/// In columns: a line that is quoted.
const QUOTED: usize = 32;
/// With fewer lines, the table shows at a glance which is wrong.
const SEVERAL_LINES: usize = 3;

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
    /// They differ only in marks, spaces or capital letters.
    Decoration,
    /// A picture has only too few marks, or only too many.
    BlankCells(usize),
    FilledCells(usize),
    /// Counted from 1.
    OnlyLine {
        wrong: usize,
        lines: usize,
    },
    LineCount {
        expected: usize,
        actual: usize,
    },
}

/// The lines that only the longer of two outputs has.
#[derive(Debug, PartialEq)]
pub struct Gap {
    count: usize,
    /// Of the first of them. It counts from 1.
    row: usize,
    text: String,
}

/// The first that holds of the facts that often point to the bug.
pub fn telling(expected: &str, actual: &str, is_picture: bool) -> Option<Fact> {
    let (right_lines, lines) = (lines(expected), lines(actual));
    let (right_words, words) = (words(expected), words(actual));
    let has_words = !is_picture && words != right_words;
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
    } else if !has_words {
        None
    } else if let Some(bits) = bits(&right_words, &words) {
        Some(Fact::Bits(bits))
    } else {
        (bare(&right_words) == bare(&words)).then_some(Fact::Decoration)
    }
}

/// A fact that only narrows the search.
pub fn plain(expected: &str, actual: &str, is_picture: bool) -> Option<Fact> {
    let (right_lines, lines) = (lines(expected), lines(actual));
    if lines.len() != right_lines.len() {
        return Some(Fact::LineCount { expected: right_lines.len(), actual: lines.len() });
    }
    if is_picture {
        return match (marks_only_in(&right_lines, &lines), marks_only_in(&lines, &right_lines)) {
            (blank @ 1.., 0) => Some(Fact::BlankCells(blank)),
            (0, filled @ 1..) => Some(Fact::FilledCells(filled)),
            _ => None,
        };
    }
    let wrong: Vec<_> = (0..lines.len()).filter(|&at| lines[at] != right_lines[at]).collect();
    match wrong[..] {
        [at] if lines.len() >= SEVERAL_LINES => {
            Some(Fact::OnlyLine { wrong: at + 1, lines: lines.len() })
        }
        _ => None,
    }
}

/// Without the white space at the end of each, and of the text.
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

/// Whether each word is one or more of the right ones, run together.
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

/// `None` unless all the lines of `short` are in `long`, in order.
fn gap(long: &[&str], short: &[&str]) -> Option<Gap> {
    let mut rest = long.iter();
    if short.len() >= long.len() || !short.iter().all(|line| rest.any(|other| other == line)) {
        return None;
    }
    let first = long.iter().zip(short).take_while(|(a, b)| a == b).count();
    Some(Gap { count: long.len() - short.len(), row: first + 1, text: long[first].into() })
}

/// A wrong 0 is passed over, since so many other bugs give it.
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

/// Each run of digits, with its sign, and each letter.
fn bare(words: &[&str]) -> Vec<String> {
    let mut parts = Vec::new();
    for word in words {
        let word = word.strip_suffix(".0").unwrap_or(word).to_lowercase();
        let chars: Vec<_> = word.chars().collect();
        let is_number = |c: &char| c.is_ascii_digit() || ['-', '.'].contains(c);
        let runs = chars.chunk_by(|a, b| is_number(a) && is_number(b));
        parts.extend(
            runs.filter(|run| run.iter().any(|c| c.is_alphanumeric())).map(String::from_iter),
        );
    }
    parts
}

fn marks_only_in(lines: &[&str], others: &[&str]) -> usize {
    let in_line = |(line, other): (&&str, &&str)| {
        let other = other.chars().chain(std::iter::repeat(' '));
        line.chars().zip(other).filter(|&(mark, other)| mark != ' ' && mark != other).count()
    };
    lines.iter().zip(others).map(in_line).sum()
}

impl Fact {
    /// Whether it would be as true of another right answer, which a checker accepts too.
    pub fn holds_for_any_answer(&self) -> bool {
        use Fact::*;
        matches!(self, NoOutput | OnlyWhiteSpace | Joined | Extra(_) | LineCount { .. })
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
            Self::Decoration => {
                "your numbers and letters are right, but not how they are written\n\
                 Compare the brackets, commas, points, spaces and capitals"
                    .into()
            }
            Self::BlankCells(count) => {
                format!(
                    "all that you draw is right, but {} {} left blank",
                    counted(*count, "cell"),
                    are(*count)
                )
            }
            Self::FilledCells(count) => {
                format!(
                    "the whole picture is there, but you also fill {}",
                    counted(*count, "blank cell")
                )
            }
            Self::OnlyLine { wrong, lines } => {
                format!(
                    "of your {}, only line {} is wrong",
                    counted(*lines, "line"),
                    grouped(*wrong)
                )
            }
            Self::LineCount { expected, actual } => {
                format!(
                    "you print {}, and the answer has {}",
                    counted(*actual, "line"),
                    grouped(*expected)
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
    fn the_first_telling_fact_that_holds_is_said() {
        check(
            telling,
            &[
                ("1/", "", "no output"),
                ("1/", " /", "only spaces"),
                ("2/1/2/", "2/2/1 /", "lines are right, but in another order"),
                ("1 4/", "4 1", "words are right, but in another order"),
                ("1 2/2 1/", "12/21/", "joined"),
                ("1 23/", "12 3/", ""),
                ("a/b/c/d/", "a/d/", "2 lines are missing\nthe first is the answer's row 2: b"),
                ("a/b/", "a/a/b/", "1 line is extra\nthe first is your row 2: a"),
                ("a/b/", "b/a/c/", ""),
                ("6227020800/", "1932053504/", "32 bits"),
                ("1 3000000000/", "1 -1294967296/", "32 bits"),
                ("-1/", "4294967295/", "32 bits"),
                ("131071/", "65535/", "16 bits"),
                ("1 300/0 501", "1 44/0 245", "8 bits"),
                ("300 301", "44 46", ""),
                ("256/", "0/", ""),
                ("1 2/", "[1, 2]/", "how they are written"),
                ("7/1 3/", "7.0/1 3/", "how they are written"),
                ("ABC/", "A.B.C./", "how they are written"),
                ("5/", "-5/", ""),
                ("15/", "1.5/", ""),
                ("* */***/", "** / ***/", ""),
                ("1 2/", "1/2/", ""),
            ],
        );
    }

    #[test]
    fn a_plain_fact_narrows_the_search() {
        check(
            plain,
            &[
                ("1/2/", "3/4/5/", "you print 3 lines, and the answer has 2"),
                ("3/1 2/1 3/", "4/1 2/1 3/", "only line 1 is wrong"),
                ("7/", "8/", ""),
                ("***/* */", "***/*/", "1 cell is left blank"),
                ("***/* */", "***/***/", "fill 1 blank cell"),
                ("* */", " **/", ""),
            ],
        );
    }
}
