//! Compiles a bundle alone, in an empty folder, as the site does.

use super::bundle::{Bundle, SOURCE};
use super::os;
use super::run::run;
use crate::base::show::shown;
use crate::base::{Bytes, Cache, Context, Error, Result};
use crate::problem::Limits;
use crate::verdict::Fault;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: Bytes::mb(4096) };
const ALONE: &str = "the site compiles this one file alone: put what it needs into it, and use \
                     no `mod x;`, crate, `include_str!` or `env!`";
/// How old and new compilers say that a module, a crate, a file or a variable is missing.
const SIGNS_OF_NEED: [&str; 6] =
    ["E0583", "E0463", "crate `", "undeclared crate", "couldn't read", "environment variable"];

#[derive(Clone, Copy, Debug)]
pub enum Build {
    /// The site's own command.
    Site,
    /// No optimisation, and so overflow checks.
    Checked,
    /// Overflow checks too, but quick enough to count millions of calls.
    Traced,
}

impl Build {
    pub(crate) fn flags(self, stack: Bytes) -> Vec<String> {
        let flags = match self {
            Self::Site => "--edition 2021 -O",
            Self::Checked => "--edition 2021",
            Self::Traced => "--edition 2021 -Copt-level=1 -Cdebug-assertions --cap-lints=allow",
        };
        flags.split(' ').map(String::from).chain(os::stack_link_flag(stack)).collect()
    }
}

/// The path of the executable, or the reason for a CE.
pub(crate) fn compile(
    bundle: &Bundle,
    flags: &[String],
    cache: &Cache,
) -> Result<std::result::Result<PathBuf, Fault>> {
    let entry = cache.entry((&bundle.text, flags, version(cache)?), |dir| {
        let Err(message) = rustc(&bundle.text, flags, dir)? else {
            return outside_needs(bundle, dir);
        };
        // A message that points at no line may not be about this source at all.
        if !message.contains(&format!("--> {SOURCE}")) {
            rustc("fn main() {}", flags, dir)?.map_err(|message| {
                let cause = format!("rustc cannot build even an empty program:\n{message}");
                let help = "Rust needs a linker: install gcc (Linux), Xcode's command line tools \
                            (macOS) or Visual Studio's build tools (Windows)";
                Error::new(cause.trim_end(), help)
            })?;
        }
        let needs_more = SIGNS_OF_NEED.iter().any(|sign| message.contains(sign));
        Ok(Err(Fault::Compile {
            message: message.replace(SOURCE, &shown(&bundle.path)),
            help: if needs_more { ALONE } else { "fix the first error; it may cause the others" },
        }))
    })?;
    Ok(entry.map(|dir| dir.join(format!("Main{EXE_SUFFIX}"))))
}

/// Compiles `text` in `dir`. The inner error is the compiler's message.
fn rustc(text: &str, flags: &[String], dir: &Path) -> Result<std::result::Result<(), String>> {
    fs::write(dir.join(SOURCE), text).cannot("write into", dir)?;
    let mut command = compiler(dir);
    command.args(flags).args(["-o", &format!("Main{EXE_SUFFIX}"), SOURCE]);
    // Neither changes the program. Warnings would only bury the errors.
    command.args(["--emit=link,dep-info=Main.d", "-Awarnings"]);
    let run = run(command, COMPILER_LIMITS, Bytes::mb(1), |_| Ok(())).map_err(no_compiler)?;
    Ok(run.result.map_err(|fault| match fault {
        Fault::Time | Fault::Clock | Fault::Memory => {
            format!("error: the compiler needed more than its limits of {COMPILER_LIMITS}")
        }
        _ => run.stderr.text,
    }))
}

/// Refuses a source that compiled only thanks to a file or a variable of this machine.
fn outside_needs(bundle: &Bundle, dir: &Path) -> Result<std::result::Result<(), Fault>> {
    let path = dir.join("Main.d");
    let dependencies = fs::read_to_string(&path).cannot("read", &path)?;
    let need = dependencies.lines().find_map(|line| match line.strip_prefix("# env-dep:") {
        // A variable with no value was asked for by `option_env!`, and is not needed.
        Some(variable) => Some(format!("the environment variable {}", variable.split_once('=')?.0)),
        None => {
            let file = line.strip_suffix(':').filter(|&file| file != SOURCE)?;
            Some(format!("the file {}", file.replace("\\ ", " ")))
        }
    });
    Ok(need.map_or(Ok(()), |need| {
        let message = format!("error: {} needs {need} to compile", shown(&bundle.path));
        Err(Fault::Compile { message, help: ALONE })
    }))
}

/// Asked once, since asking takes as long as judging a small problem.
fn version(cache: &Cache) -> Result<&'static [u8]> {
    static VERSION: OnceLock<Vec<u8>> = OnceLock::new();
    if let Some(version) = VERSION.get() {
        return Ok(version);
    }
    let output = compiler(cache.scratch()).arg("-vV").output().map_err(no_compiler)?;
    if !output.status.success() {
        return Err(no_compiler(String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(VERSION.get_or_init(|| output.stdout))
}

fn compiler(dir: &Path) -> Command {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    command.current_dir(dir).stdin(Stdio::null());
    command
}

fn no_compiler(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot run rustc: {cause}"), "install Rust, and put rustc on your PATH")
}
