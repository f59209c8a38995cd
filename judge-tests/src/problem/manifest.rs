//! Reads the values under `package.metadata`, in any of the ways that TOML can spell them.

use crate::base::show::{escaped, shown};
use crate::base::{text, Error, Result};
use crate::language::Extra;
use std::fmt::Display;
use std::mem::take;
use std::path::PathBuf;

const KEYS: [&str; 9] = [
    "time-limit-ms",
    "memory-limit-mb",
    "extra-time",
    "extra-memory",
    "extra-limits",
    "special-judge",
    "reference-size",
    "step",
    "shipped",
];

pub struct Manifest {
    path: PathBuf,
    values: Vec<Value>,
}

struct Value {
    /// The whole dotted key, as in `package.metadata.step`.
    key: String,
    line: usize,
    text: String,
}

impl Manifest {
    pub fn read(path: PathBuf) -> Result<Self> {
        let values = values(&text::read(&path)?);
        Ok(Self { path, values })
    }

    fn find(&self, key: &str) -> Option<&Value> {
        let whole = format!("package.metadata.{key}");
        self.values.iter().find(|value| value.key == whole)
    }

    /// A table inside `package.metadata` is another tool's.
    pub fn unknown_keys(&self) -> String {
        let mut notes = String::new();
        for Value { key, line, .. } in &self.values {
            let Some(key) = key.strip_prefix("package.metadata.") else { continue };
            let limit = Extra::all().find_map(|extra| key.strip_prefix(extra.key));
            let is_known = KEYS.contains(&key) || limit.is_some_and(|key| KEYS[..2].contains(&key));
            if !key.contains('.') && !is_known {
                let (path, key) = (shown(&self.path), escaped(key.as_bytes()));
                notes += &format!("note: {path}:{line}: the key `{key}` is unknown, and ignored\n");
            }
        }
        notes
    }

    pub fn is_true(&self, key: &str) -> bool {
        self.find(key).is_some_and(|value| value.text == "true")
    }

    pub fn switch(&self, key: &str) -> Result<Option<bool>> {
        let Some(Value { line, text, .. }) = self.find(key) else { return Ok(None) };
        let cause = format!(":{line}: {key} must be true or false, without quotes, not `{text}`");
        text.parse().map(Some).map_err(|_| self.error(cause, key, false))
    }

    pub fn number(&self, key: &str, example: u64, max: u64) -> Result<Option<u64>> {
        let Some(Value { line, text, .. }) = self.find(key) else { return Ok(None) };
        match text.replace('_', "").parse() {
            Ok(number) if (1..=max).contains(&number) => Ok(Some(number)),
            _ => {
                let mut rule = format!("{key} must be a whole number from 1 to {max}");
                if text.starts_with(['"', '\'']) {
                    rule += ", without quotes";
                }
                Err(self.error(format!(":{line}: {rule}, not `{text}`"), key, example))
            }
        }
    }

    pub fn required(&self, key: &str, example: u64, max: u64) -> Result<u64> {
        self.number(key, example, max)?
            .ok_or_else(|| self.error(format!(" has no {key}"), key, example))
    }

    fn error(&self, cause: String, key: &str, example: impl Display) -> Error {
        let help = format!("write `{key} = {example}` under [package.metadata]");
        Error::new(shown(&self.path) + &cause, help)
    }
}

fn values(mut text: &str) -> Vec<Value> {
    let unquoted = |word: String| word.replace(['"', '\''], "");
    let mut values = Vec::new();
    // The table of the last header, then each array or inline table that is open.
    let mut tables = vec![String::new()];
    let mut line = 1;
    // The key or value that is being read, and the key that waits for a value.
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
                    values.push(Value { key, line, text });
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

/// A comment, a string, or one character.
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
    // A long string may end in quotes of its own.
    let closing = bytes.iter().skip(at).take_while(|&&byte| byte == bytes[0]).count();
    text.len().min(at + closing)
}
