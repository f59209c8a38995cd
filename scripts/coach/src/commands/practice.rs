//! `coach practice`: judges an attempt each time it is saved, and leads on to the next problem.

use crate::args::{Args, Command, Flag};
use crate::hints::{self, Hints};
use crate::statement::Statement;
use crate::trace::{self, Traced};
use crate::watch::{self, Watch};
use crate::workspace::Workspace;
use crate::{attempts, course, say, Status};
use judge_tests::show::{quoted, shown};
use judge_tests::{report, Builder, Bundle, Judgement, Origin, Problem};
use judge_tests::{Result, Submission, Usage, Verdict};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

const FRESH: Flag =
    Flag { name: "--fresh", value: "", about: "start another attempt; earlier ones are kept" };
const ONCE: Flag = Flag { name: "--once", value: "", about: "judge it once, and exit" };

pub const COMMAND: Command = Command {
    name: "practice",
    operands: "[ID]",
    about: "Open or resume your own attempt, and judge it on every save.\n\
            With no ID, outside a problem's folder, take the first problem that is not solved.",
    flags: &[FRESH, ONCE],
    run,
};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

struct Practice<'a> {
    workspace: &'a Workspace,
    problem: Problem,
    attempt: PathBuf,
    task: String,
}

/// What the last judging gave.
#[derive(Default)]
struct Outcome {
    text: String,
    verdict: Option<Verdict>,
    failed_on: Option<Origin>,
}

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let mut next = match workspace.means_all(&args) {
        true => course::next_unsolved(&workspace, None)?,
        false => Some(workspace.take_one(&mut args)?),
    };
    args.no_more_operands()?;
    let (mut fresh, mut typed) = (args.has(&FRESH), None);
    while let Some(problem) = next {
        let task = Statement::read(&problem)?.task(&problem);
        let attempt = attempts::open(&problem, std::mem::take(&mut fresh))?;
        let task = format!("{task}\nyour attempt: {}\n", shown(&attempt));
        let practice = Practice { workspace: &workspace, problem, attempt, task };
        if args.has(&ONCE) {
            say(&format!("{}\n", practice.task));
            let Outcome { text, verdict, .. } = practice.judge(true)?;
            say(&format!("\n{text}"));
            return Ok(verdict.map_or(Status::Error, Status::from));
        }
        if !practice.round(typed.get_or_insert_with(typed_lines)) {
            say(&format!("\nresume with: cargo coach practice {}\n", practice.problem.id.0));
            return Ok(Status::Success);
        }
        next = course::next_unsolved(&workspace, Some(&practice.problem))?;
    }
    say("AC  every problem is solved. To do one again: cargo coach practice ID --fresh\n");
    Ok(Status::Success)
}

