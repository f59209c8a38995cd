//! Compares an output with its answer, and shows a difference. The rules are in `scan`.

mod picture;
mod words;

pub use scan::{compare, Difference, Kind};

pub fn describe(difference: &Difference) -> String {
    if difference.is_picture() {
        picture::draw(difference)
    } else {
        words::tell(difference)
    }
}

#[cfg(test)]
mod tests;
