//! Compiles a source in any language alone, in an empty folder, as the site does.

use super::bundle::Bundle;
use super::run::{run_tool, Run, TOOL_LIMITS};
use crate::base::show::{first_lines, shown};
use crate::base::{Context, Error, Key, Result, TempPath, DISK_IS_FULL};
use crate::language::KnownError;
use crate::problem::{Edition, Problem};
use crate::verdict::Fault;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;

const TRY_AGAIN: &str =
    "this is not a verdict on your program. Check the free memory and disk space, and try again";
const AS_A_COMMAND: &str =
    "it is given only a few of them. Set what it needs inside that tool, or \
    build the program yourself and judge it as -- COMMAND";

/// The commands and the files that build a source.
/// `Language` explains the fields that have no comment here.
#[derive(Clone)]
pub struct Recipe {
    pub tool: &'static str,
    pub source: &'static str,
    pub empty: &'static str,
    pub how_to_install: &'static str,
    pub setup_errors: &'static [KnownError],
    pub signs_of_a_need: &'static [&'static str],
    /// The build's commands. For Rust, C and C++, they also list the source's needs in `Main.d`.
    pub commands: Vec<Vec<OsString>>,
    pub warning_command: Option<Vec<OsString>>,
    /// The whole environment of the commands.
    pub variables: Vec<(OsString, OsString)>,
    /// A library file that is copied beside the source, and its name there.
    pub library: Option<(String, Arc<TempPath>)>,
    pub product: String,
    /// A hash of all that goes into the product, besides the source.
    pub key: Key,
}

#[derive(Debug)]
pub struct CompileError {
    pub message: String,
    /// Whether the source needs a module, a crate, a file or a variable that the site
    /// does not have.
    pub needs_more: bool,
}

impl CompileError {
    /// A `help:` line if rustc itself says that the source needs a later edition, or an empty text.
    pub fn help_on_edition(&self, problem: &Problem) -> String {
        // A line with a `|` shows the user's source, which may hold any words.
        let said: String = self.message.lines().filter(|line| !line.contains('|')).collect();
        let is_needed = |year: &Edition| {
            let signs = [format!("Rust {year} or later"), format!("starting in Edition {year}")];
            signs.iter().any(|sign| said.contains(sign))
        };
        let Some(edition) = Edition::ALL.into_iter().rfind(is_needed) else { return String::new() };
        let Ok(manifest) = problem.manifest() else { return String::new() };
        // Let chains came three releases after the edition that they need.
        let rust = if said.contains("let chains") { "1.88" } else { edition.rust_version() };
        format!("help: for Rust {edition}, {}\n", manifest.how_to_choose(edition, rust))
    }
}

impl Recipe {
    pub fn key_of(&self, bundle: &Bundle) -> Key {
        Key::of((self.key, &bundle.text))
    }

