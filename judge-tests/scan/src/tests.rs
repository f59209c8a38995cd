use crate::random::Random;
use crate::{clean, Difference, DifferenceKind, Excerpt, Focus, Position};
use std::io::{self, Read};
use Verdict::{Ac, Pe, Wa};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Ac,
    Pe,
    Wa,
}

fn compare(mut expected: impl Read, mut actual: impl Read) -> io::Result<Option<Difference>> {
    crate::compare(&mut expected, &mut actual)
}

fn verdict(expected: impl Read, actual: impl Read) -> Verdict {
    match compare(expected, actual).unwrap() {
        None => Ac,
        Some(difference) if difference.kind == DifferenceKind::Spacing => Pe,
        Some(_) => Wa,
    }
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

/// The comparison's rules, written slowly and plainly. The fast code is tested against this.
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
        seen.push(wanted);
    }
    for verdict in [Ac, Pe, Wa] {
        assert!(seen.iter().filter(|&&seen| seen == verdict).count() > 1000, "{verdict:?}");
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

#[test]
fn points_at_the_word_or_the_cell_that_differs() {
    for (expected, actual, focus, row, column) in [
        ("1 2\n3 4\n", "1  2\n3 5\n", Focus::WordStart, 1, 2),
        ("12 34\n", "12 35\n", Focus::InsideWord, 0, 4),
        ("12 34\n", "12 345\n", Focus::InsideWord, 0, 5),
        ("12 345\n", "12 34 5\n", Focus::InsideWord, 0, 5),
        ("가나\n", "가낙\n", Focus::InsideWord, 0, 1),
        ("* *\n***\n", "*  *\n**#\n", Focus::Cell, 0, 2),
        ("1  2\n", "1  3\n", Focus::Cell, 0, 3),
        ("1\n 2\n", "1\n 3\n", Focus::Cell, 1, 1),
        ("*\n", "*\n\n\n#", Focus::Cell, 3, 0),
    ] {
        let difference = compare(expected.as_bytes(), actual.as_bytes()).unwrap().unwrap();
        assert_eq!(
            (difference.focus, difference.actual.position()),
            (focus, Position { row, column }),
            "{actual:?}"
        );
        assert_eq!(difference.is_picture(), focus == Focus::Cell);
    }
}

#[test]
fn a_late_difference_has_its_place_and_its_surroundings() {
    for (row_length, rows) in [(500, 700), (200_000, 2), (200_001, 2), (200_002, 2)] {
        let expected = ("별".repeat(row_length) + "\n").repeat(rows);
        let (row, column) = (rows - 25 * usize::from(rows > 2) - 1, row_length / 2);
        let at = row * (3 * row_length + 1) + 3 * column;
        let actual = [&expected[..at], "#", &expected[at..]].concat();
        let found =
            compare(expected.as_bytes(), Chunks(actual.as_bytes(), Random(7))).unwrap().unwrap();
        for excerpt in [found.expected, found.actual] {
            assert_eq!(excerpt.position(), Position { row, column });
            assert!(excerpt.at > 32_000 && excerpt.bytes.len() > excerpt.at + 32_000);
            assert!(excerpt.bytes.len() < 200_000 && excerpt.bytes[0] & 0xc0 != 0x80);
        }
    }
}

#[test]
fn long_outputs_stay_in_step_when_their_line_ends_differ() {
    let expected = (0..90_000).map(|row| row.to_string()).collect::<Vec<_>>().join("\n");
    let actual = expected.replace('\n', " \r\n");
    assert_eq!(verdict(expected.as_bytes(), actual.as_bytes()), Ac);
    assert_eq!(verdict(expected.as_bytes(), actual.replace("89000", "0").as_bytes()), Wa);
}

#[test]
fn an_excerpt_gives_the_cells_of_a_row() {
    let bytes = [&b"ab\r\n"[..], "별".as_bytes(), b"\xffc\n"].concat();
    let excerpt = Excerpt { start: Position { row: 5, column: 7 }, bytes, at: 0 };
    assert_eq!(excerpt.cells(5, 8..20), Some(vec![(8, &b"b"[..])]));
    assert_eq!(excerpt.cells(6, 0..2), Some(vec![(0, "별".as_bytes()), (1, b"\xff")]));
    assert_eq!([excerpt.cells(4, 0..9), excerpt.cells(7, 0..9)], [None, None]);
}

fn cleaned(mut bytes: &[u8]) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    clean(&mut bytes, &mut text).ok().map(|()| text)
}

#[test]
fn cleaning_in_chunks_is_cleaning_by_lines() {
    let mut random = Random(7);
    for length in [0, 1, 5, 20_000, 70_000].repeat(10) {
        let text: String =
            (0..length).map(|_| random.pick(&["별", "🌟", "\r", "\n", "a"])).collect();
        let wanted: String = text.lines().flat_map(|line| [line, "\n"]).collect();
        assert!(
            cleaned(format!("\u{feff}{text}").as_bytes()) == Some(wanted.into()),
            "at length {length}"
        );
    }
}

#[test]
fn text_that_is_not_utf8_is_refused_wherever_the_fault_is() {
    let long = [b'a'; 70_000];
    for bytes in
        [&b"\xff"[..], b"a\xeb\xb3", &[b"\xff", &long[..]].concat(), &[&long[..], b"\xeb"].concat()]
    {
        assert_eq!(cleaned(bytes), None);
    }
}
