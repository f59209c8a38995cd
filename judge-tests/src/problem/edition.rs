//! The editions of Rust that a problem can have. The site offers each as a language of its own.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, Hash, PartialEq)]
pub enum Edition {
    E2018 = 2018,
    #[default]
    E2021 = 2021,
    E2024 = 2024,
}

impl Edition {
    pub const ALL: [Self; 3] = [Self::E2018, Self::E2021, Self::E2024];
    pub const CHOICES: &str = "2018, 2021 or 2024";

    pub fn parse(year: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|edition| edition.to_string() == year)
    }

    /// The oldest Rust that the site has run with this edition, for a manifest's `rust-version`.
    pub fn rust_version(self) -> &'static str {
        match self {
            Self::E2018 | Self::E2021 => "1.73",
            Self::E2024 => "1.85",
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", *self as u16)
    }
}
