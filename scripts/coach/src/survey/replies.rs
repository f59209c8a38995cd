//! Runs the usual mistakes on a case.
//! Their results do not depend on the learner, so they are cached.

use judge_tests::base::{on_every_core, text, Key, Result};
use judge_tests::judge::{Case, Mistake, Suite};
use judge_tests::problem::Limits;
use judge_tests::program::{Build, Builder, Compiled, Prefix, Program};
use judge_tests::verdict::Fault;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

const TIME_OF_A_CACHED_REPLY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Right,
    /// A wrong output, as a hash of its start without the white space at the ends of lines.
    Wrong(u64),
    /// The program crashed, or broke a limit.
    Other,
}

impl Reply {
    pub fn of(fault: Option<&Fault>, output: &Prefix) -> Self {
        match fault {
            None => Self::Right,
            Some(Fault::Differs(_) | Fault::Rejected(..)) => {
                let text = output.text();
                let lines: Vec<_> = text.trim_end().lines().map(str::trim_end).collect();
                Self::Wrong(BuildHasherDefault::<DefaultHasher>::new().hash_one(lines))
            }
            Some(_) => Self::Other,
        }
    }

    fn word(self) -> String {
        match self {
            Self::Right => "right".into(),
            Self::Wrong(digest) => digest.to_string(),
            Self::Other => "other".into(),
        }
    }

    fn from_word(word: &str) -> Self {
        match word {
            "right" => Self::Right,
            _ => word.parse().map_or(Self::Other, Self::Wrong),
        }
    }
}

pub struct MistakePrograms<'a> {
    /// One program for each mistake, or `None` if that does not compile.
    programs: Vec<Option<Program<'a>>>,
    builder: &'a Builder,
}

impl<'a> MistakePrograms<'a> {
    pub fn compile(mistakes: &[Mistake], limits: Limits, builder: &'a Builder) -> Result<Self> {
        let compile = |mistake: &Mistake| {
            let built = builder.compile(mistake.bundle.clone(), Build::unoptimised(false), limits);
            built.map(Compiled::ready)
        };
        let programs = on_every_core(mistakes, compile).into_iter().collect::<Result<_>>()?;
        Ok(Self { programs, builder })
    }

    pub fn count(&self) -> usize {
        self.programs.len()
    }

    pub fn reply(&self, index: usize, suite: &Suite, case: &Case, time: Duration) -> Result<Reply> {
        let Some(mut program) = self.programs[index].clone() else { return Ok(Reply::Other) };
        program.limits.time = time;
        program.traces_panics = false;
        let run = suite.maker.judge.judge(&program, case)?;
        Ok(Reply::of(run.result.as_ref().err(), &run.output))
    }

    pub fn cached_replies(&self, suite: &Suite, case: &Case, answer: &str) -> Result<Vec<Reply>> {
        if self.programs.is_empty() {
            return Ok(Vec::new());
        }
        let programs: Vec<_> = self.programs.iter().map(|one| Some(one.as_ref()?.key)).collect();
        let input = Key::of_file(&case.input.path)?;
        let key = Key::of(("replies", programs, input, answer, suite.maker.judge.checker_key()));
        let file = self.builder.cache.entry(key, |to| {
            let mut words = String::new();
            for index in 0..self.count() {
                words += &(self.reply(index, suite, case, TIME_OF_A_CACHED_REPLY)?.word() + "\n");
            }
            text::write(&mut words.as_bytes(), to)
        })?;
        Ok(text::read(&file.path)?.lines().map(Reply::from_word).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::Reply;

    #[test]
    fn a_reply_comes_back_from_the_cache_as_it_went_in() {
        for reply in [Reply::Right, Reply::Wrong(u64::MAX), Reply::Other] {
            assert_eq!(Reply::from_word(&reply.word()), reply);
        }
    }
}
