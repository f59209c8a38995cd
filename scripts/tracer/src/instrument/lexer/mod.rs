//! Cuts Rust source into tokens: just enough to tell code from comments and literals.

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

/// Splits a source into words, literals, `::`, `->` and single characters. It never fails.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let tokens = tokens_from(source, 0);
    // A first line like `#!/usr/bin/env rust` is not code, but `#![allow(..)]` is.
    if source.starts_with("#!") && tokens.get(2).is_none_or(|token| token.text != "[") {
        return tokens_from(source, source.find('\n').unwrap_or(source.len()));
    }
    tokens
}

fn tokens_from(source: &str, mut start: usize) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            block_comment(rest)
        } else if is_space(first) {
            first.len_utf8()
        } else {
            let length = token(rest, first);
            tokens.push(Token { text: &rest[..length], start });
            length
        };
        start += length;
    }
    tokens
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| is_in_word(c) && !c.is_ascii_digit())
        && !text.contains('"')
        && text != "_"
}

fn token(text: &str, first: char) -> usize {
    match first {
        '"' => quoted(text, b'"'),
        // 'a' and '\n' are characters, but 'a is a lifetime.
        '\'' if text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'') => {
            quoted(text, b'\'')
        }
        '\'' => 1 + word(&text[1..]),
        _ if text.starts_with("::") || text.starts_with("->") => 2,
        _ => match &text[..word(text)] {
            "" => first.len_utf8(),
            prefix @ ("r" | "br" | "cr") => prefix.len() + raw(&text[prefix.len()..]),
            word => word.len(),
        },
    }
}

fn word(text: &str) -> usize {
    text.find(|c| !is_in_word(c)).unwrap_or(text.len())
}

/// Outside literals and comments, only a name can hold what is not ASCII, such as an accent.
fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || is_space(c))
}

/// Whether Rust takes a character for white space, as it does the two marks of writing direction.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}')
}

fn quoted(text: &str, quote: u8) -> usize {
    let mut at = 1;
    while let Some(&byte) = text.as_bytes().get(at) {
        if byte == quote {
            return at + 1;
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    text.len()
}

/// After an `r`, the length of the rest of `r#"text"#` or `r#name`, or else 0.
fn raw(text: &str) -> usize {
    let hashes = text.bytes().take_while(|&byte| byte == b'#').count();
    match text[hashes..].strip_prefix('"') {
        Some(body) => {
            let end = format!("\"{}", &text[..hashes]);
            body.find(&end).map_or(text.len(), |length| length + 2 * end.len())
        }
        None if hashes == 1 => 1 + word(&text[1..]),
        None => 0,
    }
}

fn block_comment(text: &str) -> usize {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 && at < text.len() {
        (depth, at) = match &text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

#[cfg(test)]
mod tests;
