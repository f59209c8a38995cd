//! Reads the keys and values of a TOML file, in any of the ways that TOML can spell them.

use std::mem::take;

pub struct KeyValue {
    /// The whole dotted key, as in `package.metadata.step`.
    pub key: String,
    pub line: usize,
    pub text: String,
}

pub fn values(mut text: &str) -> Vec<KeyValue> {
    let unquoted = |word: String| word.replace(['"', '\''], "");
    let mut values = Vec::new();
    // The key prefixes in force: the last `[header]`, and then each open array or inline table.
    let mut tables = vec![String::new()];
    let mut line = 1;
    // `word` collects the key or value being read. `key` holds a key until its value is complete.
    let mut word = String::new();
    let mut key = None;
    while !text.is_empty() {
        let (token, rest) = text.split_at(token_length(text));
        let is_nested = tables.len() > 1;
        match token {
            "=" => key = Some(tables[tables.len() - 1].clone() + &unquoted(take(&mut word))),
            "[" | "{" if key.is_some() || is_nested => {
                tables.push(key.take().unwrap_or_default() + ".");
            }
            "]" if !is_nested && !word.is_empty() => tables[0] = unquoted(take(&mut word)) + ".",
            "," | "\n" | "]" | "}" => {
                let text = take(&mut word);
                if let Some(key) = key.take() {
                    values.push(KeyValue { key, line, text });
                }
                if is_nested && "]}".contains(token) {
                    tables.pop();
                }
            }
            _ if token.starts_with(['[', '#', ' ', '\t']) => {}
            _ => word += token,
        }
        line += token.matches('\n').count();
        text = rest;
    }
    values
}

fn token_length(text: &str) -> usize {
    if text.starts_with('#') {
        return text.find('\n').unwrap_or(text.len());
    }
    let quotes = ["\"\"\"", "'''", "\"", "'"];
    let Some(quote) = quotes.into_iter().find(|&quote| text.starts_with(quote)) else {
        return text.chars().next().map_or(0, char::len_utf8);
    };
    let bytes = text.as_bytes();
    let mut at = quote.len();
    while at < bytes.len() && !bytes[at..].starts_with(quote.as_bytes()) {
        at += if bytes[at] == b'\\' && bytes[0] == b'"' { 2 } else { 1 };
    }
    // A triple-quoted string may end in extra quotes, which belong to it.
    let closing = bytes.iter().skip(at).take_while(|&&byte| byte == bytes[0]).count();
    text.len().min(at + closing)
}
