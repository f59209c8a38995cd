//! The languages besides Rust. All that is particular to one is in its entry in `entries.rs`.

mod entries;

pub use entries::LANGUAGES;

use std::path::Path;

/// In a command, `{tool}` is the language's tool, `{product}` the built file, `{interpreter}` the
/// program that `prepare` made, and `{stack}` the linker's flag for a large stack. Any other
/// program is looked for beside the tool, and then on PATH.
pub struct Language {
    /// The site's name for the version of the language that is judged, such as `C++20`.
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub source: &'static str,
    /// The names under which the compiler or interpreter is looked for, in order.
    pub tools: &'static [&'static str],
    /// Arguments that make the tool print its real path on one line, and then its version.
    pub path_question: Option<&'static [&'static str]>,
    /// The user's environment variables that the tool needs to find its own files.
    pub variables: &'static [&'static str],
    /// The commands that make `product` out of `source`, in an empty folder.
    pub build: &'static [&'static str],
    pub product: &'static str,
    pub prepare: Option<Preparation>,
    pub run: &'static str,
    pub warn: Option<&'static str>,
    /// A program that prints nothing. If it cannot be built and run, the toolchain is broken.
    pub empty: &'static str,
    pub how_to_install: &'static str,
    /// Compile errors that are the fault of this machine, and so give no CE.
    pub setup_errors: &'static [KnownError],
    pub known_errors: &'static [KnownError],
    /// Words in a compile error which say that the source needs a file that is not there.
    pub signs_of_a_need: &'static [&'static str],
    /// Words in a warning that point at a bug.
    pub signs_of_a_bug: &'static [&'static str],
    /// A line of a compile error is cut at these words, whose advice is wrong for the site.
    pub wrong_advice: Option<&'static str>,
    pub stack_trace: Option<StackTrace>,
    pub own_stack: Option<OwnStack>,
    pub extra: Option<Extra>,
    pub faster: Option<FasterInterpreter>,
}

/// How an interpreter is set up, once before all the cases.
pub struct Preparation {
    /// The command that fills `{home}`, a new folder.
    pub command: &'static str,
    /// The places in `{home}` where the command may put the interpreter.
    pub interpreters: &'static [&'static str],
}

pub struct KnownError {
    pub words: &'static str,
    pub help: &'static str,
}

/// The first characters of a line in a stack trace: of any call, and of a call in the standard
/// library.
pub struct StackTrace {
    pub call: &'static str,
    pub library_call: &'static str,
}

/// A limit on recursion that the language keeps for itself, apart from the system's stack.
#[derive(Debug, PartialEq)]
pub struct OwnStack {
    /// The words on stderr that show an overflow.
    pub error: &'static str,
    /// The word in a source or a command that raises the limit.
    pub setting: &'static str,
    pub help_if_not_raised: &'static str,
    pub help_if_raised: Option<&'static str>,
}

/// The extra time and memory that the site gives a slower language: limit × factor + amount.
#[derive(Clone, Copy)]
pub struct Extra {
    /// The start of the language's keys in a manifest, as in `java-time-limit-ms`.
    pub key: &'static str,
    pub name_on_page: &'static str,
    pub time_factor: u32,
    pub seconds: u64,
    pub memory_factor: u64,
    pub megabytes: u64,
}

/// Another way in which the site runs the same source. It is offered after a TLE.
pub struct FasterInterpreter {
    pub name: &'static str,
    pub command: &'static str,
    pub extra: Extra,
}

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }
}

impl Extra {
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().filter_map(|language| language.extra)
    }
}

impl KnownError {
    /// The known errors of every language, since `-- COMMAND` may run any of them.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LANGUAGES.iter().flat_map(|language| language.known_errors)
    }
}
