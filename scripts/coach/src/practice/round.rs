//! One problem's round: what each key and each save does. A terminal is drawn again each time, and
//! a pipe gets only what is new.

use super::inspecting::{self, Mode};
use super::judged::{FollowUp, Report};
use super::keys::{self, Action};
use super::screen::{self, Content};
use super::Attempt;
use crate::hints::Hints;
use crate::model;
use crate::starter;
use crate::terminal::{self, say};
use crate::watch::{self, Watch};
use judge_tests::base::show::shown;
use judge_tests::base::Result;
use judge_tests::judge::Origin;
use judge_tests::report;
use judge_tests::verdict::Verdict;
use std::collections::VecDeque;
use std::ops::ControlFlow;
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
    /// The task of a resumed attempt, shown above its first verdict if there is room.
    task_on_top: Option<String>,
    last: LastVerdict,
    /// The text that the last key asked for, such as a hint.
    /// It is shown below the verdict, or in its place.
    aside: String,
    /// Whether the aside is an answer to `c`, `w` or `r`, and not a text such as a hint.
    is_aside_an_answer: bool,
    /// The answers to `c`, `w` and `r` that other threads are still working on.
    awaited: VecDeque<Receiver<String>>,
    page: usize,
    hints_shown: usize,
}

#[derive(Default)]
struct LastVerdict {
    report: Report,
    verdict: Option<Verdict>,
    failed_case: Option<(Origin, Verdict)>,
    /// Receives the later part of the report, such as the cause, from the thread that works on it.
    follow_up: Option<Receiver<FollowUp>>,
}

