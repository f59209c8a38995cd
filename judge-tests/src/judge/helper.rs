//! A problem's own programs: its generator, its reference and its checker.
//! Whatever goes wrong in one is a set-up error, and never a verdict.

use super::case::{write_file, Origin};
use crate::base::packed::pack;
use crate::base::show::{first_lines, shown};
use crate::base::text::{self, MAX_DATA};
use crate::base::{Bytes, Cache, Context, Error, Result};
use crate::problem::{Limits, Problem};
use crate::program::{Build, Builder, Bundle, Compiled, Program};
use crate::verdict::{Fault, Verdict};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// For a generator or a checker. A reference gets ten times the problem's own time.
const TIME: Duration = Duration::from_secs(5);
const LEAST_MEMORY: Bytes = Bytes::mb(1024);

pub struct Helper<'a> {
    path: PathBuf,
    pub program: Program<'a>,
    cache: &'a Cache,
}

impl<'a> Helper<'a> {
    /// `None` if the problem has no file of this name.
    pub fn build(problem: &Problem, name: &str, builder: &'a Builder) -> Result<Option<Self>> {
        let Some(path) = problem.optional(name)? else { return Ok(None) };
        let Limits { time, memory } = problem.limits()?.relaxed();
        let time = if name == "reference.rs" { time } else { TIME };
        let limits = Limits { time, memory: memory.max(LEAST_MEMORY) };
        match builder.compile(Bundle::read(&path)?, Build::Site, limits)? {
            Compiled::Ready(program) => Ok(Some(Self { path, program, cache: &builder.cache })),
            Compiled::Refused(error) => {
                Err(broken(&path, "does not compile", &first_lines(&error.message, 40, 200)))
            }
        }
    }

    /// As a generator, writes the input of a case.
    pub fn generate(&self, size: u8, seed: u64, to: &Path) -> Result<()> {
        let (origin, line) = (Origin::Generated { size, seed }, self.cache.temporary());
        fs::write(&line.path, format!("{seed} {size}\n")).cannot("write", &line.path)?;
        let name = PathBuf::from(format!("what {} printed for {origin}", shown(&self.path)));
        let input = to.to_owned();
        let run =
            self.program.run(&line.path, MAX_DATA, move |out| text::save(out, &name, &input))?;
        run.result.map_err(|fault| self.fails_on(&origin, fault))?;
        let is_empty = to.metadata().cannot("read", to)?.len() == 0;
        (!is_empty).then_some(()).ok_or_else(|| self.fails_on(&origin, "it printed nothing"))
    }

    /// As a reference, writes the packed answer to an input.
    pub fn answer(&self, origin: &Origin, input: &Path, to: &Path) -> Result<()> {
        let to = to.to_owned();
        let run =
            self.program.run(input, MAX_DATA, move |out| pack(out, &to).cannot("write", &to))?;
        run.result.map_err(|fault| self.fails_on(origin, fault))
    }

    /// As a checker, judges an output. `files` are the input, the output and the answer.
    pub fn check(&self, origin: &Origin, files: [&Path; 3]) -> Result<Option<Fault>> {
        let (mut checker, said) = (self.program.clone(), self.cache.temporary());
        checker.words.extend(files.map(Into::into));
        let to = said.path.clone();
        let run = checker.run(files[0], Bytes::mb(1), move |out| write_file(out, &to))?;
        let verdict = match run.result {
            Ok(()) => return Ok(None),
            Err(Fault::Exit { status, .. }) if status.code() == Some(1) => Verdict::Wa,
            Err(Fault::Exit { status, .. }) if status.code() == Some(2) => Verdict::Pe,
            Err(fault) => return Err(self.fails_on(origin, fault)),
        };
        let said = fs::read(&said.path).cannot("read", &said.path)?;
        let reason = String::from_utf8_lossy(&said).into_owned() + &run.stderr.text;
        Ok(Some(Fault::Rejected(verdict, reason.trim().into())))
    }

    pub fn fails_on(&self, origin: &Origin, how: impl ToString) -> Error {
        broken(&self.path, &format!("fails on {origin}"), &how.to_string())
    }
}

fn broken(path: &Path, what: &str, how: &str) -> Error {
    let cause = format!("{} {what}\n{how}", shown(path));
    Error::new(cause.trim_end(), "mend that file or that case: no verdict can rest on them now")
}
