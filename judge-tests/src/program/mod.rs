//! Something that can be run on an input: a compiled source, or any command.

mod builder;
mod bundle;
mod environment;
mod foreign;
pub mod os;
mod pipes;
mod prefix;
mod recipe;
mod run;
mod rust_flags;
mod rustc;
mod stderr;

pub use builder::{Builder, Compiled};
pub use bundle::Bundle;
pub use recipe::CompileError;
pub use {prefix::Prefix, run::Run, rust_flags::Build, stderr::Stderr};

use crate::base::text::MAX_DATA;
use crate::base::{Bytes, Context, Key, Result, TempPath};
use crate::problem::Limits;
use crate::verdict::{Fault, SourceLine};
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use stderr::StderrOptions;

#[derive(Clone)]
pub struct Program<'a> {
    pub(crate) words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub stderr: StderrOptions,
    /// Whether to compile again with line numbers, to find the user's line after a
    /// panic inside std.
    pub traces_panics: bool,
    pub limits: Limits,
    /// The size of the program's stack. Raising `limits.memory` later does not change it.
    stack: Bytes,
    /// A hash of the program's source, flags and compiler.
    pub key: Key,
    /// The built files that the program needs. The list is empty for a `-- COMMAND`.
    files: Vec<Arc<TempPath>>,
    rust: Option<Arc<Rust>>,
    builder: &'a Builder,
}

struct Rust {
    bundle: Bundle,
    build: Build,
}

impl<'a> Program<'a> {
    /// `words` holds a program and its arguments, and is never empty.
    pub(crate) fn command(words: Vec<OsString>, limits: Limits, builder: &'a Builder) -> Self {
        Self {
            key: Key::of(&words),
            words,
            variables: Vec::new(),
            stderr: StderrOptions::default(),
            traces_panics: true,
            limits,
            stack: limits.memory,
            files: Vec::new(),
            rust: None,
            builder,
        }
    }

    fn rust(
        bundle: Bundle,
        build: Build,
        executable: TempPath,
        key: Key,
        limits: Limits,
        builder: &'a Builder,
    ) -> Self {
        let command = Self::command(vec![executable.path.clone().into()], limits, builder);
        let rust = Some(Rust { bundle, build }.into());
        Self { key, files: vec![executable.into()], rust, ..command }
    }

    /// False for a `-- COMMAND`, whose copies share the user's folder and could disturb each other.
    pub fn can_run_twice_at_once(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn run<T: Send + 'static>(
        &self,
        input: &Path,
        max_output: Bytes,
        read: impl FnOnce(&mut dyn Read) -> Result<T> + Send + 'static,
    ) -> Result<Run<T>> {
        let mut command = self.start(self.words[0].as_ref(), input)?;
        let run = |command| {
            run::run(command, self.limits, self.stack, max_output, self.stderr.clone(), read)
        };
        if self.files.is_empty() {
            return run(command);
        }
        // As on the site, a program finds no files beside it.
        let folder = self.builder.cache.empty_folder()?;
        command.current_dir(&folder.path);
        let mut run = run(command)?;
        self.builder.cache.give_back(folder);
        if let (Err(Fault::Exit { .. }), Some(rust)) = (&run.result, &self.rust) {
            if let Some(panic) = run.stderr.panic() {
                let line = panic.line.or_else(|| self.find_caller(rust, input));
                let place = line.map(|line| SourceLine {
                    file: rust.bundle.path.clone(),
                    line,
                    code: rust.bundle.line(line).into(),
                });
                run.result = Err(Fault::Panic { message: panic.message, place });
            }
        }
        Ok(run)
    }

    pub fn run_and_keep(&self, input: &Path) -> Result<Run<()>> {
        self.run(input, MAX_DATA, |_| Ok(()))
    }

    fn start(&self, executable: &Path, input: &Path) -> Result<Command> {
        let mut command = Command::new(executable);
        command.args(&self.words[1..]).stdin(File::open(input).cannot("read", input)?);
        if !self.files.is_empty() {
            command.env_clear().envs(environment::chosen());
        }
        command.env("RUST_BACKTRACE", "0").env_remove("RUST_MIN_STACK");
        command.envs(self.variables.clone());
        os::set_stack(&mut command, self.stack);
        Ok(command)
    }

    /// Finds the user's line behind a panic inside std, from a backtrace of a build
    /// with line numbers.
    fn find_caller(&self, rust: &Rust, input: &Path) -> Option<usize> {
        if !self.traces_panics {
            return None;
        }
        let dir = self.builder.cache.empty_folder().ok()?;
        let compiler = self.builder.compiler().ok()?;
        let edition = rust.bundle.edition;
        let recipe =
            rust.build.program(compiler, edition, self.stack, rust_flags::LINE_NUMBERS).ok()?;
        recipe.compile(&rust.bundle, &dir.path).ok()?;
        let mut command = self.start(&dir.path.join(&recipe.product), input).ok()?;
        command.current_dir(&dir.path).env("RUST_BACKTRACE", "1");
        let memory = Bytes(self.limits.memory.0 + Bytes::mb(256).0);
        let limits = Limits { memory, ..self.limits.relaxed() };
        run::run(command, limits, self.stack, MAX_DATA, StderrOptions::default(), |_| Ok(()))
            .ok()?
            .stderr
            .innermost_line()
    }
}
