//! Finds the tool of a language other than Rust, and fills in that language's commands.

use super::recipe::Recipe;
use super::rustc::{ask, fingerprint, locate};
use super::{environment, os};
use crate::base::{Bytes, Cache, Error, Key, Result};
use crate::language::Language;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub struct Toolchain {
    language: &'static Language,
    tool: PathBuf,
    version: Key,
}

impl Toolchain {
    pub fn find(language: &'static Language) -> Result<Self> {
        let find = |name: &&str| {
            let Some(question) = language.path_question else {
                let tool = locate(name.as_ref())?;
                return Some(Self { language, version: fingerprint(&tool).ok()?, tool });
            };
            let answer = ask(name.as_ref(), question).ok()?;
            Some(Self { language, tool: answer.lines().next()?.into(), version: Key::of(&answer) })
        };
        language.tools.iter().find_map(find).ok_or_else(|| {
            let Language { name, tools, how_to_install, .. } = *language;
            let cause = format!("a {name} file needs {}, which was not found", tools[0]);
            Error::new(cause, how_to_install)
        })
    }

    pub fn recipe(&self, stack: Bytes) -> Recipe {
        let Language { build, warn, .. } = *self.language;
        let stack = os::stack_link_flag(stack, false).unwrap_or_default();
        let command = |line| self.command(line, &[("{stack}", stack.as_ref())]);
        Recipe {
            tool: self.language.tools[0],
            source: self.language.source,
            empty: self.language.empty,
            how_to_install: self.language.how_to_install,
            setup_errors: self.language.setup_errors,
            signs_of_a_need: self.language.signs_of_a_need,
            commands: build.iter().copied().map(command).collect(),
            warning_command: warn.map(command),
            variables: environment::chosen(),
            library: None,
            product: self.language.product.into(),
            key: Key::of((build, &stack, self.version)),
        }
    }

    /// Sets up the language's interpreter in `home`, if it needs that, and returns its path.
    pub fn prepare(&self, recipe: &Recipe, home: &Path, cache: &Cache) -> Result<PathBuf> {
        let Some(preparation) = &self.language.prepare else { return Ok(self.tool.clone()) };
        let words = self.command(preparation.command, &[("{home}", home.as_os_str())]);
        let run = recipe.call(&words, &cache.empty_folder()?.path, &[])?;
        let made = preparation.interpreters.iter().find_map(|path| locate(&home.join(path)));
        made.filter(|_| run.result.is_ok()).ok_or_else(|| {
            let help = format!(
                "the cache's drive must allow links. If it does not, set CARGO_TARGET_DIR to a \
                 folder on another drive.\n      Otherwise, {}",
                self.language.how_to_install
            );
            recipe.broken("cannot set itself up in the cache", &run.stderr.last_words(), &help)
        })
    }

    pub fn command(&self, line: &str, blanks: &[(&str, &OsStr)]) -> Vec<OsString> {
        let mut words = Vec::new();
        for word in line.split(' ') {
            words.push(match blanks.iter().find(|(blank, _)| word == *blank) {
                Some((_, value)) => value.into(),
                None if word == "{tool}" => self.tool.clone().into(),
                None if words.is_empty() => self.beside_tool(word).into(),
                None => OsString::from(word),
            });
        }
        words.retain(|word| !word.is_empty());
        words
    }

    /// Finds a program in the same installation as the tool, since the one on PATH may be older.
    fn beside_tool(&self, name: &str) -> PathBuf {
        let real = self.tool.canonicalize().unwrap_or_default();
        let tool: &Path = if cfg!(windows) { &self.tool } else { &real };
        let program = tool.with_file_name(name).with_extension(EXE_EXTENSION);
        if program.is_file() {
            return program;
        }
        name.into()
    }
}
