//! The error that a problem allows in decimal answers, and the source of a checker for it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub value: f64,
    /// Whether a relative error is allowed too. An absolute error always is.
    pub may_be_relative: bool,
}

impl Tolerance {
    /// `None` unless `value` is a number above 0, and at most 1.
    pub fn new(value: &str, may_be_relative: bool) -> Option<Self> {
        let value = value.parse().ok().filter(|&value| 0.0 < value && value <= 1.0)?;
        Some(Self { value, may_be_relative })
    }

    pub fn checker(self) -> String {
        include_str!("../templates/tolerance.rs")
            .replace("f64 = 1e-9", &format!("f64 = {:e}", self.value))
            .replace("bool = true", &format!("bool = {}", self.may_be_relative))
    }
}

impl fmt::Display for Tolerance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.may_be_relative { "absolute or relative" } else { "absolute" };
        write!(f, "an {kind} error of {:e}", self.value)
    }
}
