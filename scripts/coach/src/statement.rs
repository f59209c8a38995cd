//! What a problem's README says: its title, its task, and the idea that it teaches.

use crate::prose;
use judge_tests::base::show::{first_lines, shown};
use judge_tests::base::{text, Result};
use judge_tests::problem::{Id, Problem};

/// The characters that Markdown would take for formatting in a title.
const SPECIAL: &str = "\\`*_[]<>&#~$|";

pub fn readme(id: Id, title: &str) -> String {
    let number = id.0;
    let mut heading = number.to_string();
    if !title.is_empty() {
        heading += ": ";
        for c in title.chars() {
            if SPECIAL.contains(c) {
                heading.push('\\');
            }
            heading.push(c);
        }
    }
    format!("# {heading}\n\nStatement: <https://www.acmicpc.net/problem/{number}>\n")
}

pub struct Statement {
    heading: String,
    body: String,
}

impl Statement {
    pub fn read(problem: &Problem) -> Result<Self> {
        let path = problem.dir.join("README.md");
        let readme = if path.exists() { text::read(&path)? } else { readme(problem.id, "") };
        let (heading, body) = readme.trim_start().split_once('\n').unwrap_or_default();
        let mut heading = heading.trim_start_matches(['#', ' ']).to_string();
        for c in SPECIAL.chars().rev() {
            heading = heading.replace(&format!("\\{c}"), &c.to_string());
        }
        Ok(Self { heading, body: body.into() })
    }

    pub fn title(&self) -> &str {
        let rest = self.heading.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(": ").unwrap_or(if rest.is_empty() { rest } else { &self.heading })
    }

    pub fn idea(&self) -> &str {
        self.body.lines().find_map(|line| line.strip_prefix("## Idea: ")).unwrap_or_default()
    }

    /// The README's `## Idea: ` section, or an empty text if there is none.
    pub fn lesson(&self) -> String {
        let mut lines = self.body.lines().skip_while(|line| !line.starts_with("## Idea: "));
        let Some(heading) = lines.next() else { return String::new() };
        format!("{}\n\n{}\n", &heading[3..], section(lines))
    }

    /// The README up to its second heading, with the first sample unless it has an
    /// example of its own.
    pub fn task(&self, problem: &Problem) -> String {
        let mut task = format!("{}\n{}\n", self.heading, section(self.body.lines()));
        if task.contains("\nExample") {
            return task;
        }
        if let Some(input) = problem.samples().unwrap_or_default().first() {
            for file in [input.clone(), input.with_extension("out")] {
                let text = text::read(&file).unwrap_or_default();
                task += &format!("\n{}:\n{}", shown(&file), first_lines(&text, 12, 78));
            }
        }
        task
    }
}

fn section<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    prose::plain(lines.take_while(|line| !line.starts_with("## "))).trim_matches('\n').into()
}
