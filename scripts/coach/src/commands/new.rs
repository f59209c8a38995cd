//! `coach new`: adds a problem's folder, from its saved page or from its number.

use crate::args::{Args, Command, Flag};
use crate::options::{self, MEMORY, TIME};
use crate::saved_page::{Page, Sample, SPECIAL_JUDGE};
use crate::status::Status;
use crate::terminal::say;
use crate::workspace::Workspace;
use crate::{starter, statement};
use judge_tests::base::show::{counted, escaped, shown};
use judge_tests::base::{Bytes, Context, Error, Result};
use judge_tests::problem::{Edition, Id, Limits};
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

const TITLE: Flag = Flag { name: "--title", value: "TEXT", about: "the title for its README" };
const EDITION: Flag =
    Flag { name: "--edition", value: "YEAR", about: "its edition of Rust; 2021 by default" };
const TIME_LIMIT: Flag = Flag { about: "its time limit; without a page, 1 by default", ..TIME };
const MEMORY_LIMIT: Flag =
    Flag { about: "its memory limit; without a page, 256 by default", ..MEMORY };
const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: Bytes::mb(256) };

pub const COMMAND: Command = Command {
    name: "new",
    operands: "PAGE|ID",
    about: "Add a problem, from its page as your browser saved it (Ctrl-S).\n\
            With only its ID or its URL, you give the limits and the samples. Nothing is fetched.",
    flags: &[TITLE, EDITION, TIME_LIMIT, MEMORY_LIMIT],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let word = args.last_operand()?.ok_or_else(|| args.wrong("give a saved page, or an ID"))?;
    let edition = edition(&args)?;
    let mut page = page_for(&word)?;
    if (page.time.is_none() && !args.has(&TIME)) || (page.memory.is_none() && !args.has(&MEMORY)) {
        let help = "give --time-limit SECONDS and --memory-limit MB";
        return Err(Error::new(
            "the page does not state both limits in a form that can be used",
            help,
        ));
    }
    let stated =
        Limits { time: page.time.unwrap_or_default(), memory: page.memory.unwrap_or_default() };
    let limits = options::with_flags(&args, stated)?;
    if let Some(title) = args.value(&TITLE) {
        page.title = title.trim().into();
    }
    if page.title.contains(char::is_control) {
        return Err(Error::new("the title has a control character", "give it as one plain line"));
    }
    let dir = Workspace::find()?.dir_of(page.id);
    if dir.symlink_metadata().is_ok() {
        let help =
            format!("work on it with cargo coach practice {}, or choose another ID", page.id.0);
        return Err(Error::new(format!("{} already exists", shown(&dir)), help));
    }

    // A half-written problem would break every cargo command, so the folder is filled under a
    // hidden name and then renamed.
    let source = starter::for_solution(&dir)?;
    let draft = dir.with_file_name(format!(".new-{}", std::process::id()));
    let made = fill(&draft, &page, limits, edition, &source)
        .cannot("create", &dir)
        .and_then(|()| starter::remember(&draft, "main.rs".as_ref(), &source))
        .and_then(|()| fs::rename(&draft, &dir).cannot("create", &dir));
    let _ = fs::remove_dir_all(&draft);
    made?;
    say(&(findings(&page, limits, &dir) + &next_steps(&page, &dir)));
    Ok(Status::Success)
}

fn edition(args: &Args) -> Result<Edition> {
    let Some(year) = args.value(&EDITION) else { return Ok(Edition::default()) };
    let cause = format!("--edition takes {}, not {year:?}", Edition::CHOICES);
    Edition::parse(year).ok_or_else(|| args.wrong(cause))
}

