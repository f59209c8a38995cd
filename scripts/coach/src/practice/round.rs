//! One problem's round: what each key and each save does. A terminal is drawn again each time, and
//! a pipe gets only what is new.

use super::inspecting::{self, View};
use super::judged::{FollowUp, Report};
use super::keys::{self, Key};
use super::screen::{self, Content};
use super::Attempt;
use crate::hints::{self, Hints};
use crate::starter;
use crate::terminal::{self, say};
use crate::watch::{self, Watch};
use judge_tests::show::shown;
use judge_tests::{report, Origin, Result, Verdict};
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

#[derive(PartialEq)]
pub enum Leaving {
    ForNextProblem,
    ForGood,
}

pub struct Round<'a> {
    attempt: &'a Attempt,
    watch: Watch<'a>,
    is_screen: bool,
    /// A resumed attempt shows its task above its first outcome, if there is room.
    task_on_top: Option<String>,
    outcome: Outcome,
    /// What the last key asked for. It stands below the outcome, or in its place.
    aside: String,
    /// The answers to `c`, `w` and `r` that are on their way.
    awaited: VecDeque<Receiver<String>>,
    page: usize,
    hints_shown: usize,
}

/// What the last judging gave.
#[derive(Default)]
struct Outcome {
    report: Report,
    verdict: Option<Verdict>,
    failed_case: Option<(Origin, Verdict)>,
    /// It is worked out on another thread. A new outcome does not wait for it.
    follow_up: Option<Receiver<FollowUp>>,
}

enum Event {
    Key(Key),
    FollowUp(FollowUp),
    NoCause,
    Answer(String),
}

impl<'a> Round<'a> {
    pub fn new(attempt: &'a Attempt) -> Result<Self> {
        Ok(Self {
            attempt,
            watch: Watch::new(&attempt.problem, &attempt.file),
            is_screen: report::is_screen(),
            task_on_top: Some(attempt.task()?),
            outcome: Outcome::default(),
            aside: String::new(),
            awaited: VecDeque::new(),
            page: 0,
            hints_shown: 0,
        })
    }

    /// Goes on until the learner leaves.
    pub fn play(mut self, typed: &Receiver<String>) -> Leaving {
        let mut news = self.begin();
        while self.show(&news) {
            let event = self.wait(typed);
            if let Event::Key(_) = event {
                self.task_on_top = None;
            }
            news = match event {
                Event::Key(Key::Quit) => break,
                Event::Key(Key::Skip) => return self.leave(Leaving::ForNextProblem),
                Event::Key(Key::Next) if self.is_accepted() => {
                    return self.leave(Leaving::ForNextProblem)
                }
                Event::Key(Key::Judge) => self.judge(),
                Event::Key(Key::More) => {
                    self.page += 1;
                    String::new()
                }
                Event::Key(key) => {
                    let answer = self.answer(key).unwrap_or_else(|error| format!("{error}\n"));
                    self.set_aside(answer)
                }
                Event::NoCause => String::new(),
                Event::Answer(answer) => self.set_aside(answer),
                Event::FollowUp(FollowUp { news, whole }) => {
                    self.outcome.report = whole;
                    news
                }
            };
        }
        self.leave(Leaving::ForGood)
    }

    /// An attempt that has been edited is judged at once.
    fn begin(&mut self) -> String {
        if starter::is_untouched(&self.attempt.problem, &self.attempt.file) {
            let task = self.task_on_top.take().unwrap_or_default();
            return self.set_aside(task);
        }
        say(self.task_on_top.as_deref().unwrap_or_default());
        self.judge()
    }

    /// A script that types `c` and then `q` still gets its answer.
    fn leave(&mut self, leaving: Leaving) -> Leaving {
        if !self.is_screen {
            for answer in self.awaited.drain(..).flat_map(|answer| answer.recv()) {
                say(&format!("\n{answer}"));
            }
        }
        leaving
    }

    fn set_aside(&mut self, text: String) -> String {
        self.page = 0;
        self.aside = text;
        self.aside.clone()
    }

    /// Tells whether anybody is still reading.
    fn show(&self, news: &str) -> bool {
        let prompt = &self.prompt();
        if !self.is_screen {
            return say(&format!("\n{news}\n{prompt}\n"));
        }
        let report = &self.outcome.report;
        let whole_report = report.text();
        let content = if self.aside.is_empty() {
            let above = self.task_on_top.as_deref().unwrap_or_default();
            Content { above, body: &report.body, end: &report.end, prompt }
        } else {
            Content { above: &whole_report, body: &self.aside, end: "", prompt }
        };
        say(&format!("{CLEAR_SCREEN}{}", screen::draw(&content, self.page, terminal::size())))
    }

