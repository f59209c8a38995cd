//! `coach new`: adds a problem's folder.

use crate::args::{Args, Command, Flag};
use crate::workspace::Workspace;
use crate::{attempts, say, statement, Status};
use judge_tests::show::shown;
use judge_tests::{Context, Error, Id, Result};
use std::path::Path;
use std::{fs, io};

const TITLE: Flag = Flag { name: "--title", value: "TEXT", about: "the title for its README" };

pub const COMMAND: Command =
    Command { name: "new", operands: "ID", about: "Add a problem.", flags: &[TITLE], run };

fn run(mut args: Args) -> Result<Status> {
    let word = args.last_operand()?.ok_or_else(|| args.wrong("the problem's ID is missing"))?;
    let id = word.to_str().and_then(Id::parse).ok_or_else(|| {
        Error::new(format!("{word:?} is not an ID"), "give the problem's number, like 4779")
    })?;
    let title = args.value(&TITLE).map(str::trim).filter(|title| !title.is_empty());
    if title.is_some_and(|title| title.contains(char::is_control)) {
        return Err(Error::new("the title has a control character", "give it as one plain line"));
    }
    let dir = Workspace::find()?.dir_of(id);
    if dir.symlink_metadata().is_ok() {
        let help = format!("work on it with cargo coach practice {}, or choose another ID", id.0);
        return Err(Error::new(format!("{} already exists", shown(&dir)), help));
    }

    // Half a problem would break every cargo command, so it is built under a name that Cargo
    // does not look at, and moved into place whole.
    let draft = dir.with_file_name(format!(".new-{}", std::process::id()));
    let made = fill(&draft, id, title).and_then(|()| fs::rename(&draft, &dir));
    let _ = fs::remove_dir_all(&draft);
    made.cannot("create", &dir)?;

    let [input, output, manifest, source] =
        ["samples/1.in", "samples/1.out", "Cargo.toml", "src/main.rs"].map(|f| shown(&dir.join(f)));
    say(&format!(
        "created {}\n\
         1. paste the sample into {input} and {output}\n\
         2. set the limits in {manifest} (now 1 s and 256 MB)\n\
         3. solve it in {source}\n\
         4. judge it: cargo coach judge {}\n\
         for hidden cases add reference.rs and generator.rs, and checker.rs if several\n\
         answers are right: see problems/README.md\n",
        shown(&dir),
        id.0
    ));
    Ok(Status::Success)
}

fn fill(dir: &Path, id: Id, title: Option<&str>) -> io::Result<()> {
    fs::create_dir_all(dir.join("src"))?;
    fs::create_dir_all(dir.join("samples"))?;
    let manifest = include_str!("../../templates/problem.toml").replace("{id}", &id.to_string());
    fs::write(dir.join("Cargo.toml"), manifest)?;
    fs::write(dir.join("README.md"), statement::readme(id, title))?;
    fs::write(dir.join("src/main.rs"), attempts::STARTER)?;
    fs::write(dir.join("samples/1.in"), "")?;
    fs::write(dir.join("samples/1.out"), "")
}
