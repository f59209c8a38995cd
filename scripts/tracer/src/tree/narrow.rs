//! Fits a line of a tree into half of a screen, and loses none of its text.

use judge_tests::base::show::width;

/// Indentation takes at most one part in this many of the columns.
/// Past that, the depth is a number.
const SHARE: usize = 3;

/// Formats one line. `start` is its indentation in a wide tree, with three columns for each level.
pub fn line(start: &str, text: &str, columns: usize) -> String {
    let mut levels: Vec<_> = start.chars().step_by(3).map(|mark| format!("{mark} ")).collect();
    let most = columns / SHARE / 2;
    if levels.len() > most {
        let depth = format!("{:>1$} ", levels.len() + 1, 2 * most - 3);
        levels.splice(..levels.len() - 1, [depth]);
    }
    let mut row = levels.concat();
    let indent = row.replace('├', "│").replace(|c: char| c != '│', " ") + "  ";
    let mut rows = String::new();
    for word in text.split_inclusive(' ') {
        let fits_a_row = width(&indent) + width(word) <= columns;
        for (at, c) in word.char_indices() {
            let next =
                if fits_a_row && at == 0 { word.trim_end() } else { &word[at..at + c.len_utf8()] };
            if width(&row) + width(next) > columns {
                rows += &(std::mem::replace(&mut row, indent.clone()) + "\n");
            }
            row.push(c);
        }
    }
    rows + &row + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deep_line_gets_its_depth_and_a_long_one_more_rows() {
        let deep = "│  ".repeat(3) + "└─ ";
        for (start, text, wanted) in [
            ("│  │  ├─ ", "f(1) = 2", "│ │ ├ f(1) = 2\n"),
            (&deep, "f(1)", "  5 └ f(1)\n"),
            ("├─ ", "sum(100, 200, 300) = 600", "├ sum(100, 200, \n│   300) = 600\n"),
            ("", "f(\"가나다라마바사아자차\")", "f(\"가나다라마바사\n  아자차\")\n"),
        ] {
            assert_eq!(line(start, text, 18), wanted);
        }
    }
}
