//! Reads a problem's `Cargo.toml`. Each key under `package.metadata` has an accessor here, and a
//! row in `LIMIT_KEYS` or `OTHER_KEYS`.

use super::toml::{values, KeyValue};
use super::{files, Edition, Limits, LARGEST_SIZE};
use crate::base::show::{escaped, shown};
use crate::base::{text, Bytes, Error, Result};
use crate::language::Extra;
use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

/// The keys that may also start with a language's name, as in `java-time-limit-ms`.
const LIMIT_KEYS: [&str; 2] = ["time-limit-ms", "memory-limit-mb"];
const OTHER_KEYS: [&str; 7] = [
    "extra-time",
    "extra-memory",
    "extra-limits",
    "special-judge",
    "reference-size",
    "step",
    "shipped",
];

const EDITION: &str = "package.edition";
const INHERITED_EDITION: &str = "package.edition.workspace";
const TEST_LINES: &str = "[[test]]\nname = \"judge\"\npath = \"../../judge-tests/suite.rs\"";
/// Unlike a second `[dev-dependencies]`, this header is valid beside one that is there already.
const HARNESS_LINES: &str = "[dev-dependencies.judge-tests]\npath = \"../../judge-tests\"";

pub struct Manifest {
    path: PathBuf,
    values: Vec<KeyValue>,
}

impl Manifest {
    pub fn read(path: PathBuf) -> Result<Self> {
        let values = values(&text::read(&path)?);
        Ok(Self { path, values })
    }

    pub fn limits(&self) -> Result<Limits> {
        let millis = self.required("time-limit-ms", 1000, Limits::MAX_SECONDS * 1000)?;
        let memory = Bytes::mb(self.required("memory-limit-mb", 256, Limits::MAX_MB)?);
        Ok(Limits { time: Duration::from_millis(millis), memory })
    }

    /// The limits of a slower language.
    /// A limit that the manifest states for that language is final.
    pub fn limits_with(&self, extra: Extra) -> Result<Limits> {
        let mut limits = self.limits()?;
        let extended = limits.with_extra(extra);
        let gives_both = self.switch("extra-limits")?.unwrap_or(true);
        if self.switch("extra-time")?.unwrap_or(gives_both) {
            limits.time = extended.time;
        }
        if self.switch("extra-memory")?.unwrap_or(gives_both) {
            limits.memory = extended.memory;
        }
        let own = |key, example, max| self.number(&[extra.key, key].concat(), example, max);
        let time = own("time-limit-ms", 3000, Limits::MAX_SECONDS * 1000)?;
        let memory = own("memory-limit-mb", 512, Limits::MAX_MB)?;
        Ok(Limits {
            time: time.map_or(limits.time, Duration::from_millis),
            memory: memory.map_or(limits.memory, Bytes::mb),
        })
    }

    pub(crate) fn has_special_judge(&self) -> Result<bool> {
        Ok(self.switch("special-judge")?.unwrap_or(false))
    }

    pub(crate) fn reference_size(&self) -> Result<u8> {
        let size = self.number("reference-size", 12, LARGEST_SIZE.into())?;
        Ok(size.map_or(LARGEST_SIZE, |size| size as u8))
    }

    pub(super) fn step(&self) -> Result<Option<u64>> {
        self.number("step", 7, 1_000_000)
    }

    pub fn is_shipped(&self) -> bool {
        self.find("shipped").is_some_and(|value| value.text == "true")
    }

    pub fn edition(&self) -> Result<Edition> {
        if self.find_dotted(INHERITED_EDITION).is_none() {
            return Ok(self.edition_at(EDITION)?.unwrap_or_default());
        }
        let root = self.path.ancestors().nth(3).unwrap_or(&self.path);
        let workspace = Self::read(root.join("Cargo.toml"))?;
        workspace.edition_at("workspace.package.edition")?.ok_or_else(|| {
            let place = self.place(INHERITED_EDITION);
            let cause = format!("{place}: the workspace has no edition to inherit");
            Error::new(cause, "write `edition = \"2021\"` in place of that line")
        })
    }

    fn edition_at(&self, key: &str) -> Result<Option<Edition>> {
        let Some(KeyValue { text, .. }) = self.find_dotted(key) else { return Ok(None) };
        Edition::parse(text.trim_matches(['"', '\''])).map(Some).ok_or_else(|| {
            let cause = format!("{}: the edition {text} cannot be judged", self.place(key));
            Error::new(cause, format!("change it to {}", Edition::CHOICES))
        })
    }

