//! Finds the compiler that `rustc` means in the current folder, and its version. Asking takes as
//! long as judging a small problem, so the answer is cached while the compiler's file is unchanged.

use super::environment;
use super::run::run_tool;
use crate::base::{Cache, Context, Error, Key, Result};
use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

pub struct Rustc {
    pub path: PathBuf,
    /// If `rustc` is a wrapper script: the toolchain that the script chose in the current folder.
    toolchain: Option<PathBuf>,
    pub version: Key,
}

impl Rustc {
    pub fn find(cache: &Cache) -> Result<Self> {
        let name = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let Some(mut path) = locate(&name) else {
            return Err(missing(format!("{} was not found", name.display())));
        };
        if is_rustup(&path) {
            path = match toolchain_named_by_rustup() {
                Some(toolchain) => compiler_in(&toolchain),
                None => compiler_in(&sysroot(&path)?),
            };
        }
        let fingerprint = fingerprint(&path).cannot("read", &path)?;
        if let Some(version) = cache.find(fingerprint) {
            return Ok(Self { path, toolchain: None, version: Key::of_file(&version.path)? });
        }

        let answer = ask(&path, &["-vV"])?;
        let file = cache.written(|to| fs::write(to, answer).cannot("write", to))?;
        let version = Key::of_file(&file.path)?;
        let toolchain = sysroot(&path)?;
        // A wrapper can stay unchanged and run another compiler, so its version is not cached.
        if compiler_in(&toolchain).canonicalize().ok() != path.canonicalize().ok() {
            return Ok(Self { path, toolchain: Some(toolchain), version });
        }
        cache.store(fingerprint, &file.path)?;
        Ok(Self { path, toolchain: None, version })
    }

    pub fn variables(&self) -> Vec<(OsString, OsString)> {
        // The build's folder may be outside the checkout, where rustup would choose
        // another toolchain.
        let chosen = self.toolchain.iter().map(|path| ("RUSTUP_TOOLCHAIN".into(), path.into()));
        environment::for_rustc().into_iter().chain(chosen).collect()
    }
}

/// Finds a program on PATH. The result is absolute, since the compiler runs in another folder.
pub fn locate(name: &Path) -> Option<PathBuf> {
    let mut paths = vec![name.to_owned()];
    if name.components().count() == 1 {
        paths = env::split_paths(&env::var_os("PATH")?).map(|dir| dir.join(name)).collect();
    }
    let mut files =
        paths.iter().flat_map(|path| [path.clone(), path.with_extension(EXE_EXTENSION)]);
    path::absolute(files.find(|path| path.is_file())?).ok()
}

/// Whether this `rustc` is rustup's proxy, which is a link to rustup or a copy of it.
fn is_rustup(path: &Path) -> bool {
    let rustup = path.with_file_name("rustup").with_extension(EXE_EXTENSION);
    match (path.metadata(), rustup.metadata()) {
        (Ok(file), Ok(rustup)) => file.len() == rustup.len(),
        _ => false,
    }
}

/// The toolchain that rustup names in the environment of what it starts, such as `cargo coach`.
fn toolchain_named_by_rustup() -> Option<PathBuf> {
    let toolchains = Path::new(&env::var_os("RUSTUP_HOME")?).join("toolchains");
    let toolchain = toolchains.join(env::var_os("RUSTUP_TOOLCHAIN")?);
    Some(toolchain).filter(|dir| dir.is_absolute() && compiler_in(dir).is_file())
}

fn compiler_in(toolchain: &Path) -> PathBuf {
    toolchain.join("bin").join("rustc").with_extension(EXE_EXTENSION)
}

fn sysroot(path: &Path) -> Result<PathBuf> {
    Ok(ask(path, &["--print=sysroot"])?.lines().last().unwrap_or_default().into())
}

/// Runs a tool in the user's own folder and environment, and returns what it prints.
pub fn ask(path: &Path, question: &[&str]) -> Result<String> {
    let mut command = Command::new(path);
    command.args(question).stdin(Stdio::null());
    let run = run_tool(command)?;
    run.result.map_err(|fault| missing(fault.to_string()))?;
    Ok(run.output.text())
}

pub fn fingerprint(path: &Path) -> io::Result<Key> {
    let real = path.canonicalize()?;
    let file = real.metadata()?;
    Ok(Key::of((&real, file.len(), file.modified()?, file.created().ok())))
}

fn missing(cause: String) -> Error {
    let help = match env::var_os("RUSTC") {
        Some(_) => "check the variable RUSTC, or unset it",
        None => "install Rust, and put rustc on your PATH",
    };
    Error::new(format!("cannot run rustc: {}", cause.trim_end()), help)
}
