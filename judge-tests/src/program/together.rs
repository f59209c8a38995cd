//! Compiles many sources as the modules of one program, in about the time of one alone.
//! It is not optimised, so it can show what they print, but not how fast they are.

use super::{Build, Builder, Bundle, Compiled, Program};
use crate::base::{Key, Result};
use crate::problem::Limits;

/// Chooses the module. It is a variable, because a source may look at its arguments.
const VARIABLE: &str = "COACH_MODULE";

impl Builder {
    /// A program for each source, or `None` if they do not compile together.
    pub fn compile_together(
        &self,
        bundles: &[&Bundle],
        limits: Limits,
    ) -> Result<Option<Vec<Program<'_>>>> {
        let Some(first) = bundles.first() else { return Ok(Some(Vec::new())) };
        let all = Bundle { path: first.path.clone(), text: joined(bundles) };
        let Compiled::Ready(program) = self.compile(all, Build::unoptimised(false), limits)? else {
            return Ok(None);
        };
        let one = |index: usize| {
            let mut one = program.clone();
            one.variables.push((VARIABLE, index.to_string().into()));
            one.key = Key::of((program.key, index));
            one.traces_panics = false;
            one
        };
        Ok(Some((0..bundles.len()).map(one).collect()))
    }
}

fn joined(bundles: &[&Bundle]) -> String {
    let mut text = String::new();
    let mut entries = String::new();
    for (index, bundle) in bundles.iter().enumerate() {
        text += &format!("mod m{index} {{\n{}\n{ENTRY}}}\n", bundle.text);
        entries += &format!("m{index}::coach_main, ");
    }
    text + &format!(
        "fn main() -> std::process::ExitCode {{\n\
         [{entries}][std::env::var({VARIABLE:?}).unwrap().parse::<usize>().unwrap()]()\n}}\n"
    )
}

const ENTRY: &str = "pub fn coach_main() -> ::std::process::ExitCode {
    ::std::process::Termination::report(main())
}
";
