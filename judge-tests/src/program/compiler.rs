//! Finds rustc and its version. Asking for that takes as long as judging a small problem, so the
//! answer is kept for as long as the compiler's own file stays as it is.

use super::run::run;
use crate::base::text::{self, MAX_DATA};
use crate::base::{Bytes, Cache, Error, Key, Result};
use crate::problem::Limits;
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: Bytes::mb(4096) };

pub struct Compiler {
    path: PathBuf,
    pub version: Key,
}

impl Compiler {
    pub fn find(cache: &Cache) -> Result<Self> {
        let name = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let path =
            locate(&name).ok_or_else(|| missing(format!("{} was not found", name.display())))?;
        let path = behind_rustup(&path).unwrap_or(path);
        let ask = |answer: &Path| {
            let (folder, answer) = (cache.empty_folder()?, answer.to_owned());
            let mut command = Command::new(&path);
            command.arg("-vV").current_dir(&folder.path).stdin(Stdio::null());
            let run = run(command, LIMITS, MAX_DATA, false, move |out| {
                text::save(out, "rustc's version".as_ref(), &answer)
            })?;
            run.result.map_err(|fault| missing(fault.to_string()))
        };
        let answer = match fingerprint(&path) {
            Some(key) => cache.entry(key, ask)?,
            None => cache.written(ask)?,
        };
        Ok(Self { version: Key::of_file(&answer.path)?, path })
    }

    pub fn command(&self, dir: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.current_dir(dir).stdin(Stdio::null());
        command
    }
}

/// A whole path, since the compiler runs in another folder.
fn locate(name: &Path) -> Option<PathBuf> {
    let search = env::var_os("PATH").filter(|_| name.components().count() == 1).unwrap_or_default();
    let paths = env::split_paths(&search).map(|dir| dir.join(name));
    let mut paths = paths.flat_map(|path| [path.clone(), path.with_extension(EXE_EXTENSION)]);
    path::absolute(paths.find(|path| path.is_file())?).ok()
}

/// If `path` is rustup's proxy, the compiler that it would run. Rustup names that to what it starts.
fn behind_rustup(path: &Path) -> Option<PathBuf> {
    let rustup = path.with_file_name("rustup").with_extension(EXE_EXTENSION);
    let toolchains = Path::new(&env::var_os("RUSTUP_HOME")?).join("toolchains");
    let real =
        toolchains.join(env::var_os("RUSTUP_TOOLCHAIN")?).join("bin").join(path.file_name()?);
    let is_proxy = path.metadata().ok()?.len() == rustup.metadata().ok()?.len();
    (is_proxy && real.is_absolute() && real.is_file()).then_some(real)
}

/// Only a toolchain's own binary has one. A proxy or a script can stay the same and run another.
fn fingerprint(path: &Path) -> Option<Key> {
    let real = path.canonicalize().ok()?;
    let file = real.metadata().ok()?;
    let is_toolchain = real.ancestors().nth(2)?.join("lib").join("rustlib").is_dir();
    is_toolchain.then_some(Key::of((&real, file.len(), file.modified().ok()?, file.created().ok())))
}

fn missing(cause: String) -> Error {
    let help = match env::var_os("RUSTC") {
        Some(_) => "check the variable RUSTC, or unset it",
        None => "install Rust, and put rustc on your PATH",
    };
    Error::new(format!("cannot run rustc: {}", cause.trim_end()), help)
}
