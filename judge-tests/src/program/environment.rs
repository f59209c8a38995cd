//! The variables that a source is built and run with. Any other could change its verdict.

use crate::language::LANGUAGES;
use std::env;
use std::ffi::OsString;

/// The user's variables that a program gets. They only say where the system's own files are.
const PASSED_ON: [&str; 9] = [
    "PATH",
    "HOME",
    "TMPDIR",
    "LD_LIBRARY_PATH",
    "DEVELOPER_DIR",
    "SDKROOT",
    "SystemRoot",
    "TEMP",
    "TMP",
];

pub fn chosen() -> Vec<(OsString, OsString)> {
    let names = PASSED_ON.iter().chain(LANGUAGES.iter().flat_map(|language| language.variables));
    let kept = names.filter_map(|name| Some((name.into(), env::var_os(name)?)));
    kept.chain([("LC_ALL".into(), "C.UTF-8".into())]).collect()
}

/// With this value, even a nightly compiler refuses `#![feature(..)]`, as the site's does.
pub const STABLE_ONLY: (&str, &str) = ("RUSTC_BOOTSTRAP", "-1");

/// The user's variables, less those that change what rustc or the linker accepts.
/// Rustup needs the rest.
pub fn for_rustc() -> Vec<(OsString, OsString)> {
    let is_kept = |(name, _): &(OsString, OsString)| {
        let name = name.to_string_lossy().to_uppercase();
        let is_rustcs = name.starts_with("RUSTC_") || name.starts_with("RUST_");
        !is_rustcs && !["LIBRARY_PATH", "LINK", "_LINK_"].contains(&&*name)
    };
    env::vars_os().filter(is_kept).chain([(STABLE_ONLY.0.into(), STABLE_ONLY.1.into())]).collect()
}
