//! What the right answer is to an input that was only run, and whether an output agrees with it.

use super::case::Origin;
use super::maker::Maker;
use crate::base::{text, Result};
use crate::problem::Problem;
use crate::program::{Builder, Start};
use crate::verdict::Fault;
use std::path::Path;
use std::time::Duration;

/// Nobody asked for the answer, so nobody should wait long for it.
const TIME: Duration = Duration::from_secs(2);

pub struct Opinion {
    pub(crate) answer: Start,
    /// `None` if the output would be accepted.
    pub(crate) fault: Option<Fault>,
}

impl Opinion {
    /// `None` if there is no answer to be had. The reference may well refuse an input that the
    /// task does not allow, so its failing is no error here. `case` is the input's, if it has one.
    pub fn on(
        output: &Start,
        input: &Path,
        case: Option<&Origin>,
        problem: &Problem,
        builder: &Builder,
    ) -> Option<Self> {
        if output.is_cut {
            return None;
        }
        Self::ask(output, input, case, problem, builder).ok()?
    }

    fn ask(
        output: &Start,
        input: &Path,
        case: Option<&Origin>,
        problem: &Problem,
        builder: &Builder,
    ) -> Result<Option<Self>> {
        let mut maker = Maker::new(problem, builder)?;
        maker.hurry(TIME);
        let case = match case {
            Some(origin) => maker.case(origin.clone())?,
            None => maker.typed_case(input)?,
        };
        let Some(answer) = &case.answer else { return Ok(None) };
        let file = builder.cache.written(|to| text::write(&mut &output.bytes[..], to))?;
        let fault = maker.judge.check(&case, &file.path)?;
        Ok(Some(Self { answer: Start::of_file(&answer.path)?, fault }))
    }
}
