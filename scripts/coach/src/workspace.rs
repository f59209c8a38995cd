//! Finds the workspace from the current folder, and the problems that a call means.

use crate::args::Args;
use judge_tests::base::{Context, Error, Result};
use judge_tests::problem::{Id, Problem};
use judge_tests::program::Builder;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    here: PathBuf,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let here = env::current_dir().cannot("find", Path::new("the current folder"))?;
        let is_root =
            |dir: &&Path| dir.join("Cargo.toml").is_file() && dir.join("problems").is_dir();
        let root = here.ancestors().find(is_root).ok_or_else(|| {
            let cause = format!("{} is not inside a workspace of problems", here.display());
            Error::new(cause, "change to your checkout: the folder with Cargo.toml and problems/")
        })?;
        Ok(Self { root: root.into(), here })
    }

    pub fn builder(&self) -> Result<Builder> {
        let target = env::var_os("CARGO_TARGET_DIR").filter(|dir| !dir.is_empty());
        Builder::open(&target.map_or(self.root.join("target"), PathBuf::from).join("tmp"))
    }

    pub fn dir_of(&self, id: Id) -> PathBuf {
        self.root.join("problems").join(id.to_string())
    }

    pub fn all(&self) -> Result<Vec<Problem>> {
        let dir = self.root.join("problems");
        let paths = fs::read_dir(&dir).cannot("list", &dir)?.flatten().map(|entry| entry.path());
        let mut all: Vec<_> = paths.filter_map(|path| Problem::at(&path).ok()).collect();
        all.sort_by_key(|problem| problem.id);
        if all.is_empty() {
            return Err(Error::new("there are no problems", "add one: cargo coach new ID"));
        }
        Ok(all)
    }

    pub fn take_named(&self, args: &mut Args) -> Result<Option<Problem>> {
        let Some(id) = args.operands.first().and_then(|word| Id::parse(word.to_str()?)) else {
            return Ok(None);
        };
        args.operands.remove(0);
        if !self.dir_of(id).is_dir() {
            let all = self.all().unwrap_or_default();
            let ids: Vec<_> = all.iter().map(|problem| problem.id.0.to_string()).collect();
            let choice = if ids.is_empty() {
                String::new()
            } else {
                format!("choose from {}, or ", ids.join(", "))
            };
            let help = format!("{choice}add it: cargo coach new {}", id.0);
            return Err(Error::new(format!("there is no problem {}", id.0), help));
        }
        Problem::at(&self.dir_of(id)).map(Some)
    }

    pub fn current(&self) -> Option<Problem> {
        let problems = self.root.join("problems");
        Problem::at(self.here.ancestors().find(|dir| dir.parent() == Some(&problems))?).ok()
    }

    /// The problem that the first operand names, or else the current one.
    pub fn take_one(&self, args: &mut Args) -> Result<Problem> {
        self.take_named(args)?.or_else(|| self.current()).ok_or_else(|| {
            args.wrong(match args.operands.first() {
                Some(word) => format!("{word:?} is not an ID: put the problem's number first"),
                None => "the problem's ID is missing".into(),
            })
        })
    }

    /// The problems that the first operands name, or else the current one, or else all.
    pub fn take_several(&self, args: &mut Args) -> Result<Vec<Problem>> {
        if self.means_all(args) {
            return self.all();
        }
        let mut problems = vec![self.take_one(args)?];
        while let Some(problem) = self.take_named(args)? {
            problems.push(problem);
        }
        Ok(problems)
    }

    pub fn means_all(&self, args: &Args) -> bool {
        args.operands.is_empty() && args.tail.is_empty() && self.current().is_none()
    }
}
