//! A source as tokens whose brackets are matched.

use super::lexer::{tokens, Token};
use std::ops::Range;

pub struct Code<'a> {
    pub tokens: Vec<Token<'a>>,
    /// For each token, the index after it, or after the group that it opens.
    pub after: Vec<usize>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str) -> Self {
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

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize, distance: usize) -> &'a str {
        self.text(at.wrapping_sub(distance))
    }

    /// The first of `wanted` from `at` on that is inside no brackets, `<>` included.
    pub fn seek(&self, mut at: usize, wanted: &[&str]) -> Option<usize> {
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

    pub fn texts(&self, range: Range<usize>) -> impl Iterator<Item = &'a str> + '_ {
        range.map(|at| self.text(at))
    }

    /// These tokens as they were written, but on one line and with no comments.
    pub fn spelt(&self, range: Range<usize>) -> String {
        let spell = |at: usize| {
            let (last, token) = (self.tokens[at - 1], self.tokens[at]);
            [if last.start + last.text.len() < token.start { " " } else { "" }, token.text]
        };
        range.flat_map(spell).collect()
    }
}