/// Reads a saved page. An ID or a URL gives an empty page with the usual limits.
fn page_for(word: &OsStr) -> Result<Page> {
    if let Some(id) = word.to_str().and_then(|word| Id::parse(word).or_else(|| id_in_url(word))) {
        let (time, memory) = (Some(USUAL_LIMITS.time), Some(USUAL_LIMITS.memory));
        let (title, rules, samples) = Default::default();
        return Ok(Page { id, title, time, memory, rules, tolerance: None, samples });
    }
    if Path::new(word).is_file() {
        return Page::read(word.as_ref());
    }
    let help = "give the .html file that your browser saved, or the problem's number, like 4779";
    Err(Error::new(format!("{word:?} is not an ID, and is not a file"), help))
}

/// Reads `https://www.acmicpc.net/problem/4779` and the short `boj.kr/4779`.
fn id_in_url(url: &str) -> Option<Id> {
    let path = url.split(['?', '#']).next()?.trim_end_matches('/');
    let (start, number) = path.rsplit_once('/')?;
    let is_the_sites = start.ends_with("acmicpc.net/problem") || start.ends_with("boj.kr");
    Id::parse(number).filter(|_| is_the_sites)
}

fn fill(dir: &Path, page: &Page, limits: Limits, edition: Edition, source: &str) -> io::Result<()> {
    fs::create_dir_all(dir.join("src"))?;
    fs::create_dir_all(dir.join("samples"))?;
    let manifest = include_str!("../../templates/problem.toml")
        .replace("{id}", &page.id.to_string())
        .replace("{edition}", &edition.to_string())
        .replace("{rust}", edition.rust_version())
        .replace("{time}", &format!("{:.0}", limits.time.as_secs_f64() * 1000.0))
        .replace("{memory}", &(limits.memory.0 / Bytes::mb(1).0).to_string())
        .replace("{rules}", &page.rules.iter().flat_map(|rule| ["\n", rule]).collect::<String>());
    fs::write(dir.join("Cargo.toml"), manifest)?;
    fs::write(dir.join("README.md"), statement::readme(page.id, &page.title))?;
    fs::write(dir.join("src/main.rs"), source)?;
    if let Some(tolerance) = page.tolerance {
        fs::write(dir.join("checker.rs"), tolerance.checker())?;
    }
    // With no sample, there are two empty files to paste one into.
    let samples = if page.samples.is_empty() { &[Sample::default()] } else { &page.samples[..] };
    for (number, Sample { input, output }) in (1..).zip(samples) {
        fs::write(dir.join(format!("samples/{number}.in")), input)?;
        fs::write(dir.join(format!("samples/{number}.out")), output)?;
    }
    Ok(())
}

fn findings(page: &Page, limits: Limits, dir: &Path) -> String {
    let heading = format!("created {}  {}", shown(dir), escaped(page.title.as_bytes()));
    let samples = counted(page.samples.len(), "sample");
    let mut rules: String = page.rules.iter().flat_map(|rule| ["  ", rule, "\n"]).collect();
    if let Some(tolerance) = page.tolerance {
        rules += &format!("  checker.rs allows {tolerance}, as the page says\n");
    }
    let manifest = shown(&dir.join("Cargo.toml"));
    format!("{}\n{samples}, and limits of {limits} (see {manifest})\n{rules}", heading.trim_end())
}

fn next_steps(page: &Page, dir: &Path) -> String {
    let number = page.id.0;
    let mut steps = Vec::new();
    if page.samples.iter().all(|sample| sample.output.trim().is_empty()) {
        steps.push(format!(
            "paste a sample that has an output: cargo coach add {number} sample\n   \
             (or put it into {} and 1.out)",
            shown(&dir.join("samples/1.in"))
        ));
    }
    if page.rules.iter().any(|rule| rule == SPECIAL_JUDGE) && page.tolerance.is_none() {
        steps.push(format!(
            "it has a special judge. For decimals: cargo coach add {number} tolerance VALUE\n   \
             For other answers that may differ: cargo coach add {number} checker"
        ));
    }
    steps.push(format!("solve it in {}", shown(&dir.join("src/main.rs"))));
    steps.push(format!("judge it: cargo coach judge {number}"));
    (1..).zip(steps).fold(String::new(), |text, (place, step)| format!("{text}{place}. {step}\n"))
}
