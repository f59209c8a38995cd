//! Cuts Rust source into tokens: just enough to tell code from comments and literals.

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its byte offset in the source.
    pub start: usize,
}

/// Words, literals, `::`, `->` and single characters. Any text gives some tokens.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            block_comment(rest)
        } else if first.is_whitespace() {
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
    text.starts_with(|c: char| c.is_alphabetic() || c == '_') && !text.contains('"') && text != "_"
}

/// The length of the token at the start of `text`.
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
    text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())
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

/// What belongs to an `r` before it: the rest of `r#"text"#` or of `r#name`, or nothing.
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

/// Block comments nest.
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
