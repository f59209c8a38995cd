//! Something that can be run on an input: a compiled Rust file, or any command.

mod builder;
mod bundle;
mod compile;
mod compiler;
pub mod os;
mod pipes;
mod run;
mod stderr;

pub use builder::{Builder, Compiled};
pub use bundle::Bundle;
pub use compile::{Build, CompileError};
pub use {run::Run, stderr::Stderr};

use crate::base::text::MAX_DATA;
use crate::base::{Bytes, Context, Key, Result, Stored};
use crate::problem::Limits;
use crate::verdict::{Fault, Place};
use compile::{compile, Job};
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::{mpsc, Arc};

/// In bytes. It is twice what the tracer's probes record.
const KEPT_OUTPUT: u64 = 512 * 1024;

#[derive(Clone)]
pub struct Program<'a> {
    pub(crate) words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub echo_stderr: bool,
    pub limits: Limits,
    /// The memory limit that it was made with. Raising `limits` later leaves it as it is.
    stack: Bytes,
    /// Stands for its source, its flags and its compiler.
    pub(crate) key: Key,
    rust: Option<Arc<Rust>>,
    builder: &'a Builder,
}

/// What a Rust program was made from.
struct Rust {
    bundle: Bundle,
    build: Build,
    _executable: Stored,
}

impl<'a> Program<'a> {
    /// `words` is a program and its arguments, and is never empty.
    pub(crate) fn command(words: Vec<OsString>, limits: Limits, builder: &'a Builder) -> Self {
        Self {
            key: Key::of(&words),
            words,
            variables: Vec::new(),
            echo_stderr: false,
            limits,
            stack: limits.memory,
            rust: None,
            builder,
        }
    }

    fn rust(
        bundle: Bundle,
        build: Build,
        executable: Stored,
        key: Key,
        limits: Limits,
        builder: &'a Builder,
    ) -> Self {
        let command = Self::command(vec![executable.path.clone().into()], limits, builder);
        Self { key, rust: Some(Rust { bundle, build, _executable: executable }.into()), ..command }
    }

    /// Its source, if it is a Rust file.
    pub fn bundle(&self) -> Option<&Bundle> {
        self.rust.as_ref().map(|rust| &rust.bundle)
    }

    /// Runs it on the file `input`, and hands its output to `read` as it comes.
    pub fn run<T: Send + 'static>(
        &self,
        input: &Path,
        max_output: Bytes,
        read: impl FnOnce(&mut dyn Read) -> Result<T> + Send + 'static,
    ) -> Result<Run<T>> {
        let mut command = self.start(self.words[0].as_ref(), input)?;
        let Some(rust) = &self.rust else {
            // A command needs the user's own folder.
            return run::run(command, self.limits, max_output, self.echo_stderr, read);
        };
        // As on the site, a Rust program finds no files beside it.
        let folder = self.builder.cache.empty_folder()?;
        command.current_dir(&folder.path);
        let mut run = run::run(command, self.limits, max_output, self.echo_stderr, read)?;
        self.builder.cache.give_back(folder);
        if let Err(Fault::Exit { .. }) = run.result {
            if let Some(panic) = run.stderr.panic() {
                let line = panic.line.or_else(|| self.find_caller(rust, input));
                let place = line.map(|line| Place {
                    file: rust.bundle.path.clone(),
                    line,
                    code: rust.bundle.line(line).into(),
                });
                run.result = Err(Fault::Panic { message: panic.message, place });
            }
        }
        Ok(run)
    }

    /// Also returns the start of its output, even if the run fails.
    pub fn run_and_keep(&self, input: &Path) -> Result<(Run<()>, String)> {
        let (sender, output) = mpsc::channel();
        let run = self.run(input, MAX_DATA, move |out| {
            let mut start = Vec::new();
            let _ = out.take(KEPT_OUTPUT).read_to_end(&mut start);
            let _ = sender.send(start);
            Ok(())
        })?;
        Ok((run, String::from_utf8_lossy(&output.try_recv().unwrap_or_default()).into_owned()))
    }

    fn start(&self, executable: &Path, input: &Path) -> Result<Command> {
        let mut command = Command::new(executable);
        command.args(&self.words[1..]).stdin(File::open(input).cannot("read", input)?);
        command.env("RUST_BACKTRACE", "0").env_remove("RUST_MIN_STACK");
        command.envs(self.variables.clone());
        os::set_stack(&mut command, self.stack);
        Ok(command)
    }

    /// A panic inside the standard library names a line of the library. The user's own line
    /// is in a backtrace, which needs the same program built again with line numbers.
    fn find_caller(&self, rust: &Rust, input: &Path) -> Option<usize> {
        if let Build::Probed(_) = rust.build {
            return None; // It has printed its own backtrace.
        }
        let dir = self.builder.cache.empty_folder().ok()?;
        let job = Job::with_lines(&rust.bundle, &rust.build, self.stack);
        compile(self.builder.compiler().ok()?, &job, &dir.path).ok()?;
        let mut command = self.start(&dir.path.join(&job.output), input).ok()?;
        command.current_dir(&dir.path).env("RUST_BACKTRACE", "1");
        let memory = Bytes(self.limits.memory.0 + Bytes::mb(256).0);
        let limits = Limits { memory, ..self.limits.relaxed() };
        run::run(command, limits, MAX_DATA, false, |_| Ok(())).ok()?.stderr.innermost_line()
    }
}
