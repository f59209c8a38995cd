//! Turns a source into a program, through the cache.

use super::compile::{compile, Build, CompileError, Job};
use super::compiler::Compiler;
use super::os::{self, Hold};
use super::{foreign, Bundle, Language, Program};
use crate::base::{Cache, Context, Key, Result, Stored};
use crate::problem::Limits;
use std::path::Path;
use std::sync::OnceLock;

pub struct Builder {
    pub cache: Cache,
    /// Found when it is first needed, because judging a command may need none.
    compiler: OnceLock<Result<Compiler>>,
    /// Dropped last, so that Ctrl-C ends this process only when the scratch folder is gone.
    hold: Hold,
}

pub enum Compiled<T> {
    Ready(T),
    Refused(CompileError),
}

impl<T> Compiled<T> {
    fn map<U>(self, change: impl FnOnce(T) -> U) -> Compiled<U> {
        match self {
            Self::Ready(value) => Compiled::Ready(change(value)),
            Self::Refused(error) => Compiled::Refused(error),
        }
    }
}

impl Builder {
    /// `tmp` is the `tmp` folder of Cargo's target directory.
    pub fn open(tmp: &Path) -> Result<Self> {
        let hold = Hold::start();
        os::release_memory();
        Ok(Self { cache: Cache::open(tmp)?, compiler: OnceLock::new(), hold })
    }

    /// Fails after Ctrl-C. Whoever waits for anything but a program must call it now and then.
    pub fn check_interrupt(&self) -> Result<()> {
        self.hold.check().cannot("finish", "the command".as_ref())
    }

    pub fn compiler_version(&self) -> Result<Key> {
        Ok(self.compiler()?.version)
    }

    pub fn compile(
        &self,
        bundle: Bundle,
        build: Build,
        limits: Limits,
    ) -> Result<Compiled<Program<'_>>> {
        let job = Job::program(&bundle, &build, limits.memory);
        let key = self.key(&job)?;
        let built = self.build(&job, key)?;
        Ok(built.map(|file| Program::rust(bundle, build, file, key, limits, self)))
    }

    pub(crate) fn compile_foreign(
        &self,
        bundle: &Bundle,
        language: &Language,
        limits: Limits,
    ) -> Result<Compiled<Program<'_>>> {
        let key = foreign::key(bundle, language)?;
        let built =
            self.cached(key, language.product, |dir| foreign::compile(bundle, language, dir));
        Ok(built?.map(|product| Program::foreign(language, product, limits, self)))
    }

    /// Compiles the library that a [`Build::Probed`] program calls.
    pub fn library(&self, bundle: &Bundle) -> Result<Compiled<Stored>> {
        let job = Job::library(bundle);
        self.build(&job, self.key(&job)?)
    }

    pub(super) fn compiler(&self) -> Result<&Compiler> {
        self.compiler.get_or_init(|| Compiler::find(&self.cache)).as_ref().map_err(Clone::clone)
    }

    fn key(&self, job: &Job) -> Result<Key> {
        let library = job.library.map(Key::of_file).transpose()?;
        Ok(Key::of((&job.bundle.text, &job.flags, library, self.compiler_version()?)))
    }

    fn build(&self, job: &Job, key: Key) -> Result<Compiled<Stored>> {
        self.cached(key, &job.output, |dir| compile(self.compiler()?, job, dir))
    }

    /// The entry for `key`. If there is none, `compile` makes `output` in the folder that it is given.
    fn cached(
        &self,
        key: Key,
        output: &str,
        compile: impl FnOnce(&Path) -> Result<Option<CompileError>>,
    ) -> Result<Compiled<Stored>> {
        if let Some(file) = self.cache.find(key) {
            return Ok(Compiled::Ready(file));
        }
        let dir = self.cache.empty_folder()?;
        match compile(&dir.path)? {
            Some(error) => Ok(Compiled::Refused(error)),
            None => self.cache.keep(key, &dir.path.join(output)).map(Compiled::Ready),
        }
    }
}
