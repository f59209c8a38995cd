//! Makes one case of a problem, and judges one program on it.

use super::case::{write_file, Answer, Case, Origin};
use super::helper::Helper;
use super::plan;
use crate::base::show::{file_name, shown};
use crate::base::text::{self, MAX_DATA};
use crate::base::{Bytes, Context, Error, Key, Result, Stored};
use crate::compare::compare;
use crate::problem::Problem;
use crate::program::{Builder, Program, Run};
use crate::verdict::Fault;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;

/// It is built when it is first needed. A problem need not have it.
type Lazy<'a> = OnceLock<Result<Option<Helper<'a>>>>;

pub struct Judge<'a> {
    problem: &'a Problem,
    builder: &'a Builder,
    /// Whether inputs and answers stay in the cache. Those of fresh seeds would only fill it.
    pub(super) keeps_cases: bool,
    generator: Lazy<'a>,
    reference: Lazy<'a>,
    checker: Lazy<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Problem, builder: &'a Builder) -> Self {
        let [generator, reference, checker] = Default::default();
        Self { problem, builder, keeps_cases: true, generator, reference, checker }
    }

    /// The case with this name. It may also be given by its file's path.
    pub fn find(&self, name: &str) -> Result<Origin> {
        let files = self.files()?;
        let name = name.replace(std::path::MAIN_SEPARATOR, "/");
        let short =
            name.rsplit_once(&format!("{}/", self.problem.id)).map_or(&*name, |(_, rest)| rest);
        let file = files.iter().find(|origin| origin.to_string() == short).cloned();
        file.or_else(|| Origin::generated(&name)).ok_or_else(|| {
            let names: String = files.iter().take(6).map(|case| case.to_string() + ", ").collect();
            let help =
                format!("give a name like {names}or generated/SIZE-SEED with SIZE from 1 to 100");
            Error::new(format!("{} has no case {name:?}", self.problem.id), help)
        })
    }

    /// The cases that are files: the samples, and then those in `inputs/`.
    pub(super) fn files(&self) -> Result<Vec<Origin>> {
        let samples = self.problem.samples()?.into_iter().map(Origin::Sample);
        Ok(samples.chain(self.problem.inputs()?.into_iter().map(Origin::Input)).collect())
    }

    /// A case's input, as clean text.
    pub fn input(&self, origin: &Origin) -> Result<Stored> {
        match *origin {
            Origin::Sample(ref file) | Origin::Input(ref file) => self.clean_copy(file),
            Origin::Generated { size, seed } => {
                let generator = self.generator()?;
                let key = Key::of((generator.program.key, size, seed));
                self.store(|| Ok(key), |path| generator.generate(size, seed, path))
            }
        }
    }

    /// Makes a case. An answer that the user stated must agree with the reference's.
    pub fn case(&self, origin: Origin) -> Result<Case> {
        self.case_with(self.reference()?, origin)
    }

    /// Runs one program on one case, and judges its output.
    pub fn judge(&self, program: &Program, case: &Case) -> Result<Run<()>> {
        let (answer, size) = case.answer.open()?;
        // Twice the answer. The floor lets a wrong reply to a tiny case be shown, as WA.
        let max_output = Bytes(2 * size.0).max(Bytes::mb(1));
        let Some(checker) = self.checker()? else {
            let run = program.run(&case.input.path, max_output, |out| difference(answer, out))?;
            return Ok(Run {
                result: run.result.and_then(to_result),
                usage: run.usage,
                stderr: run.stderr,
            });
        };
        let output = self.builder.cache.temporary();
        let to = output.path.clone();
        let mut run = program.run(&case.input.path, max_output, move |out| write_file(out, &to))?;
        if run.result.is_ok() {
            run.result = to_result(self.check(checker, case, &output)?);
        }
        // Nobody is blamed on a case for which the reference's own output would not do.
        if let (Err(Fault::Rejected(..)), Answer::Computed(_)) = (&run.result, &case.answer) {
            self.reference()?
                .map_or(Ok(()), |reference| self.confirm(reference, case, &case.answer))?;
        }
        Ok(run)
    }

    fn case_with(&self, reference: Option<&Helper>, origin: Origin) -> Result<Case> {
        let input = self.input(&origin)?;
        let stated = match &origin {
            Origin::Sample(file) | Origin::Input(file) => Some(file.with_extension("out")),
            Origin::Generated { .. } => None,
        };
        let stated = stated.filter(|file| file.exists()).map(|file| self.clean_copy(&file));
        let stated = stated.transpose()?.map(Answer::Stated);
        let Some(reference) = reference else {
            let answer = stated.ok_or_else(|| self.lacks("reference.rs"))?;
            return Ok(Case { origin, input, answer });
        };
        let key = || Ok(Key::of((reference.program.key, Key::of_file(&input.path)?)));
        let computed =
            Answer::Computed(self.store(key, |to| reference.answer(&origin, &input.path, to))?);
        let Some(answer) = stated else { return Ok(Case { origin, input, answer: computed }) };
        let case = Case { origin, input, answer };
        self.confirm(reference, &case, &computed).map(|()| case)
    }

    /// Fails unless the reference's output would be accepted.
    fn confirm(&self, reference: &Helper, case: &Case, output: &Answer) -> Result<()> {
        let fault = match self.checker()? {
            Some(checker) => self.check(checker, case, &output.copy(&self.builder.cache)?)?,
            None => difference(case.answer.open()?.0, output.open()?.0)?,
        };
        let stated = match (&case.origin, &case.answer) {
            (Origin::Sample(file) | Origin::Input(file), Answer::Stated(_)) => {
                format!("it disagrees with {}\n", shown(&file.with_extension("out")))
            }
            _ => String::new(),
        };
        to_result(fault)
            .map_err(|fault| reference.fails_on(&case.origin, format!("{stated}{fault}")))
    }

    fn check(&self, checker: &Helper, case: &Case, output: &Stored) -> Result<Option<Fault>> {
        let answer = case.answer.copy(&self.builder.cache)?;
        checker.check(&case.origin, [&case.input.path, &output.path, &answer.path])
    }

    /// Builds all that generated cases need.
    pub(super) fn prepare_to_generate(&self) -> Result<()> {
        self.generator()?;
        self.reference()?.ok_or_else(|| self.lacks("reference.rs"))?;
        self.checker().map(drop)
    }

    fn generator(&self) -> Result<&Helper<'a>> {
        let build = || Helper::build(self.problem, "generator.rs", self.builder);
        force(&self.generator, build)?.ok_or_else(|| self.lacks("generator.rs"))
    }

    fn checker(&self) -> Result<Option<&Helper<'a>>> {
        force(&self.checker, || Helper::build(self.problem, "checker.rs", self.builder))
    }

    /// It answers nothing until it has passed the samples.
    fn reference(&self) -> Result<Option<&Helper<'a>>> {
        force(&self.reference, || {
            let reference = Helper::build(self.problem, "reference.rs", self.builder)?;
            for file in
                plan::checked_samples(self.problem)?.into_iter().filter(|_| reference.is_some())
            {
                self.case_with(reference.as_ref(), Origin::Sample(file))?;
            }
            Ok(reference)
        })
    }

    fn lacks(&self, name: &str) -> Error {
        let path = self.problem.dir.join(name);
        let job = match name {
            "generator.rs" => "reads `SEED SIZE` and prints one legal input",
            _ => "solves the problem plainly, however slowly",
        };
        let help =
            format!("write {}, which {job}; problems/README.md has an example", shown(&path));
        Error::new(format!("{} has no {}", self.problem.id, file_name(&path)), help)
    }

    fn store(
        &self,
        key: impl FnOnce() -> Result<Key>,
        write: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Stored> {
        if self.keeps_cases {
            return self.builder.cache.entry(key()?, write);
        }
        self.builder.cache.written(write)
    }

    fn clean_copy(&self, file: &Path) -> Result<Stored> {
        self.builder.cache.written(|to| text::save(text::open(file, MAX_DATA)?, file, to))
    }
}

fn force<'l, 'a>(
    lazy: &'l Lazy<'a>,
    build: impl FnOnce() -> Result<Option<Helper<'a>>>,
) -> Result<Option<&'l Helper<'a>>> {
    lazy.get_or_init(build).as_ref().map(Option::as_ref).map_err(Clone::clone)
}

fn difference(answer: impl Read, output: impl Read) -> Result<Option<Fault>> {
    let difference = compare(answer, output).cannot("read", "the output or the answer".as_ref())?;
    Ok(difference.map(|difference| Fault::Differs(difference.into())))
}

fn to_result(fault: Option<Fault>) -> std::result::Result<(), Fault> {
    fault.map_or(Ok(()), Err)
}
