//! Compares an output with its answer, and shows a difference. The rules are in `scan`.

mod picture;
mod table;
mod words;

pub use scan::{compare, Difference, DifferenceKind};
pub use table::{DiffTable, Outputs};

pub fn describe(difference: &Difference) -> String {
    if difference.is_picture() {
        return picture::draw(difference) + remark(difference);
    }
    words::headline(difference) + &words::rows(difference) + remark(difference)
}

/// The text below a table of outputs: the place of the difference if the table is cut, and any
/// wrong separator.
pub fn caption(difference: &Difference, table: &DiffTable) -> String {
    if !table.is_window {
        return remark(difference).into();
    }
    words::headline(difference) + remark(difference)
}

fn remark(difference: &Difference) -> &'static str {
    let has_words =
        String::from_utf8_lossy(&difference.expected.bytes).contains(char::is_alphanumeric);
    match difference.kind {
        DifferenceKind::Spacing if !has_words => {
            "the two pictures differ only in their spaces or line breaks\n"
        }
        DifferenceKind::Spacing => {
            "the words are right, but the spaces or line breaks between them are not\n"
        }
        // In a picture, stars that are grouped differently are just misplaced, and need no remark.
        _ if difference.is_picture() => "",
        DifferenceKind::Joined => "a separator is missing: a space or a line break belongs here\n",
        DifferenceKind::Split => "there is a space or a line break where none belongs\n",
        DifferenceKind::Content => "",
    }
}

#[cfg(test)]
mod tests;
