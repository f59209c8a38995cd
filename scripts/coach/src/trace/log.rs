//! Reads the log that `runtime.rs` wrote from inside the traced program.

use super::functions::{Calls, Function};
use std::fmt;

#[derive(Default)]
pub struct Log<'a> {
    pub calls: usize,
    pub deepest: usize,
    /// Who was seen to call whom.
    pub edges: Calls,
    /// The calls to draw, in the order in which they began.
    pub tree: Vec<Call<'a>>,
    /// The outermost of the calls that were open at the end, and how many were open in all.
    pub open: Vec<Call<'a>>,
    pub depth: usize,
}

pub struct Call<'a> {
    pub function: usize,
    pub name: &'a str,
    /// Names and values of the arguments that can be shown.
    pub arguments: Vec<(&'a str, String)>,
    pub depth: usize,
    /// How many of the calls that it made are not in the tree.
    pub omitted: usize,
}

impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arguments: Vec<_> =
            self.arguments.iter().map(|(name, v)| format!("{name}={v}")).collect();
        write!(f, "{}({})", self.name, arguments.join(", "))
    }
}

impl<'a> Log<'a> {
    pub fn parse(text: &str, functions: &'a [Function]) -> Option<Self> {
        let mut log = Self::default();
        for line in text.lines() {
            let mut fields = line.split('\t');
            let kind = fields.next()?;
            let mut number = || fields.next()?.parse::<usize>().ok();
            match kind {
                "total" => (log.calls, log.deepest) = (number()?, number()?),
                "depth" => log.depth = number()?,
                "edge" => log.edges.extend([(number()?, number()?)]),
                _ => {
                    let (function, depth, omitted) = (number()?, number()?, number()?);
                    let Function { name, parameters, .. } = functions.get(function)?;
                    let all = parameters.iter().map(String::as_str).zip(fields.map(String::from));
                    let arguments = all.filter(|(_, value)| !value.is_empty()).collect();
                    let list = if kind == "tree" { &mut log.tree } else { &mut log.open };
                    list.push(Call { function, name, arguments, depth, omitted });
                }
            }
        }
        Some(log)
    }
}
