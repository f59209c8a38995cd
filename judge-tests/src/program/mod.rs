//! Something that can be run on an input: a compiled Rust file, or any command.

mod bundle;
mod cause;
mod compile;
mod os;
mod run;
mod stderr;

pub(crate) use cause::cause;
pub use {bundle::Bundle, compile::Build, run::Run, stderr::Stderr};

use crate::base::{Bytes, Cache, Context, Error, Result};
use crate::problem::Limits;
use crate::verdict::Fault;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use {compile::compile, run::run};

pub struct Program<'a> {
    words: Vec<OsString>,
    /// The source and the compiler's flags, if it is a Rust file.
    source: Option<(Bundle, Vec<String>)>,
    limits: Limits,
    cache: &'a Cache,
}

impl<'a> Program<'a> {
    /// The inner error is a CE.
    pub fn compile(
        bundle: Bundle,
        build: Build,
        limits: Limits,
        cache: &'a Cache,
    ) -> Result<std::result::Result<Self, Fault>> {
        let flags = build.flags(limits.memory);
        Ok(compile(&bundle, &flags, cache)?.map(|path| Self {
            words: vec![path.into()],
            source: Some((bundle, flags)),
            limits,
            cache,
        }))
    }

    pub(crate) fn command(words: Vec<OsString>, limits: Limits, cache: &'a Cache) -> Self {
        Self { words, source: None, limits, cache }
    }

    pub(crate) fn executable(&self) -> &Path {
        self.words[0].as_ref()
    }

    /// Runs it on the file `input`, and hands its output to `read` as it comes.
    pub fn run<T: Send + 'static>(
        &self,
        input: &Path,
        max_output: Bytes,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T> + Send + 'static,
    ) -> Result<Run<T>> {
        let command = self.prepare(self.executable(), input)?;
        let mut run = run(command, self.limits, max_output, read).map_err(|error| {
            let cause = format!("cannot run {}: {error}", self.executable().display());
            Error::new(cause, "check that it is installed or built; a file here starts with ./")
        })?;
        if let (Err(fault @ Fault::Exit(_)), Some((bundle, flags))) =
            (&mut run.result, &self.source)
        {
            if let Some(panic) = run.stderr.panic() {
                let line = panic.line.or_else(|| self.find_caller(bundle, flags, input));
                let code = line.map_or("", |line| bundle.line(line)).into();
                *fault =
                    Fault::Panic { message: panic.message, file: bundle.path.clone(), line, code };
            }
        }
        Ok(run)
    }

    /// A panic inside the standard library names a line of the library. The user's own line
    /// is in a backtrace, which needs the same program built again with line numbers.
    fn find_caller(&self, bundle: &Bundle, flags: &[String], input: &Path) -> Option<usize> {
        let flags = [flags, &["-Cdebuginfo=1".into()]].concat();
        let executable = compile(bundle, &flags, self.cache).ok()?.ok()?;
        let mut command = self.prepare(&executable, input).ok()?;
        command.env("RUST_BACKTRACE", "1");
        let memory = Bytes(self.limits.memory.0 + Bytes::mb(256).0);
        let limits = Limits { memory, ..self.limits.relaxed() };
        run(command, limits, crate::base::text::MAX_DATA, |_| Ok(())).ok()?.stderr.innermost_line()
    }

    fn prepare(&self, executable: &Path, input: &Path) -> Result<Command> {
        let mut command = Command::new(executable);
        command.args(&self.words[1..]).stdin(File::open(input).cannot("read", input)?);
        command.env("RUST_BACKTRACE", "0").env_remove("RUST_MIN_STACK");
        if self.source.is_some() {
            // As on the site, a program finds none of the user's files beside it.
            command.current_dir(self.cache.scratch());
        }
        os::set_stack(&mut command, self.limits.memory);
        Ok(command)
    }
}
