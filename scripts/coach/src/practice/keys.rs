//! What the learner types during a round.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub const HELP: &str = "\
type a key, and then Enter:
  h   the next hint
  t   the task
  c   your calls, on the case that failed or on a sample
  w   your calls beside the solution's on a small case, which gives its idea away
  r   your output on the case that failed, beside the right answer
      c, w and r take an input of your own too: c 3, r 2\\n1 5 (\\n is a line break)
  m   more of a text that does not fit the screen
  n   the next problem, after AC
  s   skip this problem
  q   quit
  ?   these keys
Enter alone judges again, and so does saving the file.
";

pub enum Action {
    /// A bare Enter, or a saved file.
    Judge,
    Quit,
    Next,
    Skip,
    Hint,
    Task,
    More,
    Help,
    /// `Calls`, `WithSolution` and `Run` hold the input that was typed after the key, if any.
    Calls(Option<String>),
    WithSolution(Option<String>),
    Run(Option<String>),
    Unknown,
}

impl Action {
    /// The Korean letters are what the same keys type on a Korean keyboard.
    pub fn parse(line: &str) -> Self {
        let line = line.trim();
        let (word, input) = match line.split_once(char::is_whitespace) {
            Some((word, input)) => (word, Some(with_line_breaks(input))),
            None => (line, None),
        };
        match (word.to_lowercase().as_str(), input) {
            ("", _) => Self::Judge,
            ("q" | "quit" | "ㅂ", None) => Self::Quit,
            ("n" | "next" | "ㅜ", None) => Self::Next,
            ("s" | "skip" | "ㄴ", None) => Self::Skip,
            ("h" | "hint" | "ㅗ", None) => Self::Hint,
            ("t" | "task" | "ㅅ", None) => Self::Task,
            ("m" | "more" | "ㅡ", None) => Self::More,
            ("?" | "help", None) => Self::Help,
            ("c" | "calls" | "ㅊ", input) => Self::Calls(input),
            ("w" | "ㅈ", input) => Self::WithSolution(input),
            ("r" | "run" | "ㄱ", input) => Self::Run(input),
            _ => Self::Unknown,
        }
    }
}

/// `\n` stands for a line break, with or without spaces around it.
fn with_line_breaks(input: &str) -> String {
    input.split(r"\n").map(str::trim).collect::<Vec<_>>().join("\n")
}

/// Reads typed lines on a thread. With stdout redirected, the terminal is not read, since that
/// would stop a background job.
pub fn typed_lines() -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let is_watched = io::stdout().is_terminal();
        if is_watched || !io::stdin().is_terminal() {
            for line in io::stdin().lock().split(b'\n').map_while(io::Result::ok) {
                let _ = sender.send(String::from_utf8_lossy(&line).into());
            }
        }
        if is_watched {
            let _ = sender.send("q".into());
        }
        // Keep the channel open: `recv_timeout` on a closed one would return at once.
        std::mem::forget(sender);
    });
    lines
}
