//! Sorts the words of a call into flags, values and operands.

use crate::status::Status;
use judge_tests::base::show::{quoted, shown};
use judge_tests::base::{Error, Result};
use judge_tests::problem::Id;
use std::ffi::OsString;
use std::path::Path;

pub struct Command {
    pub name: &'static str,
    pub operands: &'static str,
    /// The command's help text. Its first line is the summary in the list of commands.
    pub about: &'static str,
    pub flags: &'static [Flag],
    pub run: fn(Args) -> Result<Status>,
}

pub struct Flag {
    pub name: &'static str,
    /// The name of the flag's value in the usage, such as `SECONDS`. It is empty for a switch.
    pub value: &'static str,
    pub about: &'static str,
}

impl Flag {
    fn usage(&self) -> String {
        format!("{} {}", self.name, self.value).trim_end().into()
    }
}

impl Command {
    pub fn summary(&self) -> &str {
        self.about.lines().next().unwrap_or_default()
    }

    fn usage(&self) -> String {
        let mut usage = format!("usage: cargo coach {} {}", self.name, self.operands);
        usage.truncate(usage.trim_end().len());
        for flag in self.flags {
            usage += &format!(" [{}]", flag.usage());
        }
        usage
    }

    pub fn help(&self) -> String {
        let mut help = format!("{}\n\n{}\n\n", self.usage(), self.about);
        for flag in self.flags {
            help += &format!("  {:<22} {}\n", flag.usage(), flag.about);
        }
        help += &format!("  {:<22} show this text\n\nID is 2447 or p2447.", "--help");
        if self.operands.starts_with("[ID") {
            help += " Inside a problem's folder it can be left out.";
        }
        help + "\n"
    }
}

#[derive(Clone)]
pub struct Args {
    command: &'static Command,
    pub operands: Vec<OsString>,
    flags: Vec<(&'static str, String)>,
    pub tail: Vec<OsString>,
}

impl Args {
    /// Parses a command's words. `None` means that `--help` was given.
    pub fn parse(
        command: &'static Command,
        mut words: impl Iterator<Item = OsString>,
    ) -> Result<Option<Self>> {
        let mut args = Self { command, operands: vec![], flags: vec![], tail: vec![] };
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--help" || text == "-h" {
                return Ok(None);
            }
            if !text.starts_with('-') || text.parse::<f64>().is_ok() {
                args.operands.push(word);
                continue;
            }
            let (name, attached) = match text.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (&*text, None),
            };
            let Some(flag) = command.flags.iter().find(|flag| flag.name == name) else {
                return Err(args.wrong(format!("{} has no flag {name}", command.name)));
            };
            let value = match attached {
                Some(_) if flag.value.is_empty() || name == "--" => {
                    return Err(args.wrong(format!("{name} takes no value after =")))
                }
                Some(value) => Some(value.into()),
                None if flag.value.is_empty() => Some(String::new()),
                None if name == "--" => {
                    args.tail.extend(&mut words);
                    args.tail.first().map(|_| String::new())
                }
                None => words.next().map(|value| value.to_string_lossy().into()),
            };
            let value = value.ok_or_else(|| args.wrong(format!("{name} needs {}", flag.value)))?;
            args.flags.push((flag.name, value));
        }
        Ok(Some(args))
    }

    pub fn value(&self, flag: &Flag) -> Option<&str> {
        self.flags.iter().rfind(|(name, _)| *name == flag.name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.value(flag).is_some()
    }

    pub fn number(&self, flag: &Flag, min: f64, max: u64) -> Result<Option<f64>> {
        let Some(text) = self.value(flag) else { return Ok(None) };
        match text.parse() {
            Ok(number) if (min..=max as f64).contains(&number) => Ok(Some(number)),
            _ => {
                let rule = format!("{} takes a number from {min} to {max}", flag.name);
                Err(self.wrong(format!("{rule}, not {text:?}")))
            }
        }
    }

    pub fn last_operand(&mut self) -> Result<Option<OsString>> {
        if self.operands.is_empty() {
            return Ok(None);
        }
        let last = self.operands.remove(0);
        self.no_more_operands()?;
        Ok(Some(last))
    }

    pub fn no_more_operands(&self) -> Result<()> {
        match self.operands.first() {
            Some(extra) => Err(self.wrong(format!("{extra:?} was not expected"))),
            None => Ok(()),
        }
    }

    /// The same command with the same flags, for another file.
    pub fn again_with(&self, id: Id, file: &Path) -> String {
        let mut command =
            format!("cargo coach {} {} {}", self.command.name, id.0, quoted(&shown(file)));
        for flag in self.command.flags {
            match self.value(flag) {
                Some(_) if flag.value.is_empty() => command += &format!(" {}", flag.name),
                Some(value) => command += &format!(" {} {}", flag.name, quoted(value)),
                None => {}
            }
        }
        command
    }

    pub fn wrong(&self, cause: impl Into<String>) -> Error {
        Error::new(cause, self.command.usage())
    }
}
