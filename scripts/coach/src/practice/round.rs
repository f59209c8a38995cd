//! The screen of one problem. A terminal is drawn again each time, and a pipe gets only what is new.

use super::inspect::{self, Input};
use super::judged::FollowUp;
use super::keys::Key;
use super::Attempt;
use crate::hints::Hints;
use crate::watch::{self, Watch};
use crate::{attempts, say};
use judge_tests::show::shown;
use judge_tests::{report, Origin, Result, Verdict};
use std::sync::mpsc::{self, Receiver};
use std::thread;

const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

#[derive(PartialEq)]
pub enum Leaving {
    ForNextProblem,
    ForGood,
}

pub struct Round<'a> {
    attempt: &'a Attempt,
    task: String,
    watch: Watch<'a>,
    is_screen: bool,
    /// A resumed attempt shows its task above its first outcome.
    is_task_on_top: bool,
    outcome: Outcome,
    /// What the last key asked for. It stands below the outcome.
    aside: String,
    hints_shown: usize,
}

/// What the last judging gave.
#[derive(Default)]
struct Outcome {
    text: String,
    verdict: Option<Verdict>,
    case_to_inspect: Option<Origin>,
    /// It is worked out on another thread. A new outcome does not wait for it.
    follow_up: Option<Receiver<FollowUp>>,
}

enum Event {
    Key(Key),
    FollowUp(FollowUp),
}

impl<'a> Round<'a> {
    pub fn new(attempt: &'a Attempt) -> Result<Self> {
        Ok(Self {
            attempt,
            task: attempt.task()?,
            watch: Watch::new(&attempt.problem, &attempt.file),
            is_screen: report::is_screen(),
            is_task_on_top: false,
            outcome: Outcome::default(),
            aside: String::new(),
            hints_shown: 0,
        })
    }

    /// Goes on until the learner leaves.
    pub fn play(mut self, typed: &Receiver<String>) -> Leaving {
        let mut news = self.begin();
        while self.show(&news) {
            let event = self.wait(typed);
            self.is_task_on_top &= matches!(event, Event::FollowUp(_));
            news = match event {
                Event::Key(Key::Quit) => break,
                Event::Key(Key::Skip) => return Leaving::ForNextProblem,
                Event::Key(Key::Next) if self.is_accepted() => return Leaving::ForNextProblem,
                Event::Key(Key::Judge) => self.judge(),
                Event::Key(key) => {
                    self.aside = self.answer(key).unwrap_or_else(|error| format!("{error}\n"));
                    self.aside.clone()
                }
                Event::FollowUp(FollowUp { news, whole }) => {
                    self.outcome.text = whole;
                    news
                }
            };
        }
        Leaving::ForGood
    }

    /// An attempt that has been edited is judged at once.
    fn begin(&mut self) -> String {
        if attempts::is_untouched(&self.attempt.file) {
            self.aside = self.task.clone();
            return self.aside.clone();
        }
        say(&self.task);
        self.is_task_on_top = true;
        self.judge()
    }

    /// Tells whether anybody is still reading.
    fn show(&self, news: &str) -> bool {
        if !self.is_screen {
            return say(&format!("\n{news}\n{}\n", self.prompt()));
        }
        let mut parts = vec![self.outcome.text.clone(), self.aside.clone(), self.prompt()];
        if self.is_task_on_top {
            parts.insert(0, self.task.clone());
        }
        parts.retain(|part| !part.is_empty());
        say(&format!("{CLEAR_SCREEN}{}", parts.join("\n")))
    }

    fn wait(&mut self, typed: &Receiver<String>) -> Event {
        loop {
            if let Ok(line) = typed.recv_timeout(watch::INTERVAL) {
                return Event::Key(Key::parse(&line));
            }
            if self.watch.was_saved() {
                return Event::Key(Key::Judge);
            }
            match self.outcome.follow_up.as_ref().map(Receiver::try_recv) {
                Some(Ok(follow_up)) if !follow_up.news.is_empty() => {
                    return Event::FollowUp(follow_up)
                }
                _ => {}
            }
        }
    }

    fn judge(&mut self) -> String {
        if self.is_screen {
            say(&format!("{CLEAR_SCREEN}judging "));
        }
        self.aside.clear();
        self.outcome = match self.attempt.judge() {
            Ok(judged) => {
                let (sender, follow_up) = mpsc::channel();
                let outcome = Outcome {
                    text: judged.report(),
                    verdict: Some(judged.verdict()),
                    case_to_inspect: judged.case_to_inspect(),
                    follow_up: Some(follow_up),
                };
                thread::spawn(move || drop(sender.send(judged.follow_up())));
                outcome
            }
            // An error is shown like a result, since the next save may fix it.
            Err(error) => Outcome { text: format!("{error}\n"), ..Outcome::default() },
        };
        self.outcome.text.clone()
    }

    fn answer(&mut self, key: Key) -> Result<String> {
        let input =
            |typed| Input::choose(typed, self.outcome.case_to_inspect.clone(), self.attempt);
        match key {
            Key::Calls(typed) => inspect::calls(self.attempt, &input(typed)?),
            Key::Run(typed) => inspect::output(self.attempt, &input(typed)?),
            Key::Hint => self.next_hint(),
            Key::Task => Ok(self.task.clone()),
            Key::Next => Ok("n opens the next problem once this one has AC. s skips it\n".into()),
            _ => Ok(format!("write your program in {}, not here\n", shown(&self.attempt.file))),
        }
    }

    /// After the last hint, they start again.
    fn next_hint(&mut self) -> Result<String> {
        let hints = Hints::read(&self.attempt.problem)?;
        let level = self.hints_shown % hints.count() + 1;
        self.hints_shown = level;
        let next = if level < hints.count() { "the next" } else { "the first" };
        Ok(format!("{}(h again for {next})\n", hints.text(level)))
    }

    fn is_accepted(&self) -> bool {
        self.outcome.verdict == Some(Verdict::Ac)
    }

    fn prompt(&self) -> String {
        let mut text = format!("edit {}: each save is judged\n", shown(&self.attempt.file));
        if self.outcome.verdict.is_some_and(|verdict| verdict != Verdict::Ce) {
            text += "c calls, r run; or on your own input: c 3, r 2\\n1 5 (\\n is a line break)\n";
        }
        text += if self.is_accepted() { "n next problem, " } else { "s skip, " };
        if Hints::read(&self.attempt.problem).is_ok() {
            text += "h hint, ";
        }
        text + "t task, q quit, then Enter: "
    }
}
