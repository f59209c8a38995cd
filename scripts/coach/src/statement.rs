//! The top of a problem's README: its title and its task.

use judge_tests::{text, Id, Problem, Result};

/// What Markdown would take for formatting in a title.
const SPECIAL: &str = "\\`*_[]<>&#~$|";

pub fn readme(id: Id, title: Option<&str>) -> String {
    let escape = |c: char| if SPECIAL.contains(c) { format!("\\{c}") } else { c.into() };
    let title = title.map(|title| format!(": {}", title.chars().map(escape).collect::<String>()));
    let (number, title) = (id.0, title.unwrap_or_default());
    format!("# {number}{title}\n\nStatement: <https://www.acmicpc.net/problem/{number}>\n")
}

/// The README up to its second heading. What follows that may give the answer away.
pub fn task(problem: &Problem) -> Result<String> {
    let path = problem.dir.join("README.md");
    let readme = if path.exists() { text::read(&path)? } else { readme(problem.id, None) };
    let mut lines = readme.lines().filter(|line| !line.is_empty() && !line.starts_with("```"));
    let heading = lines.next().unwrap_or_default().trim_start_matches(['#', ' ']);
    let mut task = SPECIAL
        .chars()
        .rfold(format!("{heading}\n"), |title, c| title.replace(&format!("\\{c}"), &c.to_string()));
    task.extend(lines.take_while(|line| !line.starts_with("## ")).flat_map(|line| [line, "\n"]));
    Ok(task)
}
