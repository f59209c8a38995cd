//! A source with probes in it: compiles it, and runs it.

use super::log::Log;
use super::probes::{Detail, Probes};
use super::source::Source;
use judge_tests::{Build, Builder, Bundle, Bytes, Compiled, Error, Fault, Limits};
use judge_tests::{Program, Result, Usage};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// The probes' own records must not cause an MLE.
const PROBE_MEMORY: Bytes = Bytes::mb(512);
/// A second look stops itself. If it fails to, it is stopped this much later.
const GRACE: Duration = Duration::from_millis(150);

const LIBRARY: &str = include_str!("../../probes/lib.rs");
const MODULES: [(&str, &str); 7] = [
    ("cells", include_str!("../../probes/cells.rs")),
    ("frames", include_str!("../../probes/frames.rs")),
    ("output", include_str!("../../probes/output.rs")),
    ("pictures", include_str!("../../probes/pictures.rs")),
    ("recorder", include_str!("../../probes/recorder.rs")),
    ("repeats", include_str!("../../probes/repeats.rs")),
    ("values", include_str!("../../probes/values.rs")),
];

/// What a run is for, which decides what it records.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Text,
    Page,
    /// A second look at a failure, which may take this long.
    Look(Duration),
}

pub struct Probed<'a> {
    pub probes: Probes,
    bundle: &'a Bundle,
    program: Program<'a>,
    builder: &'a Builder,
}

#[derive(Default)]
pub struct Recording {
    pub log: Log,
    pub fault: Option<Fault>,
    pub usage: Usage,
    /// The start of what it really printed.
    pub output: String,
}

impl<'a> Probed<'a> {
    /// `None` if it does not compile with these probes.
    pub fn build(
        bundle: &'a Bundle,
        source: &Source,
        traced: &BTreeSet<usize>,
        detail: Detail,
        limits: Limits,
        builder: &'a Builder,
    ) -> Result<Option<Self>> {
        let probes = Probes::place(&bundle.text, source, traced, detail);
        let copy = Bundle { path: bundle.path.clone(), text: probes.insert_into(&bundle.text) };
        let Compiled::Ready(mut program) = builder.compile(copy, library(builder)?, limits)? else {
            return Ok(None);
        };
        program.limits.memory.0 += PROBE_MEMORY.0;
        Ok(Some(Self { probes, bundle, program, builder }))
    }

    pub fn run(&self, input: &Path, purpose: Purpose) -> Result<Recording> {
        let mut program = self.program.clone();
        let mode = match purpose {
            Purpose::Text => "text".into(),
            Purpose::Page => "page".into(),
            Purpose::Look(time) => {
                program.limits.time = time + GRACE;
                time.as_millis().to_string()
            }
        };
        let log_file = self.builder.cache.temporary();
        program.variables.push(("COACH_MODE", mode.into()));
        program.variables.push(("COACH_LOG", log_file.path.clone().into()));

        let (run, output) = program.run_and_keep(input)?;
        let mut fault = run.result.err();
        if let Some(Fault::Panic { place: Some(place), .. }) = &mut fault {
            place.code = self.bundle.line(place.line).into();
        }
        let log = std::fs::read(&log_file.path).unwrap_or_default();
        let log = Log::parse(&String::from_utf8_lossy(&log));
        Ok(Recording { log, fault, usage: run.usage, output })
    }
}

/// It is compiled once for each compiler, and then found in the cache.
fn library(builder: &Builder) -> Result<Build> {
    let mut text = LIBRARY.to_string();
    for (name, module) in MODULES {
        text = text.replacen(&format!("mod {name};"), &format!("mod {name} {{\n{module}}}"), 1);
    }
    match builder.library(&Bundle { path: "the probes".into(), text })? {
        Compiled::Ready(file) => Ok(Build::Probed(Arc::new(file))),
        Compiled::Refused(error) => {
            let cause = format!("this compiler refuses the tracer's probes:\n{}", error.message);
            Err(Error::new(cause, "use Rust 1.85 or later"))
        }
    }
}
