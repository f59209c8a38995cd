//! Finds the tools of one of the other languages, and fills in its commands from `language.rs`.

use super::compile::Recipe;
use super::compiler::{ask, fingerprint, locate};
use super::{environment, os, Language};
use crate::base::{Bytes, Context, Error, Key, Result};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Toolchain {
    language: &'static Language,
    /// The first tool of its build.
    compiler: PathBuf,
    version: Key,
}

impl Toolchain {
    pub fn find(language: &'static Language) -> Result<Self> {
        let tool = first_word(language.build[0]);
        let cause = format!("a {} file needs {tool}, which was not found", language.name);
        let missing = Error::new(cause, language.cure);
        if tool == "python3" {
            let (compiler, version) = python().ok_or(missing)?;
            return Ok(Self { language, compiler, version });
        }
        let compiler = locate(tool.as_ref()).ok_or(missing)?;
        let version = fingerprint(&compiler).cannot("read", &compiler)?;
        Ok(Self { language, compiler, version })
    }

    pub fn recipe(&self, stack: Bytes) -> Recipe {
        let Language { source, build, product, warn, empty, cure, .. } = *self.language;
        let stack = os::stack_link_flag(stack, false).map(OsString::from);
        let command = |line: &str| self.command(line, &[("{stack}", stack.clone())]);
        Recipe {
            tool: first_word(build[0]),
            source,
            empty,
            cure,
            commands: build.iter().map(|line| command(line)).collect(),
            warning_command: warn.map(command),
            variables: environment::chosen(),
            library: None,
            product: product.into(),
            key: Key::of((build, &stack, self.version)),
        }
    }

    /// `file` is the whole path of the user's source.
    pub fn run_command(&self, product: &Path, file: &Path) -> Vec<OsString> {
        let blanks = [
            ("{product}", Some(product.into())),
            ("{file}", Some(file.into())),
            ("{start.py}", Some(include_str!("start.py").into())),
        ];
        self.command(self.language.run, &blanks)
    }

    /// A blank with no value is left out.
    fn command(&self, line: &str, blanks: &[(&str, Option<OsString>)]) -> Vec<OsString> {
        let filled = |word: &str| match blanks.iter().find(|(blank, _)| *blank == word) {
            Some((_, value)) => value.clone(),
            None if word == first_word(self.language.build[0]) => Some((&self.compiler).into()),
            None if word == "java" => Some(self.java().into()),
            None => Some(word.into()),
        };
        line.split(' ').filter_map(filled).collect()
    }

    /// The one of the same JDK as `javac`. That on PATH may be older.
    fn java(&self) -> PathBuf {
        let javac = self.compiler.canonicalize().unwrap_or_default();
        let folder = if cfg!(windows) { &self.compiler } else { &javac };
        let java = folder.with_file_name("java").with_extension(EXE_EXTENSION);
        if java.is_file() {
            return java;
        }
        "java".into()
    }
}

fn first_word(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

/// The first name that answers tells where its interpreter is. On Windows, `python3` is often a
/// stub. Elsewhere it is often a script, whose own time would count against the program.
fn python() -> Option<(PathBuf, Key)> {
    let question =
        ["-I", "-X", "utf8", "-c", "import sys; print(sys.executable); print(sys.version)"];
    ["python3", "python", "py"].into_iter().find_map(|name| {
        let answer = ask(name.as_ref(), &question).ok()?;
        Some((answer.lines().next()?.into(), Key::of(&answer)))
    })
}
