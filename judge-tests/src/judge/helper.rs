//! A problem's own programs: its generator, its reference and its checker.
//! Whatever goes wrong in one is a set-up error, and never a verdict.

use super::case::{Case, Origin};
use super::plan;
use crate::base::show::{self, first_lines, shown};
use crate::base::text::{self, MAX_DATA};
use crate::base::{Bytes, Cache, Context, Error, Key, Result, TempPath};
use crate::problem::{Limits, Problem};
use crate::program::{Build, Builder, Bundle, Compiled, Program};
use crate::verdict::{Fault, Verdict};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The time limit of a generator or a checker.
const TIME: Duration = Duration::from_secs(5);
const LEAST_MEMORY: Bytes = Bytes::mb(1024);

pub struct Generator<'a>(Helper<'a>);

impl<'a> Generator<'a> {
    pub fn build(problem: &Problem, limits: Limits, builder: &'a Builder) -> Result<Option<Self>> {
        Ok(Helper::build(problem, "generator.rs", Limits { time: TIME, ..limits }, builder)?
            .map(Self))
    }

    pub fn missing(problem: &Problem) -> Error {
        let job = "reads `SEED SIZE` and prints one legal input; problems/README.md has the rules";
        missing(problem, "generator.rs", job)
    }

    pub fn cached_input(&self, size: u8, seed: u64) -> Result<TempPath> {
        let key = Key::of((self.0.program.key, size, seed));
        self.0.cache.entry(key, |to| self.write(size, seed, to))
    }

    pub fn input(&self, size: u8, seed: u64) -> Result<TempPath> {
        self.0.cache.written(|to| self.write(size, seed, to))
    }

    fn write(&self, size: u8, seed: u64, to: &Path) -> Result<()> {
        let Helper { path, program, cache } = &self.0;
        let origin = Origin::Generated { size, seed };
        let line =
            cache.written(|to| text::write(&mut format!("{seed} {size}\n").as_bytes(), to))?;
        let name = PathBuf::from(format!("what {} printed for {origin}", shown(path)));
        let input = to.to_owned();
        let run = program.run(&line.path, MAX_DATA, move |out| text::save(out, &name, &input))?;
        if let Err(fault) = run.result {
            return Err(broken(path, &format!("fails on {origin}\n{fault}")));
        }
        if to.metadata().cannot("read", to)?.len() == 0 {
            return Err(broken(path, &format!("fails on {origin}\nit printed nothing")));
        }
        Ok(())
    }
}

pub struct Reference<'a>(Helper<'a>);

impl<'a> Reference<'a> {
    pub const FILE: &'static str = "reference.rs";

    pub fn build(problem: &Problem, limits: Limits, builder: &'a Builder) -> Result<Option<Self>> {
        Ok(Helper::build(problem, Self::FILE, limits.relaxed(), builder)?.map(Self))
    }

    pub fn missing(problem: &Problem) -> Error {
        missing(problem, Self::FILE, "is a whole solution: the plainest one, even if it is slow")
    }

    pub fn cached_answer(&self, origin: &Origin, input: &Path) -> Result<TempPath> {
        let key = Key::of((self.0.program.key, Key::of_file(input)?));
        self.0.cache.entry(key, |to| self.write(origin, input, to))
    }

    pub fn answer(&self, origin: &Origin, input: &Path) -> Result<TempPath> {
        self.0.cache.written(|to| self.write(origin, input, to))
    }

    fn write(&self, origin: &Origin, input: &Path, to: &Path) -> Result<()> {
        let to = to.to_owned();
        let run = self.0.program.run(input, MAX_DATA, move |out| text::write(out, &to))?;
        run.result.map_err(|fault| match fault.verdict() {
            Verdict::Tle | Verdict::Mle => self.too_slow(origin, input, &fault),
            _ => fails_on(&self.0.path, origin, input, &fault.to_string()),
        })
    }

