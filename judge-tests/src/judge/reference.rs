//! Answers for `inputs/`, computed by `reference.rs` once it has passed the samples.

use super::case::Case;
use crate::base::show::shown;
use crate::base::text::MAX_DATA;
use crate::base::{Bytes, Cache, Context, Error, Result};
use crate::compare::compare;
use crate::problem::{Limits, Problem};
use crate::program::{cause, Build, Bundle, Program, Stderr};
use crate::verdict::Fault;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) struct Reference<'a> {
    path: PathBuf,
    program: Program<'a>,
    limits: Limits,
    cache: &'a Cache,
}

impl<'a> Reference<'a> {
    /// The problem's reference, if it has one.
    pub fn checked(problem: &Problem, samples: &[Case], cache: &'a Cache) -> Result<Option<Self>> {
        let path = problem.dir.join("reference.rs");
        if !path.exists() {
            return Ok(None);
        }
        // A reference is meant to be plain, not fast or small.
        let limits = problem.limits()?.relaxed();
        let limits = Limits { memory: limits.memory.max(Bytes::mb(1024)), ..limits };
        let program = Program::compile(Bundle::read(&path)?, Build::Site, limits, cache)?.map_err(
            |fault| broken(&path, "does not compile", &fault, &Stderr::default(), limits),
        )?;
        let reference = Self { path, program, limits, cache };

        for sample in samples {
            let answer = reference.answer(&sample.input, &sample.file)?;
            let compared = File::open(&sample.answer)
                .and_then(|expected| compare(expected, File::open(&answer)?));
            if let Some(difference) = compared.cannot("read", &answer)? {
                let fault = Fault::Differs(difference.into());
                return Err(reference.fails_on(&sample.file, &fault, &Stderr::default()));
            }
        }
        Ok(Some(reference))
    }

    /// The file that holds the answer to `input`, the clean copy of the user's `file`.
    pub fn answer(&self, input: &Path, file: &Path) -> Result<PathBuf> {
        // The executable's path is a hash of its source, its flags and its compiler.
        let key = (self.program.executable(), digest(input).cannot("read", input)?);
        let entry = self.cache.entry(key, |dir| {
            let mut answer = File::create(dir.join("answer")).cannot("write into", dir)?;
            let run = self.program.run(input, MAX_DATA, move |out| io::copy(out, &mut answer))?;
            Ok(run.result.map(drop).map_err(|fault| self.fails_on(file, &fault, &run.stderr)))
        })?;
        Ok(entry?.join("answer"))
    }

    fn fails_on(&self, file: &Path, fault: &Fault, stderr: &Stderr) -> Error {
        broken(&self.path, &format!("fails on {}", shown(file)), fault, stderr, self.limits)
    }
}

fn broken(path: &Path, how: &str, fault: &Fault, stderr: &Stderr, limits: Limits) -> Error {
    let cause = format!("{} {how}\n{}", shown(path), cause(fault, stderr, limits));
    Error::new(cause.trim_end(), "mend the reference or that case: no verdict can rest on them now")
}

fn digest(path: &Path) -> io::Result<u64> {
    let (mut file, mut hasher, mut chunk) = (File::open(path)?, DefaultHasher::new(), [0; 8192]);
    while let count @ 1.. = file.read(&mut chunk)? {
        hasher.write(&chunk[..count]);
    }
    Ok(hasher.finish())
}