    /// Makes the product in `dir`, or else returns the reason for a CE.
    pub fn compile(&self, bundle: &Bundle, dir: &Path) -> Result<Option<CompileError>> {
        if let Some((name, file)) = &self.library {
            fs::copy(&file.path, dir.join(name)).cannot("write into", dir)?;
        }
        let mut complaint = self.attempt(&bundle.text, dir, &[])?;
        let needs = fs::read_to_string(dir.join("Main.d")).unwrap_or_default();
        // If the source read a variable with `env!`, it is compiled again without it, since the
        // site does not have that variable.
        let variables =
            needs.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split_once('='));
        let hidden: Vec<_> = variables.map(|(name, _)| name).collect();
        if !hidden.is_empty() {
            complaint = self.attempt(&bundle.text, dir, &hidden)?;
        }
        let Some(message) = complaint else {
            let mut files = needs.lines().filter_map(|line| line.strip_suffix(':'));
            let file = files.find(|&file| file != self.source && !file.starts_with('#'));
            return Ok(file.map(|file| {
                let (path, file) = (shown(&bundle.path), file.replace("\\ ", " "));
                let message = format!("error: {path} needs the file {file} to compile");
                CompileError { message, needs_more: true }
            }));
        };
        self.check_toolchain(&message, &bundle.text, dir)?;
        let needs_more =
            message.split("\n\n").any(|error| is_about_a_need(error, self.signs_of_a_need));
        let message = message.replace(self.source, &shown(&bundle.path));
        Ok(Some(CompileError { message, needs_more }))
    }

    pub fn warnings(&self, bundle: &Bundle, dir: &Path) -> Result<String> {
        let Some(words) = &self.warning_command else { return Ok(String::new()) };
        fs::write(dir.join(self.source), &bundle.text).cannot("write into", dir)?;
        Ok(self.call(words, dir, &[])?.stderr.text)
    }

    pub fn cannot_build(&self, message: &str) -> Error {
        self.broken("cannot build even an empty program", message, self.how_to_install)
    }

    /// Gives an error if a compile failed because of the toolchain, and not because of the source.
    fn check_toolchain(&self, message: &str, text: &str, dir: &Path) -> Result<()> {
        if let Some(error) = self.setup_errors.iter().find(|error| message.contains(error.words)) {
            return Err(self.broken("lacks what the site's has", error.words, error.help));
        }
        if message.contains(self.source) && text != self.empty {
            return Ok(());
        }
        match self.attempt(self.empty, dir, &[])? {
            Some(message) if self.needs_a_variable(dir) => {
                Err(self.broken("fails without your environment variables", &message, AS_A_COMMAND))
            }
            Some(message) => Err(self.cannot_build(&message)),
            None => Ok(()),
        }
    }

    fn needs_a_variable(&self, dir: &Path) -> bool {
        let with_all = Self { variables: std::env::vars_os().collect(), ..self.clone() };
        matches!(with_all.attempt(self.empty, dir, &[]), Ok(None))
    }

    /// Compiles `text`, and returns the compiler's message if that fails.
    fn attempt(&self, text: &str, dir: &Path, hidden: &[&str]) -> Result<Option<String>> {
        fs::write(dir.join(self.source), text).cannot("write into", dir)?;
        for words in &self.commands {
            let Run { result: Err(fault), stderr, output, .. } = self.call(words, dir, hidden)?
            else {
                continue;
            };
            self.check_machine(&stderr.text, text)?;
            return match fault {
                Fault::Time(_) | Fault::Memory(_) => Ok(Some(format!(
                    "error: the compiler needed more than its limits of {TOOL_LIMITS}"
                ))),
                Fault::Exit { status, .. } if status.code() == Some(1) && stderr.size.0 > 0 => {
                    Ok(Some(stderr.text))
                }
                _ if text == self.empty => Ok(Some(output.text() + &fault.to_string())),
                _ => Err(self.broken("did not finish", &fault.to_string(), TRY_AGAIN)),
            };
        }
        Ok(None)
    }

    pub fn call(&self, words: &[OsString], dir: &Path, hidden: &[&str]) -> Result<Run<()>> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(dir).stdin(Stdio::null());
        command.env_clear().envs(self.variables.clone());
        for name in hidden {
            command.env_remove(name);
        }
        // Give Microsoft's linker a helper process of its own. A shared one would be killed with
        // this compiler.
        command.env("_MSPDBSRV_ENDPOINT_", format!("{:?}", Key::of(dir)));
        run_tool(command)
    }

    /// Gives an error if the compiler's message speaks of a full disk or of too little memory, in
    /// words that are not from the source.
    fn check_machine(&self, message: &str, source: &str) -> Result<()> {
        let has = |signs: &[&str]| signs.iter().any(|s| message.contains(s) && !source.contains(s));
        if has(&["No space left", "quota exceeded", "(os error 28)", "(os error 112)", "LNK1180"]) {
            return Err(self.broken("cannot write its output", message, DISK_IS_FULL));
        }
        let was_killed = has(&["failed: signal", "with signal", "signal terminated"]);
        if was_killed || has(&["File too large", "out of memory", "(os error 12)"]) {
            return Err(self.broken("did not finish", message, TRY_AGAIN));
        }
        Ok(())
    }

    pub fn broken(&self, how: &str, message: &str, help: &str) -> Error {
        let message = first_lines(message, 12, 200);
        Error::new(format!("{} {how}:\n{}", self.tool, message.trim_end()), help)
    }
}

/// Whether a compile error says that a module, a crate, a file or a variable is missing.
fn is_about_a_need(error: &str, signs: &[&str]) -> bool {
    let headline = error.lines().next().unwrap_or_default();
    let is_crate = headline.contains("E0432") && error.contains("crate") && !error.contains("std");
    is_crate || signs.iter().any(|sign| headline.contains(sign))
}
