//! Reads the numbers under `package.metadata`, in any of the ways that TOML can spell them.

use crate::base::show::shown;
use crate::base::{text, Error, Result};
use std::mem::take;
use std::path::PathBuf;

pub struct Manifest {
    path: PathBuf,
    /// Each value's whole dotted key, its line, and its text.
    values: Vec<(String, usize, String)>,
}

impl Manifest {
    pub fn read(path: PathBuf) -> Result<Self> {
        let text = text::read(&path)?;
        let bare = |word: &mut String| take(word).replace(['"', '\''], "");
        // The table of the last header, then each array or inline table that is open.
        let (mut tables, mut values) = (vec![String::new()], Vec::new());
        let (mut rest, mut line, mut word, mut key) = (&*text, 1, String::new(), None);
        while !rest.is_empty() {
            let token;
            (token, rest) = rest.split_at(token_length(rest));
            let table = &tables[tables.len() - 1];
            match token {
                "=" => key = Some(table.clone() + &bare(&mut word)),
                "[" | "{" if key.is_some() || tables.len() > 1 => {
                    tables.push(key.take().unwrap_or_default() + ".");
                }
                "]" if tables.len() == 1 && !word.is_empty() => tables[0] = bare(&mut word) + ".",
                "," | "\n" | "]" | "}" => {
                    let value = take(&mut word);
                    values.extend(key.take().map(|key| (key, line, value)));
                    if tables.len() > 1 && "]}".contains(token) {
                        tables.pop();
                    }
                }
                _ if token.starts_with(['[', '#', ' ', '\t']) => {}
                _ => word += token,
            }
            line += token.matches('\n').count();
        }
        Ok(Self { path, values })
    }

    pub fn number(&self, key: &str, example: u64, max: u64) -> Result<Option<u64>> {
        let whole = format!("package.metadata.{key}");
        let Some((_, line, value)) = self.values.iter().find(|value| value.0 == whole) else {
            return Ok(None);
        };
        let number = value.replace('_', "").parse().ok().filter(|n| (1..=max).contains(n));
        number.map(Some).ok_or_else(|| {
            let cause =
                format!(":{line}: {key} must be a whole number from 1 to {max}, not `{value}`");
            self.error(cause, key, example)
        })
    }

    pub fn required(&self, key: &str, example: u64, max: u64) -> Result<u64> {
        self.number(key, example, max)?
            .ok_or_else(|| self.error(format!(" has no {key}"), key, example))
    }

    fn error(&self, cause: String, key: &str, example: u64) -> Error {
        let help = format!("write `{key} = {example}` under [package.metadata]");
        Error::new(shown(&self.path) + &cause, help)
    }
}

/// A comment, a string, or one character.
fn token_length(text: &str) -> usize {
    let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|&q| text.starts_with(q))
    else {
        let comment = text.starts_with('#').then(|| text.find('\n')).flatten();
        return comment.unwrap_or(text.chars().next().map_or(0, char::len_utf8));
    };
    let (bytes, mut at) = (text.as_bytes(), quote.len());
    while at < bytes.len() && !bytes[at..].starts_with(quote.as_bytes()) {
        at += if bytes[at] == b'\\' && bytes[0] == b'"' { 2 } else { 1 };
    }
    // A long string may end in quotes of its own.
    let closing = bytes.iter().skip(at).take_while(|&&byte| byte == bytes[0]).count();
    text.len().min(at + closing)
}