    /// Tells the user how to change the edition.
    /// `rust-version` must change too, to `rust`, or Cargo refuses the manifest.
    pub(crate) fn how_to_choose(&self, edition: Edition, rust: &str) -> String {
        let place = self.place(self.find_dotted(EDITION).map_or(INHERITED_EDITION, |_| EDITION));
        format!(
            "write these under [package], in place of the old lines at {place}\n        \
             edition = \"{edition}\"\n        rust-version = \"{rust}\""
        )
    }

    /// Fails if this is a package for which `cargo test` would not judge the solution.
    pub fn check_is_tested(&self) -> Result<()> {
        let is_suite =
            |value: &KeyValue| value.key == "test.path" && value.text.contains("suite.rs");
        // A test of the user's own may call the harness in place of the shared one.
        let own_tests = files::list(&self.path.with_file_name("tests"))?;
        let calls_harness =
            |file: &PathBuf| text::read(file).is_ok_and(|test| test.contains("test_problem"));
        let is_tested = self.values.iter().any(is_suite) || own_tests.iter().any(calls_harness);
        if is_tested || self.find_dotted("package.name").is_none() {
            return Ok(());
        }
        let mut lines = TEST_LINES.to_string();
        if !self.values.iter().any(|value| value.key.starts_with("dev-dependencies.judge-tests")) {
            lines += &format!("\n\n{HARNESS_LINES}");
        }
        let path = shown(&self.path);
        let cause = format!("`cargo test` does not judge this problem: {path} lacks its [[test]]");
        Err(Error::new(cause, format!("add these lines at the end of that file\n\n{lines}\n")))
    }

    /// The file and line of `test = false` under `[[bin]]`, which keeps Cargo from running the
    /// solution's own tests.
    pub(crate) fn place_of_test_switch(&self) -> Option<String> {
        let switch = self.find_dotted("bin.test").filter(|value| value.text == "false")?;
        Some(self.place(&switch.key))
    }

    /// The manifest's path, and the line of this key if it has one.
    fn place(&self, dotted_key: &str) -> String {
        let line = self.find_dotted(dotted_key).map(|value| format!(":{}", value.line));
        shown(&self.path) + &line.unwrap_or_default()
    }

    fn find(&self, key: &str) -> Option<&KeyValue> {
        self.find_dotted(&format!("package.metadata.{key}"))
    }

    fn find_dotted(&self, key: &str) -> Option<&KeyValue> {
        self.values.iter().find(|value| value.key == key)
    }

    /// A note for each unknown key. Tables inside `package.metadata` are left to other tools.
    pub fn unknown_keys(&self) -> String {
        let mut notes = String::new();
        for KeyValue { key, line, .. } in &self.values {
            let Some(key) = key.strip_prefix("package.metadata.") else { continue };
            let limit = Extra::all().find_map(|extra| key.strip_prefix(extra.key)).unwrap_or(key);
            let is_known = LIMIT_KEYS.contains(&limit) || OTHER_KEYS.contains(&key);
            if !key.contains('.') && !is_known {
                let (path, key) = (shown(&self.path), escaped(key.as_bytes()));
                notes += &format!("note: {path}:{line}: the key `{key}` is unknown, and ignored\n");
            }
        }
        notes
    }

    fn switch(&self, key: &str) -> Result<Option<bool>> {
        let Some(KeyValue { line, text, .. }) = self.find(key) else { return Ok(None) };
        let cause = format!(":{line}: {key} must be true or false, without quotes, not `{text}`");
        text.parse().map(Some).map_err(|_| self.error(cause, key, false))
    }

    fn number(&self, key: &str, example: u64, max: u64) -> Result<Option<u64>> {
        let Some(KeyValue { line, text, .. }) = self.find(key) else { return Ok(None) };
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

    fn required(&self, key: &str, example: u64, max: u64) -> Result<u64> {
        self.number(key, example, max)?
            .ok_or_else(|| self.error(format!(" has no {key}"), key, example))
    }

    fn error(&self, cause: String, key: &str, example: impl Display) -> Error {
        let help = format!("write `{key} = {example}` under [package.metadata]");
        Error::new(shown(&self.path) + &cause, help)
    }
}
