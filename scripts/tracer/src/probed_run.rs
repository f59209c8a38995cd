//! Runs a copy of a source with probes in it. Every recording is made here.

use super::instrument::{probed_copy, Detail, Source};
use super::library::compile_probes;
use super::recording::Recording;
use crate::events::{Event, Purpose, Wire, CANNOT_WRITE, LOG_VARIABLE, PURPOSE_VARIABLE};
use judge_tests::base::show::shown;
use judge_tests::base::{Bytes, Error, Result};
use judge_tests::problem::Limits;
use judge_tests::program::{os, Build, Builder, Bundle, Compiled, Program, Run};
use judge_tests::verdict::Fault;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// The extra memory of a probed run, so that the probes' own records cannot cause an MLE.
const PROBE_MEMORY: Bytes = Bytes::mb(512);
/// The stack of a run without overflow checks. Filling a gigabyte would take a runaway seconds.
const STACK_WITHOUT_CHECKS: Bytes = Bytes::mb(128);
/// A rerun should stop itself. If it does not, it is killed this much later.
const GRACE: Duration = Duration::from_millis(150);

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub bundle: &'a Bundle,
    pub input: &'a Path,
    /// The problem's limits. `trace` multiplies the time by ten, and a rerun sets its own.
    pub limits: Limits,
    pub purpose: Purpose,
}

pub struct Runs {
    /// The run with overflow checks.
    pub checked: Recording,
    /// A second run without the checks, made if a subtraction overflowed.
    /// Grid code relies on wrapping.
    pub unchecked: Option<Recording>,
}

impl Runs {
    pub fn furthest(&self) -> &Recording {
        self.unchecked.as_ref().unwrap_or(&self.checked)
    }

    /// The run to show: the one without checks if it ended well, and else the one with checks.
    pub fn shown(&self) -> &Recording {
        self.unchecked.as_ref().filter(|run| run.fault.is_none()).unwrap_or(&self.checked)
    }

    pub fn into_shown(self) -> Recording {
        self.unchecked.filter(|run| run.fault.is_none()).unwrap_or(self.checked)
    }
}

/// Runs a source with probes. An incomplete recording is an error, so nothing is concluded from it.
pub fn record(request: Request, builder: &Builder) -> Result<Compiled<Runs>> {
    let checked = match record_once(request, true, builder)? {
        Compiled::Ready(checked) => checked,
        Compiled::Refused(error) => return Ok(Compiled::Refused(error)),
    };
    let mut unchecked = None;
    if let Some(overflow) = checked.overflow().filter(|found| found.operation == "subtract") {
        let limits =
            Limits { memory: request.limits.memory.min(STACK_WITHOUT_CHECKS), ..request.limits };
        if let Compiled::Ready(mut run) =
            record_once(Request { limits, ..request }, false, builder)?
        {
            let line = overflow.place.line;
            run.notes.push(format!(
                "line {line} subtracts with overflow: here it wraps around, as on the site"
            ));
            unchecked = Some(run);
        }
    }
    Ok(Compiled::Ready(Runs { checked, unchecked }))
}

fn record_once(
    request: Request,
    checks_overflow: bool,
    builder: &Builder,
) -> Result<Compiled<Recording>> {
    let Request { bundle, limits, .. } = request;
    let mut source = Source::read(bundle)?;
    let mut build = Build::unoptimised(checks_overflow);
    build.flags += " --cap-lints=allow";
    build.library = Some(("coach_probes", Arc::new(compile_probes(builder)?)));
    let mut detail = Detail::Full;
    loop {
        let copy = Bundle { text: probed_copy(&bundle.text, &source, detail), ..bundle.clone() };
        let Compiled::Ready(program) = builder.compile(copy, build.clone(), limits)? else {
            let original = builder.compile(bundle.clone(), Build::unoptimised(true), limits)?;
            if let Compiled::Refused(error) = original {
                return Ok(Compiled::Refused(error));
            }
            if detail == Detail::Plain {
                return Err(cannot_trace(bundle, "it compiles, but not with tracing added"));
            }
            detail = Detail::Plain;
            continue;
        };
        let (run, events) = run(program, request, builder)?;
        check_complete(&run, &events, &source)?;

        // If the run found more functions to be recursive, it is repeated with probes in those too.
        let known = source.recursive.len();
        for event in &events {
            if let Event::FoundRecursive(function) = event {
                source.recursive.insert(*function);
            }
        }
        if source.recursive.len() == known {
            return Ok(Compiled::Ready(Recording::new(bundle, source, detail, &events, run)));
        }
    }
}

