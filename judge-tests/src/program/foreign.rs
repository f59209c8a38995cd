//! Builds a source in one of the other languages, by the commands in `language.rs`.

use super::compile::{check_machine, complaint, CompileError};
use super::compiler::{fingerprint, locate, LIMITS};
use super::run::run;
use super::{Bundle, Language};
use crate::base::show::shown;
use crate::base::{Bytes, Context, Error, Key, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Stands for the source, the commands and the compiler.
pub fn key(bundle: &Bundle, language: &Language) -> Result<Key> {
    let mut key = Key::of(&bundle.text);
    for line in language.build {
        let tool = find_tool(line, language)?;
        key = Key::of((key, line, fingerprint(&tool).cannot("read", &tool)?));
    }
    Ok(key)
}

/// Makes the language's product in `dir`, or else returns the reason for a CE.
pub fn compile(bundle: &Bundle, language: &Language, dir: &Path) -> Result<Option<CompileError>> {
    fs::write(dir.join(language.source), &bundle.text).cannot("write into", dir)?;
    for line in language.build {
        let tool = find_tool(line, language)?;
        let mut command = Command::new(&tool);
        command.args(line.split(' ').skip(1)).current_dir(dir).stdin(Stdio::null());
        let run = run(command, LIMITS, Bytes::mb(1), false, |_| Ok(()))?;
        let Some(message) = complaint(first_word(line), run)? else { continue };
        check_machine(first_word(line), &message)?;
        let message = message.replace(language.source, &shown(&bundle.path));
        return Ok(Some(CompileError { message, needs_more: false }));
    }
    Ok(None)
}

fn first_word(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

fn find_tool(line: &str, language: &Language) -> Result<PathBuf> {
    let tool = first_word(line);
    locate(tool.as_ref()).ok_or_else(|| {
        let cause = format!("a {} file needs {tool}, which was not found", language.name);
        Error::new(cause, format!("install {tool} and put it on your PATH, or give -- COMMAND"))
    })
}
