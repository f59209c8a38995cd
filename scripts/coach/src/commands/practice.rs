//! `coach practice`: judges an attempt each time it is saved.

use crate::args::{Args, Command, Flag};
use crate::commands::hint::Hints;
use crate::commands::judge::judge_aloud;
use crate::watch::{self, Watch};
use crate::workspace::Workspace;
use crate::{attempts, say, statement, Status};
use judge_tests::show::{quoted, shown};
use judge_tests::{report, Cache, Problem, Result, Submission, Usage, Verdict};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

const FRESH: Flag =
    Flag { name: "--fresh", value: "", about: "start another attempt; earlier ones are kept" };
const ONCE: Flag = Flag { name: "--once", value: "", about: "judge it once, and exit" };

pub const COMMAND: Command = Command {
    name: "practice",
    operands: "[ID]",
    about: "Open or resume your own attempt, and judge it on every save.",
    flags: &[FRESH, ONCE],
    run,
};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

struct Practice {
    workspace: Workspace,
    problem: Problem,
    attempt: PathBuf,
}

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.take_one(&mut args)?;
    args.no_more_operands()?;
    let task = statement::task(&problem)?;
    let attempt = attempts::open(&problem, args.has(&FRESH))?;
    let intro = format!("{task}\nyour attempt: {}\n\n", shown(&attempt));
    let practice = Practice { workspace, problem, attempt };

    if args.has(&ONCE) {
        say(&intro);
        let (verdict, result) = practice.judge()?;
        say(&format!("\n{result}"));
        return Ok(verdict.into());
    }
    if io::stdout().is_terminal() {
        practice.on_screen(&task);
    } else {
        practice.in_lines(&intro);
    }
    Ok(Status::Success)
}

impl Practice {
    /// Plain lines, until the reader goes away.
    fn in_lines(&self, intro: &str) {
        let mut watch = Watch::new(&self.attempt);
        say(&format!("{intro}it is judged on every save; Ctrl-C quits\n\n"));
        while say(&format!("\n{}\n", self.result())) {
            while !watch.was_saved() {
                thread::sleep(watch::INTERVAL);
            }
        }
    }

    /// One screen, drawn again after each save and each line typed.
    fn on_screen(&self, task: &str) {
        let (mut watch, typed) = (Watch::new(&self.attempt), typed_lines());
        let (mut result, mut hint_level) = (None, 0);
        let mut aside = task.to_string();
        loop {
            let latest = result.get_or_insert_with(|| {
                say(CLEAR_SCREEN);
                self.result()
            });
            say(&format!(
                "{CLEAR_SCREEN}{latest}\n{aside}{}save {} to judge it\n\
                 h hint, t task, q quit, then Enter: ",
                if aside.is_empty() { "" } else { "\n" },
                shown(&self.attempt)
            ));
            let line = loop {
                match typed.recv_timeout(watch::INTERVAL) {
                    Ok(line) => break line,
                    Err(RecvTimeoutError::Disconnected) => break "q".into(),
                    Err(RecvTimeoutError::Timeout) if watch.was_saved() => {
                        result = None;
                        break String::new();
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                }
            };
            // The letters after `|` are what the same keys type on a Korean keyboard.
            aside = match line.trim().to_lowercase().as_str() {
                "q" | "quit" | "ㅂ" => break,
                "h" | "hint" | "ㅗ" => self.next_hint(&mut hint_level),
                "t" | "task" | "ㅅ" => task.into(),
                _ => String::new(),
            };
        }
        say(&format!("\nresume with: cargo coach practice {}\n", self.problem.id.0));
    }

    /// After the last hint, they start again.
    fn next_hint(&self, level: &mut usize) -> String {
        match Hints::read(&self.problem) {
            Ok(hints) => {
                *level = *level % hints.count() + 1;
                let next = if *level < hints.count() { "the next" } else { "the first" };
                format!("{}(h again for {next})\n", hints.text(*level))
            }
            Err(error) => format!("{error}\n"),
        }
    }

    /// An error is shown like a result, since the next save may mend it.
    fn result(&self) -> String {
        self.judge().map_or_else(|error| format!("{error}\n"), |(_, result)| result)
    }

    fn judge(&self) -> Result<(Verdict, String)> {
        let cache = self.workspace.cache()?;
        let submission = Submission::rust(&self.problem, self.attempt.clone())?;
        let judgement = judge_aloud(&submission, &cache)?;
        let mut result = report::details(&submission, &judgement);
        if judgement.verdict() == Verdict::Ac {
            result += &self.after_ac(judgement.usage, &cache)?;
        }
        Ok((judgement.verdict(), result + &report::summary(&judgement)))
    }

    fn after_ac(&self, usage: Usage, cache: &Cache) -> Result<String> {
        let Self { problem, attempt, .. } = self;
        let mut text = format!("yours   {usage:#}\n");
        // A problem that the user added may have no solution yet, and then it is left out.
        let ours = Submission::rust(problem, problem.solution())?.judge(cache, |_, _, _| {});
        if let Some(ours) = ours.ok().filter(|ours| ours.verdict() == Verdict::Ac) {
            text += &format!("solution{:#}  {}\n", ours.usage, shown(&problem.solution()));
        }
        if !problem.files("approaches", "rs")?.is_empty() {
            text += &format!("other ways: {}/\n", shown(&problem.dir.join("approaches")));
        }
        let file = quoted(&shown(attempt));
        Ok(text + &format!("submit it: cargo coach bundle {} {file} --copy\n", problem.id.0))
    }
}

fn typed_lines() -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let lines = io::BufRead::split(io::stdin().lock(), b'\n').map_while(io::Result::ok);
        lines
            .map(|line| String::from_utf8_lossy(&line).into())
            .try_for_each(|line| sender.send(line))
    });
    lines
}