enum Update {
    Typed(Action),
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
            last: LastVerdict::default(),
            aside: String::new(),
            is_aside_an_answer: false,
            awaited: VecDeque::new(),
            page: 0,
            hints_shown: 0,
        })
    }

    pub fn play(mut self, typed: &Receiver<String>) -> Leaving {
        let mut news = self.begin();
        while self.show(&news) {
            let event = self.wait(typed);
            if let Update::Typed(_) = event {
                self.task_on_top = None;
            }
            news = match event {
                Update::Typed(action) => match self.obey(action) {
                    ControlFlow::Continue(news) => news,
                    ControlFlow::Break(leaving) => return self.leave(leaving),
                },
                Update::NoCause => String::new(),
                Update::Answer(answer) => {
                    let news = self.set_aside(answer);
                    self.is_aside_an_answer = true;
                    news
                }
                Update::FollowUp(FollowUp { news, whole }) => {
                    self.last.report = whole;
                    news
                }
            };
        }
        self.leave(Leaving::ForGood)
    }

    /// Shows the task of a new attempt, or judges an edited one at once.
    fn begin(&mut self) -> String {
        if starter::is_untouched(&self.attempt.problem, &self.attempt.file) {
            let task = self.task_on_top.take().unwrap_or_default();
            return self.set_aside(task);
        }
        say(self.task_on_top.as_deref().unwrap_or_default());
        self.judge()
    }

    /// In a pipe, prints the answers that are still being worked on, so that a script can type `c`
    /// and then `q`.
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
        self.is_aside_an_answer = false;
        self.aside.clone()
    }

    fn show(&self, news: &str) -> bool {
        let prompt = &self.prompt();
        if !self.is_screen {
            return say(&format!("\n{news}\n{prompt}\n"));
        }
        let report = &self.last.report;
        let whole_report = report.text();
        let content = if self.aside.is_empty() {
            let above = self.task_on_top.as_deref().unwrap_or_default();
            Content {
                above,
                body: &report.body,
                is_prose: self.is_accepted(),
                end: &report.end,
                prompt,
            }
        } else {
            let is_prose = !self.is_aside_an_answer;
            Content { above: &whole_report, body: &self.aside, is_prose, end: "", prompt }
        };
        say(&format!("{CLEAR_SCREEN}{}", screen::draw(&content, self.page, terminal::size())))
    }

    fn wait(&mut self, typed: &Receiver<String>) -> Update {
        loop {
            if let Ok(line) = typed.recv_timeout(watch::INTERVAL) {
                return Update::Typed(Action::parse(&line));
            }
            if self.watch.was_saved() {
                return Update::Typed(Action::Judge);
            }
            if let Some(answer) = self.awaited.front().and_then(result_of) {
                self.awaited.pop_front();
                return Update::Answer(answer.unwrap_or_default());
            }
            if let Some(follow_up) = self.last.follow_up.as_ref().and_then(result_of) {
                let was_announced = self.is_looking_for_a_cause();
                self.last.follow_up = None;
                match follow_up {
                    Some(follow_up) if !follow_up.news.is_empty() => {
                        return Update::FollowUp(follow_up)
                    }
                    _ if was_announced => return Update::NoCause,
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
        self.last = match judged {
            Ok(judged) => LastVerdict {
                report: judged.report(),
                verdict: Some(judged.verdict()),
                failed_case: judged.failed_case(),
                follow_up: Some(meanwhile(move || judged.follow_up(true))),
            },
            // An error is shown like a result, since the next save may fix it.
            Err(error) => {
                let report = Report { body: format!("{error}\n"), end: String::new() };
                LastVerdict { report, ..LastVerdict::default() }
            }
        };
        self.last.report.text()
    }

    /// Does what a key asks for. Unless that ends the round, it returns the text that is new.
    fn obey(&mut self, action: Action) -> ControlFlow<Leaving, String> {
        let answer = match action {
            Action::Quit => return ControlFlow::Break(Leaving::ForGood),
            Action::Next if !self.is_accepted() => {
                Ok("`n` opens the next problem once this one has AC. `s` skips it\n".into())
            }
            Action::Next | Action::Skip => return ControlFlow::Break(Leaving::ForNextProblem),
            Action::Judge => return ControlFlow::Continue(self.judge()),
            Action::More => {
                self.page += 1;
                return ControlFlow::Continue(String::new());
            }
            Action::Calls(typed) => Ok(self.inspect(typed, Mode::Calls)),
            Action::WithSolution(typed) => Ok(self.inspect(typed, Mode::WithSolution)),
            Action::Run(typed) => Ok(self.inspect(typed, Mode::Output)),
            Action::Hint => self.next_hint(),
            Action::Task => self.attempt.task(),
            Action::Help => Ok(keys::HELP.into()),
            Action::Unknown => {
                Ok(format!("write your program in {}, not here\n", shown(&self.attempt.file)))
            }
        };
        ControlFlow::Continue(self.set_aside(answer.unwrap_or_else(|error| format!("{error}\n"))))
    }

    /// Starts `c`, `w` or `r` on another thread, so that the keys keep working during a compile.
    fn inspect(&mut self, typed: Option<String>, mode: Mode) -> String {
        let (attempt, failed) = (self.attempt.clone(), self.last.failed_case.clone());
        let answer = move || inspecting::show(mode, typed, failed, &attempt);
        self.awaited.push_back(meanwhile(|| answer().unwrap_or_else(|error| format!("{error}\n"))));
        if mode == Mode::Output { "running it...\n" } else { "tracing...\n" }.into()
    }

    /// The next hint. After the last one comes the first again.
    fn next_hint(&mut self) -> Result<String> {
        let hints = Hints::read(&self.attempt.problem)?;
        let level = self.hints_shown % hints.count() + 1;
        self.hints_shown = level;
        let next = if level < hints.count() { "the next" } else { "the first" };
        Ok(format!("{}(`h` again for {next})\n", hints.text(level)))
    }

    fn is_accepted(&self) -> bool {
        self.last.verdict == Some(Verdict::Ac)
    }

    fn is_looking_for_a_cause(&self) -> bool {
        self.last.follow_up.is_some()
            && !matches!(self.last.verdict, Some(Verdict::Ac | Verdict::Ce))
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
        if self.last.verdict.is_some_and(|verdict| verdict != Verdict::Ce) {
            text += "c calls, r run, ";
            if model::solution(&self.attempt.problem).is_some() {
                text += "w solution, ";
            }
        }
        text + "q quit, ?, then Enter: "
    }
}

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
    use judge_tests::problem::Problem;

    #[test]
    fn a_thread_that_panics_ends_the_search_for_a_cause() {
        let problem = Problem::at("p1".as_ref()).unwrap();
        let attempt =
            Attempt { workspace: Workspace::find().unwrap(), problem, file: "1.rs".into() };
        let mut round = Round::new(&attempt).unwrap();
        round.last.verdict = Some(Verdict::Wa);
        round.last.follow_up = Some(meanwhile(|| panic!("a bug")));
        assert!(round.prompt().contains("looking for the cause"));
        let (keyboard, typed) = mpsc::channel();
        thread::spawn(move || {
            thread::sleep(std::time::Duration::from_secs(20));
            keyboard.send("q".into())
        });
        assert!(matches!(round.wait(&typed), Update::NoCause));
        assert!(!round.prompt().contains("looking for the cause"));
    }
}