fn run(mut program: Program, request: Request, builder: &Builder) -> Result<(Run<()>, Vec<Event>)> {
    program.limits.memory.0 += PROBE_MEMORY.0;
    program.limits.time = match request.purpose {
        Purpose::Rerun(millis) => Duration::from_millis(millis) + GRACE,
        _ => request.limits.relaxed().time,
    };
    let log = builder.cache.temporary();
    program.variables.push((PURPOSE_VARIABLE, request.purpose.word().into()));
    program.variables.push((LOG_VARIABLE, log.path.clone().into()));
    let mut run = program.run_and_keep(request.input)?;
    if let Err(Fault::Panic { place: Some(place), .. }) = &mut run.result {
        place.code = request.bundle.line(place.line).into();
    }

    let bytes = fs::read(&log.path).unwrap_or_default();
    let mut rest = &bytes[..];
    let events: Vec<_> = std::iter::from_fn(|| Event::take(&mut rest)).collect();
    Ok((run, events))
}

/// Gives an error if the log has no `End` event, unless the program was killed or crashed.
fn check_complete(run: &Run<()>, events: &[Event], source: &Source) -> Result<()> {
    let incomplete = |cause: &str, help| {
        Err(Error::new(format!("the recording is incomplete: {}", cause.trim_end()), help))
    };
    if let Some((_, cause)) = run.stderr.text.rsplit_once(CANNOT_WRITE) {
        let help = "free some space on the disk, and try again";
        return incomplete(&format!("it cannot be written: {cause}"), help);
    }
    let has_died = match &run.result {
        Ok(()) => false,
        Err(Fault::Panic { .. }) => source.has_no_main,
        Err(Fault::Exit { status, .. }) => os::is_crash(*status),
        Err(_) => true,
    };
    if has_died || matches!(events.last(), Some(Event::End(_))) {
        return Ok(());
    }
    let ending = match &run.result {
        Ok(()) => "the program ended, but the probes did not see it end".into(),
        Err(fault) => fault.to_string(),
    };
    let help = "a probe may have failed. End the program by returning from main, or with \
                std::process::exit. If it does that already, use cargo coach run";
    incomplete(&ending, help)
}

impl Recording {
    pub fn check_not_empty(&self) -> Result<()> {
        if self.fault.is_some() || self.totals.calls > 0 {
            return Ok(());
        }
        let recursive = self.source.recursive.iter().map(|&index| &self.source.functions[index]);
        Err(match recursive.min_by_key(|function| function.is_const) {
            None => Error::new(
                format!("found no recursion in {} on this input", shown(&self.bundle.path)),
                "trace follows a fn that calls itself, but not a closure or a fn named by a macro",
            ),
            Some(function) if function.is_const => {
                cannot_trace(&self.bundle, &format!("`{}` is a const fn", function.name))
            }
            Some(function) => Error::new(
                format!("`{}` is recursive, but this input never reaches it", function.name),
                "so there are no calls to show. Its output on this input can still be seen",
            ),
        })
    }
}

fn cannot_trace(bundle: &Bundle, why: &str) -> Error {
    let help = "write the recursion as a plain fn, or add eprintln! and use cargo coach run";
    Error::new(format!("cannot trace {}: {why}", shown(&bundle.path)), help)
}
