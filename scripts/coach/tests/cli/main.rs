//! `coach` as a user calls it, in a throwaway workspace.

#[path = "../../../../judge-tests/tests/common/fixture.rs"]
mod fixture;

mod add;
mod advice;
mod beside_solution;
mod bundle;
mod calls;
#[cfg(unix)]
mod cargo_test;
mod course;
#[cfg(unix)]
mod editions;
#[cfg(unix)]
mod git;
#[cfg(unix)]
mod hints;
mod judge;
mod ladder;
#[cfg(unix)]
mod languages;
#[cfg(target_os = "linux")]
mod linux;
mod new;
mod observed;
mod practice;
#[cfg(unix)]
mod python;
mod released;
mod run;
mod stress;
mod taught;
mod tolerance;
mod trace;
#[cfg(windows)]
mod windows;
mod wrong_answer;

use fixture::{assert_has, Fixture};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

const WRONG: &str = "fn main() { println!(\"jello\"); }\n";

impl Fixture {
    /// A call from the workspace's root. `words` are split at spaces.
    fn coach(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coach"));
        command.args(words.split_whitespace()).current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join(".."));
        command.stdin(Stdio::null());
        command
    }

    /// A call that reads this text from stdin.
    fn coach_reading(&self, words: &str, text: &str) -> Command {
        let mut command = self.write("../../stdin", text).coach(words);
        command.stdin(File::open(self.root.join("stdin")).unwrap());
        command
    }

    /// Copies p1000's manifest, solution and sample into another problem.
    fn add_problem(&self, id: u32, more_metadata: &str) -> &Self {
        let file = |name| format!("../p{id}/{name}");
        self.write(&file("Cargo.toml"), format!("{}{more_metadata}", fixture::MANIFEST));
        self.write(&file("src/main.rs"), fixture::OBEDIENT);
        self.write(&file("samples/1.in"), "hello").write(&file("samples/1.out"), "hello")
    }

    /// `name` is relative to the workspace's root.
    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.root.join(name)).unwrap()
    }
}

trait Check {
    /// Checks the exit status, and that stdout and stderr have these parts. Returns stdout.
    fn gives(&mut self, status: i32, parts: &[&str]) -> String;
}

impl Check for Command {
    #[track_caller]
    fn gives(&mut self, status: i32, parts: &[&str]) -> String {
        let output = self.output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let all = format!("{stdout}{}", String::from_utf8(output.stderr).unwrap());
        assert_eq!(output.status.code(), Some(status), "{all}");
        assert!(!all.contains('\x1b'), "escape codes in a pipe: {all}");
        assert_has(&all, parts);
        stdout
    }
}

fn last_line(text: &str) -> &str {
    text.lines().last().unwrap()
}
