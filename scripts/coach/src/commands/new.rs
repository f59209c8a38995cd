//! `coach new`: adds a problem's folder.

use crate::args::{Args, Command, Flag};
use crate::options::{self, MEMORY, TIME};
use crate::status::Status;
use crate::terminal::say;
use crate::workspace::Workspace;
use crate::{attempts, statement};
use judge_tests::show::shown;
use judge_tests::{Bytes, Context, Error, Id, Limits, Result};
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

const TITLE: Flag = Flag { name: "--title", value: "TEXT", about: "the title for its README" };
const TIME_LIMIT: Flag = Flag { about: "its time limit; 1 by default", ..TIME };
const MEMORY_LIMIT: Flag = Flag { about: "its memory limit; 256 by default", ..MEMORY };
const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: Bytes::mb(256) };

pub const COMMAND: Command = Command {
    name: "new",
    operands: "ID",
    about: "Add a problem.\nIts URL will do as its ID. Nothing is fetched from it.",
    flags: &[TITLE, TIME_LIMIT, MEMORY_LIMIT],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let word = args.last_operand()?.ok_or_else(|| args.wrong("the problem's ID is missing"))?;
    let id = word.to_str().and_then(|word| Id::parse(word).or_else(|| id_in_url(word)));
    let id = id.ok_or_else(|| {
        let help = "give the problem's number, like 4779, or a URL that ends in /problem/4779";
        Error::new(format!("{word:?} is not an ID"), help)
    })?;
    let limits = options::with_flags(&args, USUAL_LIMITS)?;
    let title = args.value(&TITLE).map(str::trim).filter(|title| !title.is_empty());
    if title.is_some_and(|title| title.contains(char::is_control)) {
        return Err(Error::new("the title has a control character", "give it as one plain line"));
    }
    let dir = Workspace::find()?.dir_of(id);
    if dir.symlink_metadata().is_ok() {
        let help = format!("work on it with cargo coach practice {}, or choose another ID", id.0);
        return Err(Error::new(format!("{} already exists", shown(&dir)), help));
    }

    let starter = attempts::starter(&dir)?;

    // Half a problem would break every cargo command, so it is built under a name that Cargo
    // does not look at, and moved into place whole.
    let draft = dir.with_file_name(format!(".new-{}", std::process::id()));
    let made = fill(&draft, id, title, limits, &starter).and_then(|()| fs::rename(&draft, &dir));
    let _ = fs::remove_dir_all(&draft);
    made.cannot("create", &dir)?;

    let [manifest, source] = ["Cargo.toml", "src/main.rs"].map(|file| shown(&dir.join(file)));
    let number = id.0;
    say(&format!(
        "created {}, with limits of {limits} (see {manifest})\n\
         1. paste a sample: cargo coach add {number} sample\n   \
            (or put it into {})\n\
         2. solve it in {source}\n\
         3. judge it: cargo coach judge {number}\n\
         to test it against a brute force on random inputs, fill in reference.rs and generator.rs:\n  \
           cargo coach add {number} reference\n  \
           cargo coach add {number} generator\n  \
           cargo coach stress {number}\n",
        shown(&dir),
        shown(&dir.join("samples/1.in")) + " and 1.out",
    ));
    Ok(Status::Success)
}

/// Reads `https://www.acmicpc.net/problem/4779` and the short `boj.kr/4779`.
fn id_in_url(url: &str) -> Option<Id> {
    let path = url.split(['?', '#']).next()?.trim_end_matches('/');
    let (start, number) = path.rsplit_once('/')?;
    let is_the_sites = start.ends_with("acmicpc.net/problem") || start.ends_with("boj.kr");
    Id::parse(number).filter(|_| is_the_sites)
}

fn fill(dir: &Path, id: Id, title: Option<&str>, limits: Limits, starter: &str) -> io::Result<()> {
    fs::create_dir_all(dir.join("src"))?;
    fs::create_dir_all(dir.join("samples"))?;
    let manifest = include_str!("../../templates/problem.toml")
        .replace("{id}", &id.to_string())
        .replace("{time}", &format!("{:.0}", limits.time.as_secs_f64() * 1000.0))
        .replace("{memory}", &(limits.memory.0 / Bytes::mb(1).0).to_string());
    fs::write(dir.join("Cargo.toml"), manifest)?;
    fs::write(dir.join("README.md"), statement::readme(id, title))?;
    fs::write(dir.join("src/main.rs"), starter)?;
    fs::write(dir.join("samples/1.in"), "")?;
    fs::write(dir.join("samples/1.out"), "")
}