    fn wait(&mut self, typed: &Receiver<String>) -> Event {
        loop {
            if let Ok(line) = typed.recv_timeout(watch::INTERVAL) {
                return Event::Key(Key::parse(&line));
            }
            if self.watch.was_saved() {
                return Event::Key(Key::Judge);
            }
            if let Some(answer) = self.awaited.front().and_then(result_of) {
                self.awaited.pop_front();
                return Event::Answer(answer.unwrap_or_default());
            }
            if let Some(follow_up) = self.outcome.follow_up.as_ref().and_then(result_of) {
                let was_announced = self.is_looking_for_a_cause();
                self.outcome.follow_up = None;
                match follow_up {
                    Some(follow_up) if !follow_up.news.is_empty() => {
                        return Event::FollowUp(follow_up)
                    }
                    _ if was_announced => return Event::NoCause,
                    _ => {}
                }
            }
        }
    }

    fn judge(&mut self) -> String {
        if self.is_screen {
            say(&format!("{CLEAR_SCREEN}judging "));
            self.awaited.clear();
        }
        self.set_aside(String::new());
        let judged = self.attempt.judge();
        self.watch.mark_problem_as_judged();
        self.outcome = match judged {
            Ok(judged) => Outcome {
                report: judged.report(),
                verdict: Some(judged.verdict()),
                failed_case: judged.failed_case(),
                follow_up: Some(meanwhile(move || judged.follow_up(true))),
            },
            // An error is shown like a result, since the next save may fix it.
            Err(error) => {
                let report = Report { body: format!("{error}\n"), end: String::new() };
                Outcome { report, ..Outcome::default() }
            }
        };
        self.outcome.report.text()
    }

    fn answer(&mut self, key: Key) -> Result<String> {
        match key {
            Key::Calls(typed) => Ok(self.inspect(typed, View::Calls)),
            Key::WithSolution(typed) => Ok(self.inspect(typed, View::WithSolution)),
            Key::Run(typed) => Ok(self.inspect(typed, View::Output)),
            Key::Hint => self.next_hint(),
            Key::Task => self.attempt.task(),
            Key::Help => Ok(keys::HELP.into()),
            Key::Next => Ok("n opens the next problem once this one has AC. s skips it\n".into()),
            _ => Ok(format!("write your program in {}, not here\n", shown(&self.attempt.file))),
        }
    }

    /// It may take a compile, so the keys keep working meanwhile.
    fn inspect(&mut self, typed: Option<String>, view: View) -> String {
        let (attempt, failed) = (self.attempt.clone(), self.outcome.failed_case.clone());
        let answer = move || inspecting::show(view, typed, failed, &attempt);
        self.awaited.push_back(meanwhile(|| answer().unwrap_or_else(|error| format!("{error}\n"))));
        if view == View::Output { "running it...\n" } else { "tracing...\n" }.into()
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

    fn is_looking_for_a_cause(&self) -> bool {
        self.outcome.follow_up.is_some()
            && !matches!(self.outcome.verdict, Some(Verdict::Ac | Verdict::Ce))
    }

    fn prompt(&self) -> String {
        let mut text = String::new();
        if self.is_looking_for_a_cause() {
            text += "looking for the cause...\n";
        }
        text += &format!("edit {}: each save is judged\n", shown(&self.attempt.file));
        text += if self.is_accepted() { "n next, " } else { "s skip, " };
        if Hints::read(&self.attempt.problem).is_ok() {
            text += "h hint, ";
        }
        text += "t task, ";
        if self.outcome.verdict.is_some_and(|verdict| verdict != Verdict::Ce) {
            text += "c calls, r run, ";
            if hints::solution(&self.attempt.problem).is_some() {
                text += "w solution, ";
            }
        }
        text + "q quit, ?, then Enter: "
    }
}

/// Does some work on another thread.
fn meanwhile<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || drop(sender.send(work())));
    result
}

/// `None` while the thread is working, and `Some(None)` if it has panicked.
fn result_of<T>(thread: &Receiver<T>) -> Option<Option<T>> {
    match thread.try_recv() {
        Err(TryRecvError::Empty) => None,
        received => Some(received.ok()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::Workspace;
    use judge_tests::Problem;

    #[test]
    fn a_thread_that_panics_ends_the_search_for_a_cause() {
        let problem = Problem::at("p1".as_ref()).unwrap();
        let attempt =
            Attempt { workspace: Workspace::find().unwrap(), problem, file: "1.rs".into() };
        let mut round = Round::new(&attempt).unwrap();
        round.outcome.verdict = Some(Verdict::Wa);
        round.outcome.follow_up = Some(meanwhile(|| panic!("a bug")));
        assert!(round.prompt().contains("looking for the cause"));
        let (keyboard, typed) = mpsc::channel();
        thread::spawn(move || {
            thread::sleep(std::time::Duration::from_secs(20));
            keyboard.send("q".into())
        });
        assert!(matches!(round.wait(&typed), Event::NoCause));
        assert!(!round.prompt().contains("looking for the cause"));
    }
}
