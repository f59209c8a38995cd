//! The ways in which a Rust source is built.

use super::bundle::SOURCE;
use super::recipe::Recipe;
use super::rustc::Rustc;
use super::{environment, os};
use crate::base::{Bytes, Key, Result, TempPath};
use crate::problem::Edition;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::sync::Arc;

pub const LINE_NUMBERS: &str = "-Cdebuginfo=line-tables-only";
/// Flags that drop symbols, nine tenths of a build's size. The second keeps Microsoft's linker from
/// starting a server that all links share.
pub const STRIPPED: &str = if cfg!(target_env = "msvc") {
    "-Cstrip=symbols -Clink-arg=/DEBUG:NONE"
} else {
    "-Cstrip=symbols"
};

#[derive(Clone, Debug)]
pub struct Build {
    pub flags: String,
    /// A library that the source may call, and its crate name.
    pub library: Option<(&'static str, Arc<TempPath>)>,
}

impl Build {
    pub fn site() -> Self {
        Self { flags: "-O".into(), library: None }
    }

    /// The build of a reference, a generator or a checker. As one unit, it takes a fifth less work.
    pub(crate) fn helper() -> Self {
        Self { flags: "-O -Ccodegen-units=1".into(), library: None }
    }

    /// A build that compiles four times faster. As on the site, `cfg!(debug_assertions)` is false.
    pub fn unoptimised(checks_overflow: bool) -> Self {
        let flags = format!("-Cdebug-assertions=no -Coverflow-checks={checks_overflow}");
        Self { flags, library: None }
    }

    pub(super) fn program(
        &self,
        rustc: &Rustc,
        edition: Edition,
        stack: Bytes,
        debug_data: &str,
    ) -> Result<Recipe> {
        let mut flags = format!("{} {debug_data}", self.flags);
        if let Some(flag) = os::stack_link_flag(stack, cfg!(target_env = "msvc")) {
            flags += &format!(" -Clink-arg={flag}");
        }
        let mut library = None;
        if let Some((name, file)) = &self.library {
            flags += &format!(" --extern={name}=lib{name}.rlib");
            library = Some((format!("lib{name}.rlib"), file.clone()));
        }
        let library_key = library.as_ref().map(|(_, file)| Key::of_file(&file.path)).transpose()?;
        let recipe = recipe(rustc, edition, &flags, format!("Main{EXE_SUFFIX}"));
        Ok(Recipe { library, key: Key::of((recipe.key, library_key)), ..recipe })
    }
}

pub fn recipe(rustc: &Rustc, edition: Edition, flags: &str, product: String) -> Recipe {
    let year = edition.to_string();
    let command = |flags: &str| -> Vec<OsString> {
        let words = ["--edition", &year, SOURCE].into_iter().chain(flags.split(' '));
        [rustc.path.clone().into()].into_iter().chain(words.map(OsString::from)).collect()
    };
    // `--emit` and `-Awarnings` do not change the program. Warnings would only bury the errors.
    let build = format!("{flags} -o {product} --emit=link,dep-info=Main.d -Awarnings");
    Recipe {
        tool: "rustc",
        source: SOURCE,
        empty: "fn main() {}",
        setup_errors: &[],
        signs_of_a_need: &["E0583", "E0463", "couldn't read", "environment variable"],
        how_to_install:
            "Rust needs a linker: install gcc (Linux), Xcode's command line tools (macOS) or \
               Visual Studio's build tools (Windows). If you have one, install Rust again",
        commands: vec![command(&build)],
        warning_command: Some(command("--emit=metadata --error-format=short")),
        variables: rustc.variables(),
        library: None,
        product,
        key: Key::of((edition, flags, rustc.version, environment::STABLE_ONLY)),
    }
}
