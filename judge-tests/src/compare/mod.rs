//! Compares an output with its answer, and shows a difference. The rules are in `scan`.

mod picture;
mod words;

pub use scan::{compare, Difference, Kind};

pub fn describe(difference: &Difference) -> String {
    let place =
        if difference.is_picture() { picture::draw(difference) } else { words::tell(difference) };
    let kind = match difference.kind {
        Kind::Spacing => {
            "the words are right, but the spaces or line breaks between them are not\n"
        }
        // In a picture, the same stars in other words are simply stars in the wrong places.
        _ if difference.is_picture() => "",
        Kind::Joined => "a separator is missing: a space or a line break belongs here\n",
        Kind::Split => "there is a space or a line break where none belongs\n",
        Kind::Content => "",
    };
    place + kind
}

#[cfg(test)]
mod tests;
