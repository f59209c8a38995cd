//! Reads the log that `runtime/` wrote from inside the traced program.

use super::functions::Function;
use super::graph::Calls;
use std::fmt;

#[derive(Default)]
pub struct Log {
    pub calls: usize,
    pub deepest: usize,
    /// If not, the program went on after the log was last saved.
    pub is_exact: bool,
    pub repeats: usize,
    pub are_all_repeats: bool,
    /// Who was seen to call whom.
    pub edges: Calls,
    /// The calls nearest the top, in the order in which they began.
    pub tree: Vec<Node>,
    /// The outermost of the calls that were open at the end, and how many were open in all.
    pub open: Vec<Call>,
    pub depth: usize,
    /// The lines about grids and lists, which only the page reads.
    pub pictures: Vec<String>,
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call {
    pub function: usize,
    pub name: String,
    /// Names and values of the arguments that can be shown.
    pub arguments: Vec<(String, String)>,
    /// Whether those are all that the call depends on.
    pub is_whole: bool,
}

pub struct Node {
    pub call: Call,
    pub depth: usize,
    /// When it began, and when it returned or else 0. The time counts calls and returns.
    pub times: [usize; 2],
    /// How many calls it led to.
    pub below: usize,
    pub is_repeat: bool,
    pub result: String,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arguments: Vec<_> =
            self.arguments.iter().map(|(name, v)| format!("{name}={v}")).collect();
        write!(f, "{}({})", self.name, arguments.join(", "))
    }
}

impl Log {
    pub fn parse(text: &str, functions: &[Function]) -> Option<Self> {
        let mut log = Self::default();
        for line in text.lines() {
            let fields: Vec<_> = line.split('\t').collect();
            let number = |at: usize| fields.get(at)?.parse::<usize>().ok();
            let call = |from: usize| {
                let Function { name, parameters, .. } = functions.get(number(1)?)?;
                let all = parameters.iter().zip(fields.get(from..)?).filter(|(_, v)| !v.is_empty());
                let arguments = all.map(|(p, value)| (p.name.clone(), value.to_string())).collect();
                Some(Call { function: number(1)?, name: name.clone(), arguments, is_whole: false })
            };
            match fields[0] {
                "total" => {
                    (log.calls, log.deepest, log.repeats) = (number(1)?, number(2)?, number(4)?);
                    (log.is_exact, log.are_all_repeats) = (number(3)? == 1, number(5)? == 1);
                }
                "depth" => log.depth = number(1)?,
                "edge" => log.edges.extend([(number(1)?, number(2)?)]),
                "open" => log.open.push(Call { is_whole: number(2)? == 1, ..call(3)? }),
                "call" => log.tree.push(Node {
                    call: call(8)?,
                    depth: number(2)?,
                    times: [number(3)?, number(4)?],
                    below: number(5)?,
                    is_repeat: number(6)? == 1,
                    result: if fields[7] == "Ok(())" { "" } else { fields[7] }.into(),
                }),
                _ => log.pictures.push(line.into()),
            }
        }
        log.tree.sort_by_key(|node| node.times[0]);
        Some(log)
    }
}
