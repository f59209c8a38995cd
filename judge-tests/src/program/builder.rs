//! Turns a source into a program, through the cache.

use super::compile::{CompileError, Recipe};
use super::compiler::{Compiler, LIMITS};
use super::foreign::Toolchain;
use super::os::{self, Hold};
use super::rust::{self, STRIPPED};
use super::{Build, Bundle, Language, Program};
use crate::base::{text, Cache, Context, Key, Result, Stored};
use crate::problem::Limits;
use std::io;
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
        let recipe = build.program(self.compiler()?, limits.memory, STRIPPED)?;
        let key = recipe.key_of(&bundle);
        let built = self.build(&recipe, &bundle)?;
        Ok(built.map(|file| Program::rust(bundle, build, file, key, limits, self)))
    }

    /// First an empty program must build and run, so that a broken toolchain never gives a verdict.
    pub(crate) fn compile_foreign(
        &self,
        bundle: &Bundle,
        language: &'static Language,
        limits: Limits,
    ) -> Result<Compiled<Program<'_>>> {
        let toolchain = Toolchain::find(language)?;
        let recipe = toolchain.recipe(limits.memory);
        let program =
            |product| Program::foreign(bundle, language, &toolchain, product, limits, self);
        let empty = Bundle { path: language.source.into(), text: recipe.empty.into() };
        let empty = match self.build(&recipe, &empty)? {
            Compiled::Ready(product) => Program { limits: LIMITS, ..program(product) },
            Compiled::Refused(error) => return Err(recipe.cannot_build(&error.message)),
        };
        let no_input = self.cache.written(|to| text::write(&mut io::empty(), to))?;
        if let Err(fault) = empty.run_and_keep(&no_input.path)?.result {
            return Err(recipe.cannot_build(&format!("it does not run: {fault}")));
        }
        Ok(self.build(&recipe, bundle)?.map(program))
    }

    /// Compiles a Rust source into a library for [`Build::library`].
    pub fn library(&self, bundle: &Bundle, flags: &str) -> Result<Compiled<Stored>> {
        let flags = format!("{flags} --crate-type=rlib");
        self.build(&rust::recipe(self.compiler()?, &flags, "library.rlib".into()), bundle)
    }

    /// Each warning names the source as the site does. Without a language, it is Rust.
    pub fn warnings(&self, bundle: &Bundle, language: Option<&'static Language>) -> Result<String> {
        let recipe = match language {
            Some(language) => Toolchain::find(language)?.recipe(LIMITS.memory),
            None => Build::site().program(self.compiler()?, LIMITS.memory, STRIPPED)?,
        };
        recipe.warnings(bundle, &self.cache.empty_folder()?.path)
    }

    pub(super) fn compiler(&self) -> Result<&Compiler> {
        self.compiler.get_or_init(|| Compiler::find(&self.cache)).as_ref().map_err(Clone::clone)
    }

    fn build(&self, recipe: &Recipe, bundle: &Bundle) -> Result<Compiled<Stored>> {
        let key = recipe.key_of(bundle);
        if let Some(file) = self.cache.find(key) {
            return Ok(Compiled::Ready(file));
        }
        let dir = self.cache.empty_folder()?;
        match recipe.compile(bundle, &dir.path)? {
            Some(error) => Ok(Compiled::Refused(error)),
            None => self.cache.keep(key, &dir.path.join(&recipe.product)).map(Compiled::Ready),
        }
    }
}
