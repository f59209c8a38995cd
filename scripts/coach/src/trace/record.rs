//! Runs a copy of a source with probes in it. Every recording is made here.

use super::instrument::{probed_copy, Detail, Source};
use super::library::compile_probes;
use super::recording::Recording;
use coach_probes::events::{Event, Purpose, Wire, CANNOT_WRITE, LOG_VARIABLE, PURPOSE_VARIABLE};
use judge_tests::show::shown;
use judge_tests::{Build, Builder, Bundle, Bytes, CompileError, Compiled, Error, Fault, Limits};
use judge_tests::{Program, Result, Run};
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// The probes' own records must not cause an MLE.
const PROBE_MEMORY: Bytes = Bytes::mb(512);
/// Without checks, a recursion that wraps around fills all its stack, and a gigabyte takes seconds.
const STACK_WITHOUT_CHECKS: Bytes = Bytes::mb(128);
/// A second look stops itself. If it fails to, it is stopped this much later.
const GRACE: Duration = Duration::from_millis(150);

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub bundle: &'a Bundle,
    pub input: &'a Path,
    /// The problem's. A run that is not a second look gets ten times the time.
    pub limits: Limits,
    pub purpose: Purpose,
    pub checks_overflow: bool,
}

pub enum Traced {
    Ran(Box<Recording>),
    Refused(CompileError),
}

/// A recording that is incomplete is an error, so that no conclusion can be drawn from it.
pub fn record(request: Request, builder: &Builder) -> Result<Traced> {
    let Request { bundle, limits, purpose, checks_overflow, .. } = request;
    let mut source = Source::read(bundle)?;
    let library = Arc::new(compile_probes(builder)?);
    let mut detail = if let Purpose::Look(_) = purpose { Detail::Full } else { Detail::Thorough };
    loop {
        let copy = Bundle { text: probed_copy(&bundle.text, &source, detail), ..bundle.clone() };
        let build = Build::Probed { library: library.clone(), checks_overflow };
        let Compiled::Ready(program) = builder.compile(copy, build, limits)? else {
            let original = builder.compile(bundle.clone(), Build::Checked, limits)?;
            if let Compiled::Refused(error) = original {
                return Ok(Traced::Refused(error));
            }
            let refusal = || cannot_trace(bundle, "it compiles, but not with tracing added");
            detail = detail.less().ok_or_else(refusal)?;
            continue;
        };
        let (run, events) = run(program, request, builder)?;

        // A run can reveal recursion that the text did not make certain. Then it is run again.
        let known = source.recursive.len();
        for event in &events {
            if let Event::Revealed(function) = event {
                source.recursive.insert(*function);
            }
        }
        if source.recursive.len() == known {
            return Ok(Traced::Ran(Recording::new(bundle, source, detail, &events, run).into()));
        }
    }
}

/// For a reader. Grid code often relies on `row - 1` wrapping around, so where a subtraction stops
/// a run that ends well without checks, that other run is shown.
pub fn record_to_show(
    bundle: &Bundle,
    input: &Path,
    limits: Limits,
    purpose: Purpose,
    builder: &Builder,
) -> Result<Traced> {
    let request = Request { bundle, input, limits, purpose, checks_overflow: true };
    let checked = record(request, builder)?;
    let Traced::Ran(recording) = &checked else { return Ok(checked) };
    let Some(overflow) = recording.overflow().filter(|found| found.operation == "subtract") else {
        return Ok(checked);
    };
    let limits = Limits { memory: limits.memory.min(STACK_WITHOUT_CHECKS), ..limits };
    match record(Request { checks_overflow: false, limits, ..request }, builder)? {
        Traced::Ran(mut unchecked) if unchecked.fault.is_none() => {
            let line = overflow.place.line;
            let note = format!(
                "line {line} subtracts with overflow: here it wraps around, as on the site"
            );
            unchecked.notes.push(note);
            Ok(Traced::Ran(unchecked))
        }
        _ => Ok(checked),
    }
}

fn run(mut program: Program, request: Request, builder: &Builder) -> Result<(Run<()>, Vec<Event>)> {
    program.limits.memory.0 += PROBE_MEMORY.0;
    program.limits.time = match request.purpose {
        Purpose::Look(millis) => Duration::from_millis(millis) + GRACE,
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
    check_complete(&run, &events)?;
    Ok((run, events))
}

/// A log must end with the event that says so, unless the program was ended from outside or died.
fn check_complete(run: &Run<()>, events: &[Event]) -> Result<()> {
    let incomplete = |cause: &str, help| {
        Err(Error::new(format!("the recording is incomplete: {}", cause.trim_end()), help))
    };
    if let Some((_, cause)) = run.stderr.text.rsplit_once(CANNOT_WRITE) {
        let help = "free some space on the disk, and try again";
        return incomplete(&format!("it cannot be written: {cause}"), help);
    }
    let has_died = match &run.result {
        Ok(()) | Err(Fault::Panic { .. }) => false,
        Err(Fault::Exit { status, .. }) => judge_tests::os::is_crash(*status),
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

pub fn cannot_trace(bundle: &Bundle, why: &str) -> Error {
    let help = "write the recursion as a plain fn, or add eprintln! and use cargo coach run";
    Error::new(format!("cannot trace {}: {why}", shown(&bundle.path)), help)
}
