//! The comparison, and the picture of a difference.

use super::{describe, Difference, DifferenceKind};
use crate::random::Random;
use crate::verdict::Fault;
use crate::verdict::Verdict::{self, Ac, Pe, Wa};
use std::io::{self, Read};

fn compare(mut expected: impl Read, mut actual: impl Read) -> io::Result<Option<Difference>> {
    super::compare(&mut expected, &mut actual)
}

fn verdict(expected: impl Read, actual: impl Read) -> Verdict {
    compare(expected, actual).unwrap().map_or(Ac, |found| Fault::Differs(found.into()).verdict())
}

fn drawn(expected: &str, actual: impl AsRef<[u8]>) -> String {
    describe(&compare(expected.as_bytes(), actual.as_ref()).unwrap().unwrap())
}

#[test]
fn follows_the_sites_rules() {
    for (expected, actual, wanted) in [
        ("  *   \n*\n", "  *    \n*\n", Ac),
        ("  *   \n*\n", "  *  \n*\n", Ac),
        ("*\n*\n", "* \r\n*", Ac),
        ("*\n", "*   \n\n\t\n", Ac),
        ("  *  \n*\n", "  *\n*\n", Pe),
        ("*\n*\n", "*  \n*\n", Pe),
        ("  *\n", "*\n", Pe),
        ("*\n", "\n*\n", Pe),
        ("1 2\n", "1\n2\n", Pe),
        ("*\n*\n", "*\t\n*\n", Pe),
        ("* **\n", "** *\n", Wa),
        ("9\n7\n", "97\n", Wa),
        ("1 2\n97\n", "1  2\n9 7\n", Wa),
        ("**\n", "*\n", Wa),
        ("*\n", "*\n*\n", Wa),
        ("*\n", "", Wa),
    ] {
        assert_eq!(verdict(expected.as_bytes(), actual.as_bytes()), wanted, "{actual:?}");
    }
}

/// The rules, written as plainly as they can be.
fn twin(expected: &str, actual: &str) -> Verdict {
    let rows = |text: &str| text.trim_end().lines().map(String::from).collect::<Vec<_>>();
    let matches =
        |(a, b): (&String, &String)| a == b || *a == format!("{b} ") || *b == format!("{a} ");
    let visible = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let expected_rows = rows(expected);
    let actual_rows = rows(actual);
    if expected_rows.len() == actual_rows.len()
        && expected_rows.iter().zip(&actual_rows).all(matches)
    {
        Ac
    } else if visible(expected) == visible(actual) {
        Pe
    } else {
        Wa
    }
}

struct Chunks<'a>(&'a [u8], Random);

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.pick(&[1, 3, 200]);
        let size = buffer.len().min(1 + self.1.below(most));
        self.0.read(&mut buffer[..size])
    }
}

#[test]
fn agrees_with_a_plain_twin_however_the_bytes_are_cut() {
    let pieces = ["*", "*", "별", " ", " ", " \n", "\n", "\n", "\r\n", "\r", "\t"];
    let mut random = Random(2447);
    let mut seen = Vec::new();
    for seed in 1..=10_000 {
        let length = random.pick(&[0, 2, 5, 12, 150]);
        let mut text: Vec<_> = (0..length).map(|_| random.pick(&pieces)).collect();
        let expected = text.concat();
        for _ in 0..random.below(4) {
            let at = random.below(text.len() + 1);
            match random.below(2) {
                0 if at < text.len() => drop(text.drain(at..=at)),
                _ => text.insert(at, random.pick(&pieces)),
            }
        }
        let actual = text.concat();
        let wanted = twin(&expected, &actual);
        let left = Chunks(expected.as_bytes(), Random(seed));
        let right = Chunks(actual.as_bytes(), Random(!seed));
        assert_eq!(verdict(left, right), wanted, "{expected:?} against {actual:?}");
        if wanted == Pe || wanted == Wa && !expected.contains('별') {
            assert_eq!(drawn(&expected, &actual).matches('^').count(), 1);
        }
        seen.push(wanted);
    }
    for verdict in [Ac, Pe, Wa] {
        assert!(seen.iter().filter(|&&seen| seen == verdict).count() > 1000, "{verdict:?}");
    }
}

#[test]
fn draws_the_spaces_and_points_at_the_difference() {
    let picture = "\
first difference at row 2, column 4: expected `*`, found a space

   expected   yours
1  ··*···     ··*···
2  ·*·*··     ·*····
                 ^
3  *****      *****
";
    assert_eq!(drawn("  *   \n * *  \n*****\n", "  *   \n *    \n*****\n"), picture);
}

#[test]
fn names_what_it_found() {
    for (expected, actual, words) in [
        ("*\n", &b"\xff\n"[..], "row 1, column 1: expected `*`, found `\\xFF`"),
        ("*\n", b"\x1b[2J", "found `\\u{1b}`"),
        ("*\n", b"", "found no output"),
        ("*\n*\n", b"*\n", "row 2, column 1: expected `*`, found the end of the output"),
        ("  *\n", b"*\n", "row 1, column 1: expected a space, found `*`"),
        ("재귀  가\n", "재귀  각\n".as_bytes(), "column 5: expected `가`, found `각`"),
        ("*\n", b"*\n\n\n#", "row 4, column 1: expected the end of the output, found `#`"),
        ("4181\n", b"4180\n", "row 1, column 4: expected 4181, found 4180\n"),
        ("4181\n", b"418", "expected 4181, found 418\n"),
        ("3\n", b"3\n\n\n0\n", "row 4, column 1: expected the end of the output, found 0\n"),
        ("3\n\n0\n", b"3", "row 3, column 1: expected 0, found the end of the output\n"),
        ("3\n", b"", "expected 3, found no output"),
        ("3\n", b"\xff\x1b", "found \\xFF\\u{1b}"),
        ("9\n7\n", b"97\n", "expected 9, found 97"),
        (
            "1 2\n3 4\n",
            b"1  2\n3 5\n",
            "row 2, column 3: expected 4, found 5\n  expected  3 4\n  yours     3 5\n",
        ),
    ] {
        let picture = drawn(expected, actual);
        assert!(picture.contains(words), "{picture}");
    }
}

#[test]
fn shows_a_small_window_of_a_huge_output() {
    for (rows, width, row, column) in [(3072, 6143, 3071, 6000), (2, 3_000_000, 2, 2_999_000)] {
        let expected = ("*".repeat(width) + "\n").repeat(rows);
        let mut actual = expected.clone().into_bytes();
        actual[(row - 1) * (width + 1) + column - 1] = b' ';
        let picture = drawn(&expected, actual);
        assert!(picture.contains(&format!("row {row}, column {column}:")), "{picture}");
        let lines: Vec<Vec<_>> = picture.lines().map(|line| line.chars().collect()).collect();
        assert!(lines.len() < 15 && lines.iter().all(|line| line.len() <= 80), "{picture}");
        let caret = lines.iter().position(|line| line.ends_with(&['^'])).unwrap();
        assert_eq!(lines[caret - 1][lines[caret].len() - 1], '·', "{picture}");
    }
}

#[test]
fn tells_a_missing_separator_from_other_differences() {
    for (expected, actual, kind) in [
        ("9\n7\n", "97\n", DifferenceKind::Joined),
        ("97\n", "9 7\n", DifferenceKind::Split),
        ("9\n7\n", "98\n", DifferenceKind::Content),
        ("9\n7\n", "9 7\n", DifferenceKind::Spacing),
    ] {
        assert_eq!(compare(expected.as_bytes(), actual.as_bytes()).unwrap().unwrap().kind, kind);
    }
}
