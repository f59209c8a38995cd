//! Compares an output with its answer, and shows a difference. The rules are in `scan`.

mod picture;
mod table;
mod words;

pub use scan::{compare, Difference, Kind};
pub use table::{Outputs, Table};

/// A difference by itself.
pub fn describe(difference: &Difference) -> String {
    if difference.is_picture() {
        return picture::draw(difference) + remark(difference);
    }
    words::headline(difference) + &words::rows(difference) + remark(difference)
}

/// What a table of the two outputs does not show: white space, and where a window of them is.
pub fn caption(difference: &Difference, table: &Table) -> String {
    if !table.is_window && difference.kind != Kind::Spacing {
        return remark(difference).into();
    }
    words::headline(difference) + remark(difference)
}

fn remark(difference: &Difference) -> &'static str {
    let has_words =
        String::from_utf8_lossy(&difference.expected.bytes).contains(char::is_alphanumeric);
    match difference.kind {
        Kind::Spacing if !has_words => {
            "the two pictures differ only in their spaces or line breaks\n"
        }
        Kind::Spacing => {
            "the words are right, but the spaces or line breaks between them are not\n"
        }
        // In a picture, the same stars in other words are simply stars in the wrong places.
        _ if difference.is_picture() => "",
        Kind::Joined => "a separator is missing: a space or a line break belongs here\n",
        Kind::Split => "there is a space or a line break where none belongs\n",
        Kind::Content => "",
    }
}

#[cfg(test)]
mod tests;
