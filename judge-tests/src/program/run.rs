//! Runs one process under limits, and leaves nothing of it behind.

use super::os::{self, InterruptGuard, Process};
use super::pipes::{Pipes, Stdout, TICK};
use super::prefix::Prefix;
use super::stderr::{Stderr, StderrOptions, OVERFLOW};
use crate::base::show::shown;
use crate::base::{Bytes, Cache, Error, Result, Usage};
use crate::problem::Limits;
use crate::verdict::{Fault, Stack};
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// If a program waits for a core this much longer than its clock limit, the machine is too busy.
const LONGEST_WAIT: Duration = Duration::from_secs(40);
pub const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: Bytes::mb(4096) };

pub struct Run<T> {
    pub result: std::result::Result<T, Fault>,
    pub usage: Usage,
    pub output: Prefix,
    pub stderr: Stderr,
}

impl<T> Run<T> {
    /// If the program ended well, `check` judges what was read of its output.
    /// It returns `None` to accept that.
    pub(crate) fn then_check(
        self,
        check: impl FnOnce(T) -> Result<Option<Fault>>,
    ) -> Result<Run<()>> {
        let fault = match self.result {
            Ok(output) => check(output)?,
            Err(fault) => Some(fault),
        };
        let Self { usage, output, stderr, .. } = self;
        Ok(Run { result: fault.map_or(Ok(()), Err), usage, output, stderr })
    }
}

pub fn run_tool(command: Command) -> Result<Run<()>> {
    run(
        command,
        TOOL_LIMITS,
        TOOL_LIMITS.memory,
        Bytes::mb(1),
        StderrOptions::default(),
        |_| Ok(()),
    )
}

pub fn run<T: Send + 'static>(
    mut command: Command,
    limits: Limits,
    stack_size: Bytes,
    max_output: Bytes,
    stderr_options: StderrOptions,
    read: impl FnOnce(&mut dyn Read) -> Result<T> + Send + 'static,
) -> Result<Run<T>> {
    let name = command.get_program().to_string_lossy().into_owned();
    let cannot_run = |error| cannot_run(&name, error);
    let guard = InterruptGuard::start();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut process, (stdout, stderr)) = Process::spawn(command).map_err(cannot_run)?;
    let mut pipes = Pipes::read(stdout, stderr, max_output, stderr_options, read);

    let mut usage = Usage::default();
    // The time that the program spent running or waiting for a core, and so was not asleep.
    let mut awake = Duration::ZERO;
    let ending = loop {
        let clock_before = pipes.clock;
        let is_tick = pipes.wait()?;
        let status = guard.check().and_then(|()| process.poll()).map_err(cannot_run)?;
        match status {
            _ if matches!(pipes.stdout, Stdout::TooLong) => break Err(Fault::Output(max_output)),
            Some(status) if pipes.are_closed() => break Ok(status),
            Some(_) if is_tick => process.kill_strays(),
            None if is_tick => {
                usage = usage.max(process.usage().map_err(cannot_run)?);
                if process.is_awake() {
                    awake += pipes.clock - clock_before;
                }
            }
            _ => {}
        }
        if let Some(fault) = Fault::while_running(usage, pipes.clock - awake, limits) {
            break Err(fault);
        }
        if awake > limits.clock() + LONGEST_WAIT {
            return Err(too_busy(awake, usage));
        }
    };
    process.kill();
    usage = usage.max(process.usage().map_err(cannot_run)?);

    // The last output of a killed program may still be in its pipes.
    let stopped = Instant::now();
    while !pipes.are_closed() && stopped.elapsed() < TICK * 100 && pipes.wait().is_ok() {}
    let stderr = pipes.stderr.unwrap_or_default();
    let fault = match ending {
        Ok(status) => Fault::at_exit(crash(status, &stderr, usage, stack_size), usage, limits),
        // On macOS, CPU time is known only now, so a program that the clock stopped may
        // be a plain TLE.
        Err(Fault::Clock(_)) if usage.time > limits.time => Some(Fault::Time(limits.time)),
        Err(stopped_for) => Some(stopped_for),
    };
    let result = match (fault, pipes.stdout) {
        (None, Stdout::Read(value)) => Ok(value),
        (fault, _) => Err(fault.unwrap_or(Fault::Output(max_output))),
    };
    Ok(Run { result, usage, output: pipes.start, stderr })
}

fn cannot_run(name: &str, error: io::Error) -> Error {
    let help = match (error.kind(), Cache::folder_of(name.as_ref())) {
        (io::ErrorKind::PermissionDenied, Some(cache)) => &format!(
            "delete {}, which is only a cache. If its drive cannot run programs, set \
             CARGO_TARGET_DIR to a folder on another drive",
            shown(cache)
        ),
        (io::ErrorKind::NotFound, _) => {
            "check that it is installed or built; a file here starts with ./"
        }
        _ => "check that it is a program that you may run, and try again",
    };
    Error::new(format!("cannot run {name}: {error}"), help)
}

fn too_busy(awake: Duration, usage: Usage) -> Error {
    let cause = format!(
        "the machine is too busy: in {} s, the program got only {:.2} s on a core",
        awake.as_secs(),
        usage.time.as_secs_f32()
    );
    Error::new(cause, "this is not a verdict. Stop what else is running, and try again")
}

fn crash(status: ExitStatus, stderr: &Stderr, usage: Usage, stack_size: Bytes) -> Option<Fault> {
    // Under Wine, a Rust program that has overflowed its stack can still exit with status 0.
    let has_died = cfg!(windows) && stderr.text.trim_end().ends_with(OVERFLOW);
    if status.success() && !has_died {
        return None;
    }
    let mut stack = stderr.overflow();
    if stack.is_none() && os::is_stack_overflow(status, usage.memory > Some(stack_size)) {
        stack = Some(Stack::Main);
    }
    if stack == Some(Stack::Main) && os::stack_ceiling() < stack_size {
        stack = Some(Stack::Capped(os::stack_ceiling()));
    }
    Some(match stack {
        Some(stack) => Fault::StackOverflow(stack),
        None => Fault::Exit { status, last_words: stderr.last_words() },
    })
}
