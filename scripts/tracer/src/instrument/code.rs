//! A source as tokens whose brackets are matched.

use super::lexer::{tokens, Token};
use std::ops::Range;

pub struct Code<'a> {
    pub tokens: Vec<Token<'a>>,
    /// For each token, the index of the next one, skipping the group if the token is an
    /// opening bracket.
    pub after: Vec<usize>,
    source: &'a str,
    lines: Vec<usize>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str) -> Self {
        let tokens = tokens(source);
        let mut after: Vec<_> = (1..=tokens.len()).collect();
        let mut open = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => {
                    if let Some(start) = open.pop() {
                        after[start] = at + 1;
                    }
                }
                _ => {}
            }
        }
        let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        Self { tokens, after, source, lines: [0].into_iter().chain(breaks).collect() }
    }

    pub fn line(&self, at: usize) -> usize {
        self.lines.partition_point(|&start| start <= self.tokens[at].start)
    }

    /// The columns that these tokens take on the first token's line.
    pub fn columns(&self, tokens: Range<usize>) -> Range<usize> {
        let start = self.tokens[tokens.start].start;
        let last = self.tokens[tokens.end - 1];
        let before = self.source[self.lines[self.line(tokens.start) - 1]..start].chars().count();
        let text = &self.source[start..last.start + last.text.len()];
        before..before + text.chars().take_while(|&c| c != '\n').count()
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize, distance: usize) -> &'a str {
        self.text(at.wrapping_sub(distance))
    }

    pub fn texts(&self, range: Range<usize>) -> impl Iterator<Item = &'a str> + '_ {
        range.map(|at| self.text(at))
    }

    pub fn is(&self, at: usize, words: &[&str]) -> bool {
        words.iter().zip(at..).all(|(word, at)| self.text(at) == *word)
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.all().any(|at| self.is(at, words))
    }

    /// The index of the first token from `at` on that is in `wanted`, and outside all
    /// brackets and `<>`.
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

    /// The comma-separated parts inside the bracket at `open`, without their attributes.
    pub fn list(&self, open: usize) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut start = open + 1;
        while let Some(end) = self.seek(start, &[",", ")", "}"]) {
            while self.text(start) == "#" && start + 1 < end {
                start = self.after[start + 1];
            }
            if start < end {
                parts.push(start..end);
            }
            if self.text(end) != "," {
                break;
            }
            start = end + 1;
        }
        parts
    }

    /// The byte range inside the bracket at `open`, or `None` if the brackets are empty.
    pub fn inside(&self, open: usize) -> Option<Range<usize>> {
        let close = self.after.get(open)? - 1;
        if close <= open + 1 {
            return None;
        }
        Some(self.tokens[open + 1].start..self.tokens[close].start)
    }

    pub fn as_written(&self, range: Range<usize>) -> String {
        let mut text = String::new();
        for at in range {
            let last = self.tokens[at - 1];
            if last.start + last.text.len() < self.tokens[at].start {
                text.push(' ');
            }
            text += self.text(at);
        }
        text
    }
}
