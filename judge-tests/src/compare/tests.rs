//! How a difference is shown.

use super::{caption, describe, DiffTable, Difference, Outputs};
use crate::base::TempPath;
use std::io::{self, Read};

fn compare(mut expected: impl Read, mut actual: impl Read) -> io::Result<Option<Difference>> {
    super::compare(&mut expected, &mut actual)
}

fn drawn(expected: &str, actual: impl AsRef<[u8]>) -> String {
    describe(&compare(expected.as_bytes(), actual.as_ref()).unwrap().unwrap())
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
fn a_row_whose_start_is_no_longer_kept_is_left_out() {
    let start = scan::Position { row: 3, column: 5 };
    let excerpt = scan::Excerpt { start, bytes: b"ab\ncd\n".into(), at: 0 };
    let cells = |row, from| {
        super::picture::window(&excerpt, row, from..9, super::picture::drawn)
            .map(|cells| cells.concat())
    };
    assert_eq!(
        [cells(3, 4), cells(3, 5), cells(4, 0)],
        [None, Some("ab".into()), Some("cd".into())]
    );
}

#[test]
fn a_picture_is_cut_to_a_window_around_the_difference() {
    let picture = |rows, columns, row: usize, column: usize| {
        let line = |row: usize| {
            (0..columns).map(move |at: usize| if (at + row) % 5 == 0 { '+' } else { '*' })
        };
        let expected: String = (0..rows).flat_map(|row| line(row).chain(['\n'])).collect();
        let mut actual = expected.clone().into_bytes();
        actual[row * (columns + 1) + column] = b'#';
        drawn(&expected, actual)
    };
    check(
        picture(10, 3, 8, 1),
        "\
first difference at row 9, column 2: expected `*`, found `#`

   expected   yours
1  +**        +**
2  ***        ***
3  ***        ***
4  **+        **+
5  *+*        *+*
6  +**        +**
7  ***        ***
8  ***        ***
9  **+        *#+
               ^
",
    );
    check(
        picture(11, 3, 9, 1),
        "\
first difference at row 10, column 2: expected `+`, found `#`

    expected   yours
 6  +**        +**
 7  ***        ***
 8  ***        ***
 9  **+        **+
10  *+*        *#*
                ^
11  +**        +**
",
    );
    check(
        picture(1, 40, 0, 31),
        "\
first difference at row 1, column 32: expected `*`, found `#`

   expected                            yours
1  +****+****+****+****+****+****+*…   +****+****+****+****+****+****+#…
                                                                      ^
",
    );
    check(
        picture(2, 60, 1, 32),
        "\
first difference at row 2, column 33: expected `*`, found `#`

   expected                             yours
1  …****+****+****+****+****+****+**…   …****+****+****+****+****+****+**…
2  …***+****+****+****+****+****+***…   …***+****+****+**#*+****+****+***…
                                                         ^
",
    );
    check(
        drawn("★★\n★\t\n", "★★\n"),
        "\
first difference at row 2, column 1: expected `★`, found the end of the output

   expected   yours
1  ★★         ★★
2  ★\\t
              ^
",
    );
    check(
        drawn("**\n", "*\n"),
        "\
first difference at row 1, column 2: expected `*`, found the end of the row

   expected   yours
1  **         *
               ^
",
    );
    check(
        drawn("*\n", " *\n"),
        "\
first difference at row 1, column 1: expected `*`, found a space

   expected   yours
1  *          ·*
              ^
the two pictures differ only in their spaces or line breaks
",
    );
}

#[test]
fn a_difference_between_words_says_what_kind_it_is() {
    check(
        drawn("1 2\n", "1\n2\n"),
        "\
first difference at row 1, column 2: expected a space, found the end of the row

   expected   yours
1  1·2        1
               ^
2             2
the words are right, but the spaces or line breaks between them are not
",
    );
    check(
        drawn("9 7\n", "97\n"),
        "\
first difference at row 1, column 2: expected 9, found 97
  expected  9 7
  yours     97
a separator is missing: a space or a line break belongs here
",
    );
    check(
        drawn("97\n", "9 7\n"),
        "\
first difference at row 1, column 2: expected 97, found 9
  expected  97
  yours     9 7
there is a space or a line break where none belongs
",
    );
    check(
        drawn("1 23\r\n", "1 2"),
        "\
first difference at row 1, column 4: expected 23, found 2
  expected  1 23
  yours     1 2
",
    );
    check(
        drawn("1\n", "1\n2 3\r\n"),
        "\
first difference at row 2, column 1: expected the end of the output, found 2 3
  expected \x20
  yours     2 3
",
    );
    check(drawn("1\n2\n", "1\n3\n"), "first difference at row 2, column 1: expected 2, found 3\n");
    assert!(!drawn("* *\n", "**\n").contains("separator"));
    for length in [32, 33] {
        let side = "7".repeat(length);
        let headline = drawn(&format!("{side}1{}", &side[1..]), format!("{side}2{}", &side[1..]));
        assert_eq!(headline.matches('…').count(), 4 * (length - 32), "{headline}");
        assert_eq!(headline.matches('7').count(), 2 * 63, "{headline}");
    }
}

/// With `is_judged`, the table marks the first difference, and has its caption.
fn table(input: &str, expected: &str, actual: &str, is_judged: bool) -> String {
    let name = format!("table-{}-{:?}", std::process::id(), std::thread::current().id());
    let file = TempPath { path: std::env::temp_dir().join(name) };
    std::fs::write(&file.path, input).unwrap();
    let (expected, actual) = (expected.as_bytes(), actual.as_bytes());
    if !is_judged {
        return DiffTable::new(&file.path, Outputs::Starts { expected, actual }).text;
    }
    let difference = compare(expected, actual).unwrap().unwrap();
    let table = DiffTable::new(&file.path, Outputs::Differing(&difference));
    assert_eq!(table.has_input, table.text.starts_with("  input"));
    table.text.clone() + &caption(&difference, &table)
}

fn rows(count: usize) -> String {
    (1..=count).map(|row| format!("{row}\n")).collect::<Vec<_>>().concat()
}

#[test]
fn a_table_shows_a_window_that_holds_the_difference() {
    check(
        table("3", "1\n2\n", "1\n", true),
        "  input   expected   yours
  3       1          1
          2                  <
",
    );
    check(
        table("3", "1 2\n", "12\n", true),
        "  input   expected   yours
  3       1 2        12      <
a separator is missing: a space or a line break belongs here
",
    );
    check(
        table("3", &rows(11), &rows(11).replace('9', "x"), true),
        "  input   expected   yours
  3       1          1
          2          2
          3          3
          4          4
          5          5
          6          6
          7          7
          8          8
          9          x       <
          …          …
",
    );
    check(
        table("3", &rows(12), &rows(12).replace("10", "x"), true),
        "  input   expected   yours
  3       …          …
          6          6
          7          7
          8          8
          9          9
          10         x       <
          11         11
          12         12
first difference at row 10, column 1: expected 10, found x
",
    );
    for length in [29, 30] {
        let [expected, actual] = ["1", "2"].map(|end| "7".repeat(length) + end);
        assert_eq!(
            table("3", &expected, &actual, true).contains("…7777777777777777"),
            length == 30
        );
    }
    check(table("3", &"a".repeat(40), "b", true), "  input   expected                            yours\n  3       aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa…   b       <\n");
    // A checker may accept `YES` for `yes`, so the table starts where the outputs differ in more
    // than capitals.
    check(
        table("3", &("a\n".to_string() + &rows(11)), &("A \n".to_string() + &rows(10)), false),
        "  input   a right answer   yours
  3       …                …
          7                7
          8                8
          9                9
          10               10
          11
",
    );
}

#[test]
fn a_table_has_its_input_only_if_that_fits() {
    let has_input = |input: &str| table(input, "1", "2", true).starts_with("  input");
    assert_eq!([55, 56].map(|width| has_input(&"7".repeat(width))), [true, false]);
    assert_eq!([10, 11].map(|count| has_input(&rows(count))), [true, false]);
    for count in [9, 10] {
        let table = table(&("7".repeat(200) + "\n").repeat(count), "1", "2", true);
        assert_eq!(
            (table.matches("7…").count(), table.ends_with("\n  …\n")),
            (9, count == 10),
            "{table}"
        );
    }
}

#[track_caller]
fn check(shown: String, wanted: &str) {
    assert_eq!(shown, wanted);
}
