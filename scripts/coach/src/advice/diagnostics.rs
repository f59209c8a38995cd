//! What the compiler already knows: help with its errors, and those warnings that point at a bug.

use super::labelled;
use judge_tests::base::show::{cut, escaped};
use judge_tests::judge::Candidate;
use judge_tests::language::KnownError;
use judge_tests::program::{Builder, Bundle, CompileError};
use judge_tests::report::ENDLESS_BORROW;

const PASS_IT_ON: &str = "a parameter such as `out: &mut String` is a reference already. Declare \
                          yours with `&mut` too, and pass it on as `out`, not as `&mut out`";

const RUST_ERRORS: &[KnownError] = &[
    KnownError { words: "the binding is already a mutable borrow", help: PASS_IT_ON },
    KnownError { words: "try removing `&mut` here", help: PASS_IT_ON },
    KnownError { words: ENDLESS_BORROW, help: PASS_IT_ON },
    KnownError {
        words: "error[E0382]",
        help: "a .clone() would compile, but the changes to a clone are lost. Pass &mut to keep \
               them, or & if you only read",
    },
    KnownError {
        words: "error[E0499]",
        help: "end one &mut borrow before the next begins. If a loop holds it, loop over indexes: \
               for i in 0..list.len(). A .clone() would lose the changes that &mut keeps",
    },
    KnownError {
        words: "error[E0502]",
        help: "a value cannot change while it is borrowed. If a loop borrows it, loop over \
               indexes: for i in 0..list.len(). Elsewhere, finish reading before you change it. \
               A .clone() in place of the &mut would lose the changes",
    },
];

/// Words in a warning of rustc that point at a bug. Other languages have theirs in their entries.
const RUST_SIGNS_OF_A_BUG: &[&str] = &["value assigned to"];
const MOST_WARNINGS: usize = 2;

/// The help for the first known error in the compiler's message.
pub fn help(error: &CompileError) -> String {
    let known = RUST_ERRORS.iter().chain(KnownError::all());
    let found = known.filter_map(|known| Some((error.message.find(known.words)?, known.help)));
    found.min().map(|(_, help)| labelled("help", help)).unwrap_or_default()
}

/// The warnings that point at a bug. This compiles again, so it is called only after a failure.
pub fn warnings(candidate: &Candidate, builder: &Builder) -> String {
    let (bundle, language) = match candidate {
        Candidate::Rust(bundle) => (bundle, None),
        Candidate::Foreign(bundle, language) => (bundle, Some(*language)),
        Candidate::Command(_) => return String::new(),
    };
    let said = builder.warnings(bundle, language).unwrap_or_default();
    let signs = language.map_or(RUST_SIGNS_OF_A_BUG, |language| language.signs_of_a_bug);
    said.lines().filter_map(|line| warning(line, bundle, signs)).take(MOST_WARNINGS).collect()
}

fn warning(line: &str, bundle: &Bundle, signs: &[&str]) -> Option<String> {
    let (place, words) = line.strip_prefix("Main.")?.split_once(": warning: ")?;
    let number = place.split(':').nth(1)?.parse().ok()?;
    let code = bundle.line(number);
    // An unused first value, as in `let mut x = 0;`, is no bug.
    if !signs.iter().any(|sign| words.contains(sign)) || code.starts_with("let ") {
        return None;
    }
    // A compiler may end a warning with its name, in square brackets.
    let named = words.strip_suffix(']').and_then(|words| words.rsplit_once(" ["));
    let words = escaped(named.map_or(words, |(words, _)| words).as_bytes());
    let code = cut(&escaped(code.as_bytes()), 60);
    Some(labelled("warning", &format!("the compiler says: {words}\n {number:>2} | {code}")))
}
