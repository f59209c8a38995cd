//! The probes, as a library for the compiler that builds the learner's program.

use judge_tests::base::{Error, Result, TempPath};
use judge_tests::problem::Edition;
use judge_tests::program::{Builder, Bundle, Compiled};
use std::sync::{Mutex, PoisonError};

/// The probes' source is renamed from `Main.rs`, so that a panic in it is not taken for the user's.
const FLAGS: &str =
    "-Copt-level=s -Ccodegen-units=2 --crate-name=coach_probes --remap-path-prefix=Main.rs=probes.rs";
const ROOT: &str = include_str!("../../probes/src/lib.rs");
const MODULES: [(&str, &str); 12] = [
    ("events", include_str!("../../probes/src/events.rs")),
    ("frames", include_str!("../../probes/src/frames.rs")),
    ("log", include_str!("../../probes/src/log.rs")),
    ("output", include_str!("../../probes/src/output.rs")),
    ("probe", include_str!("../../probes/src/probe.rs")),
    ("recorder", include_str!("../../probes/src/recorder.rs")),
    ("repeats", include_str!("../../probes/src/repeats.rs")),
    ("snapshots", include_str!("../../probes/src/snapshots.rs")),
    ("tables", include_str!("../../probes/src/tables.rs")),
    ("text", include_str!("../../probes/src/text.rs")),
    ("values", include_str!("../../probes/src/values.rs")),
    ("wire", include_str!("../../probes/src/wire.rs")),
];

/// A second thread waits on this lock, and then finds the library in the cache.
static COMPILING: Mutex<()> = Mutex::new(());

pub fn compile_probes(builder: &Builder) -> Result<TempPath> {
    let mut text = ROOT.to_string();
    for (name, module) in MODULES {
        text = text.replacen(&format!("mod {name};"), &format!("mod {name} {{\n{module}}}"), 1);
    }
    let _alone = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
    let bundle = Bundle { path: "the probes".into(), text, edition: Edition::E2021 };
    match builder.library(&bundle, FLAGS)? {
        Compiled::Ready(file) => Ok(file),
        Compiled::Refused(error) => {
            let cause = format!("this compiler refuses the tracer's probes:\n{}", error.message);
            Err(Error::new(cause, "use Rust 1.85 or later"))
        }
    }
}
