//! Compiles a bundle alone, in an empty folder, as the site does.

use super::bundle::{Bundle, SOURCE};
use super::compiler::{Compiler, LIMITS};
use super::os;
use super::run::{run, Run};
use crate::base::show::{first_lines, shown};
use crate::base::{Bytes, Context, Error, Result, Stored, DISK_IS_FULL};
use crate::verdict::Fault;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::sync::Arc;

const SITE_FLAGS: &str = "--edition 2021 -O";
const LINE_NUMBERS: &str = "-Cdebuginfo=line-tables-only";
/// Symbols are nine tenths of a build's size, and change nothing that it does. Without the last
/// flag, Microsoft's linker starts a server that all links share.
const STRIPPED: &str = if cfg!(target_env = "msvc") {
    "-Cstrip=symbols -Clink-arg=/DEBUG:NONE"
} else {
    "-Cstrip=symbols"
};
const LIBRARY: &str = "libcoach_probes.rlib";

#[derive(Clone, Debug)]
pub enum Build {
    /// The site's own command.
    Site,
    /// No optimisation, which compiles four times faster. It gives the same output, more slowly.
    Quick,
    /// Overflow checks, and no optimisation.
    Checked,
    /// No optimisation. The source may call this library, as `coach_probes`.
    Probed { library: Arc<Stored>, checks_overflow: bool },
}

/// One call of the compiler.
pub struct Job<'a> {
    pub bundle: &'a Bundle,
    pub flags: Vec<String>,
    pub library: Option<&'a Path>,
    /// The name of the file that it makes.
    pub output: String,
}

impl<'a> Job<'a> {
    pub fn program(bundle: &'a Bundle, build: &'a Build, stack: Bytes) -> Self {
        Self::executable(bundle, build, stack, STRIPPED)
    }

    /// A program whose backtrace has line numbers.
    pub fn with_lines(bundle: &'a Bundle, build: &'a Build, stack: Bytes) -> Self {
        Self::executable(bundle, build, stack, LINE_NUMBERS)
    }

    /// Its source gets another name, so that a panic in it is not taken for the user's.
    pub fn library(bundle: &'a Bundle) -> Self {
        let flags = words(&format!(
            "--edition 2021 -Copt-level=s -Ccodegen-units=2 --crate-type=rlib --crate-name=coach_probes \
             --remap-path-prefix={SOURCE}=probes.rs"
        ));
        Self { bundle, flags, library: None, output: LIBRARY.into() }
    }

    fn executable(bundle: &'a Bundle, build: &'a Build, stack: Bytes, debug_data: &str) -> Self {
        let mut library = None;
        let mut flags = match build {
            Build::Site => words(SITE_FLAGS),
            Build::Quick => unoptimised(false),
            Build::Checked => unoptimised(true),
            Build::Probed { library: file, checks_overflow } => {
                library = Some(&*file.path);
                let probes = words(&format!("--cap-lints=allow --extern=coach_probes={LIBRARY}"));
                [unoptimised(*checks_overflow), probes].concat()
            }
        };
        flags.extend(words(debug_data));
        flags.extend(os::stack_link_flag(stack));
        Self { bundle, flags, library, output: format!("Main{EXE_SUFFIX}") }
    }
}

/// As on the site, `cfg!(debug_assertions)` is false: people read `input.txt` under it.
fn unoptimised(checks_overflow: bool) -> Vec<String> {
    words(&format!("--edition 2021 -Cdebug-assertions=no -Coverflow-checks={checks_overflow}"))
}

fn words(flags: &str) -> Vec<String> {
    flags.split(' ').map(String::from).collect()
}

/// Why a source gets CE, in the compiler's words.
#[derive(Debug)]
pub struct CompileError {
    pub message: String,
    /// It needs a module, a crate, a file or a variable that the site does not have.
    pub needs_more: bool,
}

