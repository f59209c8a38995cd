//! Something that can be run on an input: a compiled Rust file, or any command.

mod bundle;
mod compile;
mod compiler;
pub mod os;
mod pipes;
mod run;
mod stderr;

pub use bundle::Bundle;
pub use compile::{Build, CompileError};
pub use {run::Run, stderr::Stderr};

use crate::base::text::MAX_DATA;
use crate::base::{Bytes, Cache, Context, Key, Result};
use crate::problem::Limits;
use crate::verdict::{Fault, Place};
use compile::{compile, executable};
use compiler::Compiler;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

/// Makes programs. It has the cache, and finds the compiler when it is first needed.
pub struct Builder {
    pub cache: Cache,
    compiler: OnceLock<Result<Compiler>>,
}

pub enum Compiled<'a> {
    Ready(Program<'a>),
    Refused(CompileError),
}

impl Builder {
    /// `tmp` is the `tmp` folder of Cargo's target directory.
    pub fn open(tmp: &Path) -> Result<Self> {
        Ok(Self { cache: Cache::open(tmp)?, compiler: OnceLock::new() })
    }

    fn compiler(&self) -> Result<&Compiler> {
        self.compiler.get_or_init(|| Compiler::find(&self.cache)).as_ref().map_err(Clone::clone)
    }

    pub fn compiler_version(&self) -> Result<Key> {
        Ok(self.compiler()?.version)
    }

    pub fn compile(&self, bundle: Bundle, build: Build, limits: Limits) -> Result<Compiled<'_>> {
        // Symbols are nine tenths of a build's size, and change nothing that it does.
        let flags = flags(build, limits, "-Cstrip=symbols");
        let key = Key::of((&bundle.text, &flags, self.compiler_version()?));
        let stored = match self.cache.find(key) {
            Some(stored) => stored,
            None => {
                let dir = self.cache.empty_folder()?;
                if let Some(error) = compile(self.compiler()?, &bundle, &flags, &dir.path)? {
                    return Ok(Compiled::Refused(error));
                }
                self.cache.keep(key, &executable(&dir.path))?
            }
        };
        let program = self.command(vec![stored.path.clone().into()], limits);
        Ok(Compiled::Ready(Program { source: Some((bundle, build)), key, ..program }))
    }

    /// `words` is a program and its arguments, and is never empty.
    pub fn command(&self, words: Vec<OsString>, limits: Limits) -> Program<'_> {
        let (key, variables) = (Key::of(&words), Vec::new());
        Program { words, variables, echo_stderr: false, key, source: None, limits, builder: self }
    }
}

fn flags(build: Build, limits: Limits, extra: &str) -> Vec<String> {
    let flags = build.flags().split(' ').chain([extra]).map(String::from);
    flags.chain(os::stack_link_flag(limits.memory)).collect()
}

#[derive(Clone)]
pub struct Program<'a> {
    pub(crate) words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub echo_stderr: bool,
    /// Stands for its source, its flags and its compiler.
    pub(crate) key: Key,
    source: Option<(Bundle, Build)>,
    limits: Limits,
    builder: &'a Builder,
}

impl Program<'_> {
    /// Its source, if it is a Rust file.
    pub fn bundle(&self) -> Option<&Bundle> {
        self.source.as_ref().map(|(bundle, _)| bundle)
    }

    /// Runs it on the file `input`, and hands its output to `read` as it comes.
    pub fn run<T: Send + 'static>(
        &self,
        input: &Path,
        max_output: Bytes,
        read: impl FnOnce(&mut dyn std::io::Read) -> Result<T> + Send + 'static,
    ) -> Result<Run<T>> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(File::open(input).cannot("read", input)?);
        command
            .env("RUST_BACKTRACE", "0")
            .env_remove("RUST_MIN_STACK")
            .envs(self.variables.clone());
        // As on the site, it finds no files beside it. A command needs the user's own folder.
        let folder = self.bundle().map(|_| self.builder.cache.empty_folder()).transpose()?;
        if let Some(folder) = &folder {
            command.current_dir(&folder.path);
        }
        os::set_stack(&mut command, self.limits.memory);

        let mut run = run::run(command, self.limits, max_output, self.echo_stderr, read)?;
        folder.into_iter().for_each(|folder| self.builder.cache.give_back(folder));
        if let (Err(fault @ Fault::Exit { .. }), Some(bundle), Some(panic)) =
            (&mut run.result, self.bundle(), run.stderr.panic())
        {
            let place = panic.line.or_else(|| self.find_caller(input)).map(|line| Place {
                file: bundle.path.clone(),
                line,
                code: bundle.line(line).into(),
            });
            *fault = Fault::Panic { message: panic.message, place };
        }
        Ok(run)
    }

    /// A panic inside the standard library names a line of the library. The user's own line
    /// is in a backtrace, which needs the same program built again with line numbers.
    fn find_caller(&self, input: &Path) -> Option<usize> {
        let ((bundle, build), dir) =
            (self.source.as_ref()?, self.builder.cache.empty_folder().ok()?);
        let flags = flags(*build, self.limits, "-Cdebuginfo=1");
        compile(self.builder.compiler().ok()?, bundle, &flags, &dir.path).ok()?;
        let mut command = Command::new(executable(&dir.path));
        command.args(&self.words[1..]).stdin(File::open(input).ok()?).current_dir(&dir.path);
        os::set_stack(command.env("RUST_BACKTRACE", "1"), self.limits.memory);
        let memory = Bytes(self.limits.memory.0 + Bytes::mb(256).0);
        let limits = Limits { memory, ..self.limits.relaxed() };
        run::run(command, limits, MAX_DATA, false, |_| Ok(())).ok()?.stderr.innermost_line()
    }
}
