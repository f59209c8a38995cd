//! The variables that a source is built and run with. Any other could change its verdict.

use std::env;
use std::ffi::OsString;

/// These only say where the system keeps its programs, its libraries and its temporary files.
const KEPT: [&str; 10] = [
    "PATH",
    "HOME",
    "TMPDIR",
    "LD_LIBRARY_PATH",
    "JAVA_HOME",
    "DEVELOPER_DIR",
    "SDKROOT",
    "SystemRoot",
    "TEMP",
    "TMP",
];

pub fn chosen() -> Vec<(OsString, OsString)> {
    let kept = KEPT.into_iter().filter_map(|name| Some((name.into(), env::var_os(name)?)));
    kept.chain([("LC_ALL".into(), "C.UTF-8".into())]).collect()
}