impl Practice<'_> {
    /// Goes on until the learner leaves, and tells whether that is for the next problem.
    /// A screen is drawn again each time, and a pipe gets one result after another.
    fn round(&self, typed: &Receiver<String>) -> bool {
        let (mut watch, is_screen) =
            (Watch::new(&self.problem, &self.attempt), report::is_screen());
        let (mut outcome, mut aside, mut hint_level) = (Outcome::default(), String::new(), 0);
        let (mut intro, mut is_due) = (&*self.task, !attempts::is_untouched(&self.attempt));
        loop {
            if is_screen {
                say(&format!("{CLEAR_SCREEN}judging...\n"));
            } else {
                say(std::mem::take(&mut intro));
            }
            if is_due {
                // An error is shown like a result, since the next save may mend it.
                let failed = |error| Outcome { text: format!("{error}\n"), ..Outcome::default() };
                outcome = self.judge(!is_screen).unwrap_or_else(failed);
            }
            let result = if is_due || is_screen { &*outcome.text } else { "" };
            let parts = [std::mem::take(&mut intro), result, &aside, &self.prompt(&outcome)];
            let text =
                parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n");
            let (before, after) = if is_screen { (CLEAR_SCREEN, "") } else { ("\n", "\n") };
            if !say(&format!("{before}{text}{after}")) {
                return false;
            }
            let line = loop {
                match typed.recv_timeout(watch::INTERVAL) {
                    Ok(line) => break line.trim().to_lowercase(),
                    Err(_) if watch.was_saved() => break String::new(),
                    Err(_) => {}
                }
            };
            is_due = line.is_empty();
            // The Korean letters are what the same keys type on a Korean keyboard.
            aside = match line.as_str() {
                "" => Ok(String::new()),
                "q" | "quit" | "ㅂ" => return false,
                "n" | "next" | "ㅜ" if outcome.verdict == Some(Verdict::Ac) => return true,
                "n" | "next" | "ㅜ" => {
                    Ok("n opens the next problem once this one has AC\n".into())
                }
                "h" | "hint" | "ㅗ" => self.next_hint(&mut hint_level),
                "c" | "calls" | "ㅊ" => self.calls(&outcome),
                "t" | "task" | "ㅅ" => Ok(self.task.clone()),
                _ => Ok(format!("write your program in {}, not here\n", shown(&self.attempt))),
            }
            .unwrap_or_else(|error| format!("{error}\n"));
        }
    }

    fn prompt(&self, outcome: &Outcome) -> String {
        let keys = [
            ("n next problem, ", outcome.verdict == Some(Verdict::Ac)),
            ("h hint, ", Hints::read(&self.problem).is_ok()),
            ("c calls, ", outcome.verdict.is_some_and(|verdict| verdict != Verdict::Ce)),
        ];
        let keys: String =
            keys.into_iter().filter_map(|(key, is_on)| is_on.then_some(key)).collect();
        let file = shown(&self.attempt);
        format!("edit {file}: each save is judged\n{keys}t task, q quit, then Enter: ")
    }

    /// After the last hint, they start again.
    fn next_hint(&self, level: &mut usize) -> Result<String> {
        let hints = Hints::read(&self.problem)?;
        *level = *level % hints.count() + 1;
        let next = if *level < hints.count() { "the next" } else { "the first" };
        Ok(format!("{}(h again for {next})\n", hints.text(*level)))
    }

    /// The attempt's calls on the case that failed, or else on the first sample.
    fn calls(&self, outcome: &Outcome) -> Result<String> {
        let Self { problem, attempt, .. } = self;
        let sample = problem.samples()?.into_iter().next().map(Origin::Sample);
        let Some(case) = outcome.failed_on.clone().or(sample) else { return Ok(String::new()) };
        say(&format!("tracing {case}...\n"));
        let builder = self.workspace.builder()?;
        let input = case.input(problem, &builder)?;
        let trace =
            match trace::record(Bundle::read(attempt)?, &input.path, problem, &builder, false)? {
                Traced::Ran(trace) => trace,
                Traced::Refused(error) => return Ok(report::compile_error(&error)),
            };
        let tree = trace.text() + &trace.failure().map(|(why, _)| why).unwrap_or_default();
        let (id, file, name) = (problem.id.0, quoted(&shown(attempt)), quoted(&case.to_string()));
        let page = format!("cargo coach trace {id} {file} --case {name} --html");
        Ok(format!("its calls on {case}:\n{tree}step through them: {page}\n"))
    }

    fn judge(&self, is_aloud: bool) -> Result<Outcome> {
        let builder = self.workspace.builder()?;
        let submission = Submission::rust(&self.problem, self.attempt.clone())?;
        let tell = |text: String| is_aloud && say(&text);
        tell(report::heading(&submission));
        let judgement =
            course::judge(&self.problem, &self.attempt, &builder, |case, verdict, usage| {
                tell(report::case_row(case, verdict, usage));
            })?;
        let (mut text, mut failed_on) = (report::details(&submission, &judgement), None);
        match &judgement {
            Judgement::Accepted(accepted) => text += &self.after_ac(accepted.usage, &builder)?,
            Judgement::Failed(failure) => failed_on = Some(failure.case.origin.clone()),
            Judgement::DoesNotCompile(_) => {}
        }
        text += &report::summary(&judgement);
        Ok(Outcome { text, verdict: Some(judgement.verdict()), failed_on })
    }

    fn after_ac(&self, usage: Usage, builder: &Builder) -> Result<String> {
        let Self { problem, attempt, .. } = self;
        let mut text = format!("yours   {usage:#}\n");
        let taught = hints::approach(problem).map(|file| ("hints   ", file));
        for (name, file) in taught.into_iter().chain([("solution", problem.solution())]) {
            // A problem that the user added may have no solution yet, and then it is left out.
            let ours = Submission::rust(problem, file.clone())?.judge(builder, |_, _, _| {});
            if let Ok(Judgement::Accepted(accepted)) = ours {
                let usage = accepted.usage;
                text += &format!("{name}{usage:#}  {}\n", shown(&file));
            }
        }
        if !problem.sources("approaches")?.is_empty() {
            text += &format!("other ways: {}\n", shown(&problem.dir.join("approaches")));
        }
        let file = quoted(&shown(attempt));
        Ok(text + &format!("submit it: cargo coach bundle {} {file} --copy\n", problem.id.0))
    }
}

/// On a terminal, the end of the input quits. With the output sent elsewhere, the terminal is not
/// read at all, since that would stop a job in the background.
fn typed_lines() -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let is_watched = io::stdout().is_terminal();
        if is_watched || !io::stdin().is_terminal() {
            let lines = io::BufRead::split(io::stdin().lock(), b'\n').map_while(io::Result::ok);
            let lines = lines.map(|line| String::from_utf8_lossy(&line).into());
            lines.chain(is_watched.then(|| "q".into())).for_each(|line| drop(sender.send(line)));
        }
        // The sender must live on, or waiting for a line would take no time.
        std::mem::forget(sender);
    });
    lines
}
