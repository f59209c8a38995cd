//! What a problem's README says: its title, its task, and the idea that it teaches.

use judge_tests::show::{first_lines, shown};
use judge_tests::{text, Id, Problem, Result};

/// What Markdown would take for formatting in a title.
const SPECIAL: &str = "\\`*_[]<>&#~$|";

pub fn readme(id: Id, title: Option<&str>) -> String {
    let escape = |c: char| if SPECIAL.contains(c) { format!("\\{c}") } else { c.into() };
    let title = title.map(|title| format!(": {}", title.chars().map(escape).collect::<String>()));
    let (number, title) = (id.0, title.unwrap_or_default());
    format!("# {number}{title}\n\nStatement: <https://www.acmicpc.net/problem/{number}>\n")
}

pub struct Statement {
    heading: String,
    body: String,
}

impl Statement {
    pub fn read(problem: &Problem) -> Result<Self> {
        let path = problem.dir.join("README.md");
        let readme = if path.exists() { text::read(&path)? } else { readme(problem.id, None) };
        let (heading, body) = readme.trim_start().split_once('\n').unwrap_or_default();
        let unescape = |text: String, c: char| text.replace(&format!("\\{c}"), &c.to_string());
        let heading =
            SPECIAL.chars().rfold(heading.trim_start_matches(['#', ' ']).into(), unescape);
        Ok(Self { heading, body: body.into() })
    }

    /// The heading, less the number in front.
    pub fn title(&self) -> &str {
        let rest = self.heading.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(": ").unwrap_or(if rest.is_empty() { rest } else { &self.heading })
    }

    pub fn idea(&self) -> &str {
        self.body.lines().find_map(|line| line.strip_prefix("## Idea: ")).unwrap_or_default()
    }

    /// The README up to its second heading, after which it may give the answer away. One with no
    /// example of its own gets the first sample.
    pub fn task(&self, problem: &Problem) -> String {
        let lines = self.body.lines().take_while(|line| !line.starts_with("## "));
        let body: Vec<_> = lines.filter(|line| !line.starts_with("```")).collect();
        let mut task = format!("{}\n{}\n", self.heading, body.join("\n").trim_matches('\n'));
        let sample = problem.samples().unwrap_or_default().into_iter().next();
        if let Some(input) = sample.filter(|_| !task.contains("\nExample")) {
            for file in [input.clone(), input.with_extension("out")] {
                let text = text::read(&file).unwrap_or_default();
                task += &format!("\n{}:\n{}", shown(&file), first_lines(&text, 12, 78));
            }
        }
        task
    }
}
