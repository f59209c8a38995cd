//! Judges many sources of one problem on the same cases, as its test must.

use super::helper::build_helpers;
use super::maker::Maker;
use super::plan::Plan;
use super::submission::follow;
use super::Judgement;
use crate::base::Result;
use crate::problem::Problem;
use crate::program::{Builder, Program};

pub struct Suite<'a> {
    plan: Plan,
    maker: Maker<'a>,
}

impl<'a> Suite<'a> {
    pub fn new(problem: &'a Problem, builder: &'a Builder) -> Result<Self> {
        let plan = Plan::of(problem)?;
        build_helpers(problem, builder);
        Ok(Self { plan, maker: Maker::new(problem, builder)? })
    }

    pub fn judge(&self, program: &Program) -> Result<Judgement> {
        follow(&self.plan, &self.maker, program, false, |_, _, _| {})
    }
}
