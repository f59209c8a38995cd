//! Turns a source into a program, through the cache.

use super::foreign::Toolchain;
use super::os::{self, InterruptGuard};
use super::recipe::{CompileError, Recipe};
use super::run::TOOL_LIMITS;
use super::rust_flags::{self, STRIPPED};
use super::rustc::Rustc;
use super::{Build, Bundle, Program};
use crate::base::show::shown;
use crate::base::{text, Cache, Context, Key, Result, TempPath};
use crate::language::Language;
use crate::problem::Limits;
use std::io;
use std::path::Path;
use std::sync::{Arc, OnceLock};

pub struct Builder {
    pub cache: Cache,
    /// Rustc is found when it is first needed, because judging a command may not need it.
    compiler: OnceLock<Result<Rustc>>,
    /// This field is dropped last, so that Ctrl-C ends the process after the scratch
    /// folder is gone.
    guard: InterruptGuard,
}

pub enum Compiled<T> {
    Ready(T),
    Refused(CompileError),
}

impl<T> Compiled<T> {
    pub fn ready(self) -> Option<T> {
        let Self::Ready(value) = self else { return None };
        Some(value)
    }

    fn map<U>(self, change: impl FnOnce(T) -> U) -> Compiled<U> {
        match self {
            Self::Ready(value) => Compiled::Ready(change(value)),
            Self::Refused(error) => Compiled::Refused(error),
        }
    }
}

impl Builder {
    pub fn open(tmp: &Path) -> Result<Self> {
        let guard = InterruptGuard::start();
        guard.check().cannot("start", "the command".as_ref())?;
        os::release_memory();
        Ok(Self { cache: Cache::open(tmp)?, compiler: OnceLock::new(), guard })
    }

    /// Fails after Ctrl-C. Code that waits for anything but a program must call this now and then.
    pub fn check_interrupt(&self) -> Result<()> {
        self.guard.check().cannot("finish", "the command".as_ref())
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
        let recipe = build.program(self.compiler()?, bundle.edition, limits.memory, STRIPPED)?;
        let key = recipe.key_of(&bundle);
        let built = self.build(&recipe, &bundle)?;
        Ok(built.map(|file| Program::rust(bundle, build, file, key, limits, self)))
    }

    /// Builds C, C++, Python or Java. An empty program goes first, so a broken toolchain
    /// gives no verdict.
    pub(crate) fn compile_foreign(
        &self,
        bundle: &Bundle,
        language: &'static Language,
        limits: Limits,
    ) -> Result<Compiled<Program<'_>>> {
        let toolchain = Toolchain::find(language)?;
        let recipe = toolchain.recipe(limits.memory);
        let home = Arc::new(self.cache.temporary());
        let interpreter = toolchain.prepare(&recipe, &home.path, &self.cache)?;
        let program = |product: TempPath| {
            let blanks = [
                ("{interpreter}", interpreter.as_os_str()),
                ("{product}", product.path.as_os_str()),
            ];
            let mut program =
                Program::command(toolchain.command(language.run, &blanks), limits, self);
            // An interpreter's errors name the cached copy of the source.
            // The user's own path is put in its place.
            let is_interpreted = language.product == language.source;
            let name = if is_interpreted { &product.path } else { Path::new(language.source) };
            program.stderr.source_names = Some([name.display().to_string(), shown(&bundle.path)]);
            Program { files: vec![product.into(), home.clone()], ..program }
        };
        let empty = Bundle { path: language.source.into(), text: recipe.empty.into(), ..*bundle };
        let empty = match self.build(&recipe, &empty)? {
            Compiled::Ready(product) => Program { limits: TOOL_LIMITS, ..program(product) },
            Compiled::Refused(error) => return Err(recipe.cannot_build(&error.message)),
        };
        let no_input = self.cache.written(|to| text::write(&mut io::empty(), to))?;
        if let Err(fault) = empty.run_and_keep(&no_input.path)?.result {
            return Err(recipe.cannot_build(&format!("it does not run: {fault}")));
        }
        Ok(self.build(&recipe, bundle)?.map(program))
    }

    pub fn library(&self, bundle: &Bundle, flags: &str) -> Result<Compiled<TempPath>> {
        let flags = format!("{flags} --crate-type=rlib");
        let product = "library.rlib".into();
        self.build(&rust_flags::recipe(self.compiler()?, bundle.edition, &flags, product), bundle)
    }

    /// The compiler's warnings for a source. A `language` of `None` means Rust.
    pub fn warnings(&self, bundle: &Bundle, language: Option<&'static Language>) -> Result<String> {
        let recipe = match language {
            Some(language) => Toolchain::find(language)?.recipe(TOOL_LIMITS.memory),
            None => Build::site().program(
                self.compiler()?,
                bundle.edition,
                TOOL_LIMITS.memory,
                STRIPPED,
            )?,
        };
        recipe.warnings(bundle, &self.cache.empty_folder()?.path)
    }

    pub(super) fn compiler(&self) -> Result<&Rustc> {
        self.compiler.get_or_init(|| Rustc::find(&self.cache)).as_ref().map_err(Clone::clone)
    }

    fn build(&self, recipe: &Recipe, bundle: &Bundle) -> Result<Compiled<TempPath>> {
        let key = recipe.key_of(bundle);
        if let Some(file) = self.cache.find(key) {
            return Ok(Compiled::Ready(file));
        }
        let dir = self.cache.empty_folder()?;
        match recipe.compile(bundle, &dir.path)? {
            Some(error) => Ok(Compiled::Refused(error)),
            None => self.cache.store(key, &dir.path.join(&recipe.product)).map(Compiled::Ready),
        }
    }
}
