//! Finds the functions in a source, their parameters, and the calls between them.

use super::lexer::{is_name, tokens, Token};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub struct Function {
    pub name: String,
    /// The names that its parameters bind, without `self`.
    pub parameters: Vec<String>,
    pub is_const: bool,
    /// The byte offset at which a first statement can go.
    pub entry: usize,
    has_self: bool,
    /// Indices of tokens.
    body: Range<usize>,
}

/// Who calls whom, as indices into the list of functions.
pub type Calls = BTreeSet<(usize, usize)>;

/// The calls are only those that the text makes certain. `left.depth()` may or may not be our
/// `depth`: that takes types to tell, so it is left for a run to show.
pub fn find(source: &str) -> (Vec<Function>, Calls) {
    let code = Code::new(source);
    let functions: Vec<_> = (0..code.tokens.len()).filter_map(|at| code.function(at)).collect();
    let mut by_name = BTreeMap::new();
    for (index, function) in functions.iter().enumerate() {
        by_name.entry(&*function.name).and_modify(|only| *only = None).or_insert(Some(index));
    }

    let (mut calls, mut inside, mut next) = (Calls::new(), Vec::new(), 0);
    for at in 0..code.tokens.len() {
        if functions.get(next).is_some_and(|function| function.body.start <= at) {
            inside.push(next);
            next += 1;
        }
        while inside.last().is_some_and(|&function| functions[function].body.end <= at) {
            inside.pop();
        }
        if let (Some(&caller), Some(&Some(callee))) = (inside.last(), by_name.get(code.text(at))) {
            if code.is_call(at, &functions[callee]) {
                calls.insert((caller, callee));
            }
        }
    }
    (functions, calls)
}

/// The functions from which some chain of calls leads back to themselves.
pub fn recursive(calls: &Calls) -> BTreeSet<usize> {
    let returns_to = |&start: &usize| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(caller) = pending.pop() {
            let callees = calls.range((caller, 0)..(caller + 1, 0)).map(|&(_, callee)| callee);
            pending.extend(callees.filter(|&callee| seen.insert(callee)));
        }
        seen.contains(&start)
    };
    let callers: BTreeSet<_> = calls.iter().map(|&(caller, _)| caller).collect();
    callers.into_iter().filter(returns_to).collect()
}

struct Code<'a> {
    tokens: Vec<Token<'a>>,
    /// For each token, the index after it, or after the group that it opens.
    after: Vec<usize>,
}

impl<'a> Code<'a> {
    fn new(source: &'a str) -> Self {
        let tokens = tokens(source);
        let (mut after, mut open): (Vec<_>, _) = ((1..=tokens.len()).collect(), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|start| after[start] = at + 1),
                _ => {}
            }
        }
        Self { tokens, after }
    }

    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn before(&self, at: usize, distance: usize) -> &'a str {
        self.text(at.wrapping_sub(distance))
    }

    /// The first of `wanted` from `at` on that is inside no brackets, `<>` included.
    fn seek(&self, mut at: usize, wanted: &[&str]) -> Option<usize> {
        let mut angles = 0;
        loop {
            match self.tokens.get(at)?.text {
                text if angles == 0 && wanted.contains(&text) => return Some(at),
                ")" | "]" | "}" | ";" => return None,
                "<" => angles += 1,
                ">" => angles -= 1,
                _ => {}
            }
            at = self.after[at];
        }
    }

    /// The function whose `fn` is at this token, if it has a body.
    fn function(&self, at: usize) -> Option<Function> {
        if self.text(at) != "fn" || !is_name(self.text(at + 1)) {
            return None;
        }
        let open = self.seek(at + 2, &["("])?;
        let brace = self.seek(open, &["{"])?;
        let mut first = brace + 1;
        while [first, first + 1].map(|at| self.text(at)) == ["#", "!"] {
            first = *self.after.get(first + 2)?;
        }
        let mut parameters = self.parameters(open);
        let has_self = parameters.iter().any(|name| name == "self");
        parameters.retain(|name| name != "self");
        let is_qualifier = |text: &&str| ["unsafe", "extern"].contains(text) || text.ends_with('"');
        Some(Function {
            name: self.text(at + 1).into(),
            parameters,
            is_const: (1..).map(|back| self.before(at, back)).find(|t| !is_qualifier(t))?
                == "const",
            entry: self.tokens.get(first)?.start,
            has_self,
            body: brace..self.after[brace],
        })
    }

    /// The names before each `:`, so that `mut n` and `(row, col)` work too.
    fn parameters(&self, open: usize) -> Vec<String> {
        let (mut names, mut start) = (Vec::new(), open + 1);
        while let Some(end) = self.seek(start, &[",", ")"]) {
            while self.text(start) == "#" && start + 1 < end {
                start = self.after[start + 1];
            }
            let colon = self.seek(start, &[":", ",", ")"]).unwrap_or(end);
            let binds = |&at: &usize| {
                let is_path = ["(", "{", "::", ":"].contains(&self.text(at + 1)) && at + 1 < colon;
                is_name(self.text(at)) && !["mut", "ref"].contains(&self.text(at)) && !is_path
            };
            let bound = (start..colon).filter(binds).filter(|&at| self.before(at, 1) != "$");
            names.extend(bound.map(|at| self.text(at).into()));
            if self.text(end) == ")" {
                break;
            }
            start = end + 1;
        }
        names
    }

    fn is_call(&self, at: usize, callee: &Function) -> bool {
        let has_arguments =
            self.text(at + 1) == "(" || [self.text(at + 1), self.text(at + 2)] == ["::", "<"];
        has_arguments
            && match [self.before(at, 2), self.before(at, 1)] {
                ["Self", "::"] => true,
                ["self", "."] => callee.has_self,
                [_, "." | "::" | "fn"] => false,
                _ => !callee.has_self,
            }
    }
}
