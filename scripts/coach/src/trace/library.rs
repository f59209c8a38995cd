//! The probes, as a library for the compiler that builds the learner's program.

use judge_tests::{Builder, Bundle, Compiled, Error, Result, Stored};
use std::sync::{Mutex, PoisonError};

const ROOT: &str = include_str!("../../probes/src/lib.rs");
const MODULES: [(&str, &str); 13] = [
    ("copy", include_str!("../../probes/src/copy.rs")),
    ("events", include_str!("../../probes/src/events.rs")),
    ("frames", include_str!("../../probes/src/frames.rs")),
    ("log", include_str!("../../probes/src/log.rs")),
    ("objects", include_str!("../../probes/src/objects.rs")),
    ("output", include_str!("../../probes/src/output.rs")),
    ("probe", include_str!("../../probes/src/probe.rs")),
    ("recorder", include_str!("../../probes/src/recorder.rs")),
    ("repeats", include_str!("../../probes/src/repeats.rs")),
    ("tables", include_str!("../../probes/src/tables.rs")),
    ("text", include_str!("../../probes/src/text.rs")),
    ("values", include_str!("../../probes/src/values.rs")),
    ("wire", include_str!("../../probes/src/wire.rs")),
];

/// Whoever comes second waits, and then finds the library in the cache.
static COMPILING: Mutex<()> = Mutex::new(());

/// It is compiled once for each compiler.
pub fn compile_probes(builder: &Builder) -> Result<Stored> {
    let mut text = ROOT.to_string();
    for (name, module) in MODULES {
        text = text.replacen(&format!("mod {name};"), &format!("mod {name} {{\n{module}}}"), 1);
    }
    let _alone = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
    match builder.library(&Bundle { path: "the probes".into(), text })? {
        Compiled::Ready(file) => Ok(file),
        Compiled::Refused(error) => {
            let cause = format!("this compiler refuses the tracer's probes:\n{}", error.message);
            Err(Error::new(cause, "use Rust 1.85 or later"))
        }
    }
}