/// Makes the job's output in `dir`, or else returns the reason for a CE.
pub fn compile(compiler: &Compiler, job: &Job, dir: &Path) -> Result<Option<CompileError>> {
    let bundle = job.bundle;
    if let Some(library) = job.library {
        fs::copy(library, dir.join(LIBRARY)).cannot("write into", dir)?;
    }
    let mut complaint = rustc(compiler, &bundle.text, job, dir, &[])?;
    let needs = fs::read_to_string(dir.join("Main.d")).unwrap_or_default();
    // The site has none of this machine's variables, so those that the source saw are hidden.
    let variables =
        needs.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split_once('='));
    let hidden: Vec<_> = variables.map(|(name, _)| name).collect();
    if !hidden.is_empty() {
        complaint = rustc(compiler, &bundle.text, job, dir, &hidden)?;
    }
    let Some(message) = complaint else {
        let mut files = needs.lines().filter_map(|line| line.strip_suffix(':'));
        let Some(file) = files.find(|&file| file != SOURCE && !file.starts_with('#')) else {
            return Ok(None);
        };
        let file = file.replace("\\ ", " ");
        let message = format!("error: {} needs the file {file} to compile", shown(&bundle.path));
        return Ok(Some(CompileError { message, needs_more: true }));
    };
    // A message that points at no line may not be about this source at all.
    if !message.contains(&format!("--> {SOURCE}")) {
        check_machine("rustc", &message)?;
        if let Some(message) = rustc(compiler, "fn main() {}", job, dir, &[])? {
            check_machine("rustc", &message)?;
            let help = if message.contains("linker") && message.contains("not found") {
                "Rust needs a linker: install gcc (Linux), Xcode's command line tools (macOS) \
                 or Visual Studio's build tools (Windows)"
            } else {
                "fix what the message names, or install Rust again"
            };
            return Err(broken("rustc", "cannot build even an empty program", &message, help));
        }
    }
    let needs_more = message.split("\n\n").any(is_about_a_need);
    Ok(Some(CompileError { message: message.replace(SOURCE, &shown(&bundle.path)), needs_more }))
}

/// The compiler's message, if it refuses `text`.
fn rustc(
    compiler: &Compiler,
    text: &str,
    job: &Job,
    dir: &Path,
    hidden: &[&str],
) -> Result<Option<String>> {
    fs::write(dir.join(SOURCE), text).cannot("write into", dir)?;
    let mut command = compiler.command(dir);
    command.args(&job.flags).args(["-o", &job.output, SOURCE]);
    // Neither changes the program. Warnings would only bury the errors.
    command.args(["--emit=link,dep-info=Main.d", "-Awarnings"]);
    for name in hidden {
        command.env_remove(name);
    }
    let run = run(command, LIMITS, Bytes::mb(1), false, |_| Ok(()))?;
    complaint("rustc", run)
}

/// What a compiler said, if it refused the source.
pub fn complaint(compiler: &str, run: Run<()>) -> Result<Option<String>> {
    match run.result {
        Ok(()) => Ok(None),
        Err(Fault::Exit { status, .. })
            if status.code() == Some(1) && run.stderr.size > Bytes(0) =>
        {
            Ok(Some(run.stderr.text))
        }
        Err(Fault::Time(_) | Fault::Memory(_)) => {
            Ok(Some(format!("error: the compiler needed more than its limits of {LIMITS}")))
        }
        Err(fault) => {
            check_machine(compiler, &run.stderr.text)?;
            Err(broken(compiler, "did not finish", &fault.to_string(), TRY_AGAIN))
        }
    }
}

const TRY_AGAIN: &str =
    "this is not a verdict on your program. Check the free memory and disk space, and try again";

/// Fails if the compiler or the linker was stopped by the machine.
pub fn check_machine(compiler: &str, message: &str) -> Result<()> {
    let has = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if has(&["No space left", "quota exceeded", "(os error 28)", "(os error 112)", "LNK1180"]) {
        Err(broken(compiler, "cannot write its output", message, DISK_IS_FULL))
    } else if has(&["signal: ", "with signal", "File too large", "out of memory", "(os error 12)"])
    {
        Err(broken(compiler, "did not finish", message, TRY_AGAIN))
    } else {
        Ok(())
    }
}

fn broken(compiler: &str, how: &str, message: &str, help: &str) -> Error {
    Error::new(format!("{compiler} {how}:\n{}", first_lines(message, 12, 200).trim_end()), help)
}

/// Whether one error says that a module, a crate, a file or a variable is missing. An import that
/// the compiler can find in `std` is only misspelt.
fn is_about_a_need(error: &str) -> bool {
    let headline = error.lines().next().unwrap_or_default();
    let signs = ["E0583", "E0463", "couldn't read", "environment variable"];
    let is_crate = headline.contains("E0432") && error.contains("crate") && !error.contains("std");
    is_crate || signs.iter().any(|sign| headline.contains(sign))
}
