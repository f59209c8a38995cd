//! Finds a problem's cases, and puts them in the order in which they run.

use super::case::{file_name, Case};
use super::reference::Reference;
use crate::base::show::shown;
use crate::base::text::{self, MAX_DATA};
use crate::base::{Cache, Error, Result};
use crate::problem::Problem;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

pub(crate) struct Cases {
    pub list: Vec<Case>,
    /// Why there are only samples, if so.
    pub lacking: Option<&'static str>,
}

pub(crate) fn load(problem: &Problem, cache: &Cache) -> Result<Cases> {
    let samples = samples(problem, cache)?;
    let Some(reference) = Reference::checked(problem, &samples, cache)? else {
        return Ok(Cases { list: samples, lacking: Some("reference.rs") });
    };
    let mut inputs = Vec::new();
    for file in problem.files("inputs", "in")? {
        let input = clean_copy(problem, &file, cache)?;
        let answer = reference.answer(&input, &file)?;
        inputs.push(Case::new("inputs", file, input, answer)?);
    }
    let lacking = inputs.is_empty().then_some("inputs/");

    // Small cases go first, so that the failure shown is the smallest. Samples keep their order.
    inputs.sort_by_key(|case| case.size);
    let mut inputs = inputs.into_iter().peekable();
    let mut list = Vec::new();
    for sample in samples {
        list.extend(std::iter::from_fn(|| inputs.next_if(|case| case.size < sample.size)));
        list.push(sample);
    }
    list.extend(inputs);
    Ok(Cases { list, lacking })
}

fn samples(problem: &Problem, cache: &Cache) -> Result<Vec<Case>> {
    let error =
        |cause: String, help| Error::new(format!("cannot judge {}: {cause}", problem.id), help);
    for (kind, other, content) in [("in", "out", "the expected output"), ("out", "in", "the input")]
    {
        for file in problem.files("samples", kind)? {
            let twin = file.with_extension(other);
            if !twin.exists() {
                let cause = format!("{} has no {} beside it", shown(&file), file_name(&twin));
                return Err(error(cause, format!("paste {content} into {}", shown(&twin))));
            }
        }
    }
    let mut samples = Vec::new();
    for file in problem.files("samples", "in")? {
        let input = clean_copy(problem, &file, cache)?;
        let answer = clean_copy(problem, &file.with_extension("out"), cache)?;
        samples.push(Case::new("samples", file, input, answer)?);
    }
    // If no sample expects anything, a program that does nothing would pass.
    if samples.iter().all(|sample| is_blank(&sample.answer)) {
        let dir = problem.dir.join("samples");
        let cause = format!("{} has no sample with an expected output", shown(&dir));
        let [input, output] = ["1.in", "1.out"].map(|name| shown(&dir.join(name)));
        return Err(error(cause, format!("paste a sample into {input} and {output}")));
    }
    Ok(samples)
}

fn clean_copy(problem: &Problem, file: &Path, cache: &Cache) -> Result<PathBuf> {
    let inside = file.strip_prefix(&problem.dir).unwrap_or(file).to_string_lossy();
    let copy = cache.scratch().join(inside.replace(std::path::is_separator, "-"));
    text::save(text::open(file, MAX_DATA)?, file, &copy)?;
    Ok(copy)
}

fn is_blank(path: &Path) -> bool {
    let all_blank = |file| {
        BufReader::new(file)
            .bytes()
            .map_while(std::result::Result::ok)
            .all(|b| b.is_ascii_whitespace())
    };
    File::open(path).is_ok_and(all_blank)
}