    fn too_slow(&self, origin: &Origin, input: &Path, fault: &Fault) -> Error {
        let help = match *origin {
            Origin::Generated { size, .. } => match plan::size_below(size) {
                Some(size) => format!(
                    "write `reference-size = {size}` under [package.metadata] in {}. Larger cases \
                     then test only time, memory and crashes",
                    shown(&self.0.path.with_file_name("Cargo.toml"))
                ),
                None => "no reference-size can help at size 1: make that input smaller".into(),
            },
            _ => "make the reference faster, or that input smaller. The key reference-size \
                  spares it only generated cases"
                .into(),
        };
        let input = show::input(input, "");
        let cause = format!("{} fails on {origin}{input}{fault}", shown(&self.0.path));
        Error::new(cause.trim_end(), help)
    }

    pub fn limit_time(&mut self, time: Duration) {
        self.0.program.limits.time = time;
    }
}

pub struct Checker<'a>(Helper<'a>);

impl<'a> Checker<'a> {
    pub fn build(problem: &Problem, limits: Limits, builder: &'a Builder) -> Result<Option<Self>> {
        Ok(Helper::build(problem, "checker.rs", Limits { time: TIME, ..limits }, builder)?
            .map(Self))
    }

    pub fn key(&self) -> Key {
        self.0.program.key
    }

    pub fn check(&self, case: &Case, output: &Path, answer: &Path) -> Result<Option<Fault>> {
        let input = &case.input.path;
        let mut checker = self.0.program.clone();
        checker.words.extend([input, output, answer].map(Into::into));
        let said = self.0.cache.temporary();
        let to = said.path.clone();
        let run = checker.run(input, Bytes::mb(1), move |out| text::write(out, &to))?;
        let verdict = match run.result {
            Ok(()) => return Ok(None),
            Err(Fault::Exit { status, .. }) if status.code() == Some(1) => Verdict::Wa,
            Err(Fault::Exit { status, .. }) if status.code() == Some(2) => Verdict::Pe,
            Err(fault) => {
                return Err(fails_on(&self.0.path, &case.origin, input, &fault.to_string()))
            }
        };
        let said = fs::read(&said.path).cannot("read", &said.path)?;
        let reason = String::from_utf8_lossy(&said).into_owned() + &run.stderr.text;
        Ok(Some(Fault::Rejected(verdict, reason.trim().into())))
    }
}

struct Helper<'a> {
    path: PathBuf,
    program: Program<'a>,
    cache: &'a Cache,
}

impl<'a> Helper<'a> {
    fn build(
        problem: &Problem,
        name: &str,
        limits: Limits,
        builder: &'a Builder,
    ) -> Result<Option<Self>> {
        let Some(path) = problem.optional(name)? else { return Ok(None) };
        let limits = Limits { memory: limits.memory.max(LEAST_MEMORY), ..limits };
        match builder.compile(Bundle::read(problem, &path)?, Build::helper(), limits)? {
            Compiled::Ready(program) => Ok(Some(Self { path, program, cache: &builder.cache })),
            Compiled::Refused(error) => {
                let message =
                    first_lines(&error.message, 40, 200) + &error.help_on_edition(problem);
                Err(broken(&path, &format!("does not compile\n{message}")))
            }
        }
    }
}

pub fn fails_on(helper: &Path, origin: &Origin, input: &Path, how: &str) -> Error {
    broken(helper, &format!("fails on {origin}{}{how}", show::input(input, "")))
}

fn broken(helper: &Path, how: &str) -> Error {
    let cause = format!("{} {how}", shown(helper));
    Error::new(cause.trim_end(), "fix that file or that case, then judge again")
}

fn missing(problem: &Problem, name: &str, job: &str) -> Error {
    let command = format!("cargo coach add {} {}", problem.id.0, name.trim_end_matches(".rs"));
    let file = shown(&problem.dir.join(name));
    let help = format!("write {file}, which {job}\n      To start it: {command}");
    Error::new(format!("{} has no {name}", problem.id), help)
}
