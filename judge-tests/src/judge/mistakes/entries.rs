//! Reads `mistakes.md`, and applies each entry's edits to the solution.

use super::{paragraphs, Mistake, Mistakes};
use crate::base::show::{file_name, shown};
use crate::base::{text, Error, Result};
use crate::problem::Problem;
use crate::program::Bundle;
use crate::verdict::Verdict;
use std::path::Path;

const FENCE: &str = "```";
/// In `mistakes.md`, these words come before the checksum of the `src/main.rs` that the edits fit.
const CHECKSUM: &str = "whose checksum is `";

struct Entry<'a> {
    line: usize,
    heading: &'a str,
    prose: Vec<&'a str>,
    diffs: Vec<Vec<&'a str>>,
}

pub fn read(path: &Path, problem: &Problem) -> Result<Mistakes> {
    let text = text::read(path)?;
    let wanted = text.split_once(CHECKSUM).and_then(|(_, rest)| rest.split('`').next());
    let approaches = problem.sources("approaches")?;
    let mut mistakes = Mistakes::default();
    for entry in entries(&text) {
        let name = format!("{}:{}", shown(path), entry.line);
        let is_named = |file: &Path| {
            let approach = format!("approaches/{}", file_name(file));
            entry.prose.iter().any(|line| line.contains(&approach))
        };
        let approach = approaches.iter().find(|file| is_named(file));
        let bundle = Bundle::read(problem, approach.unwrap_or(&problem.solution()))?;
        let found =
            format!("{:08x}", scan::checksum(&mut bundle.text.as_bytes()).unwrap_or(0) as u32);
        if approach.is_none() && wanted.is_some_and(|wanted| wanted != found) {
            mistakes.remark = Some(format!(
                "{} is left out: its edits are for another src/main.rs, so no wrong answer is \
                 matched with them. If they fit this one, change its checksum to {found}",
                shown(path)
            ));
            continue;
        }
        mistakes.all.push(entry.mistake(name, bundle)?);
    }
    Ok(mistakes)
}

fn entries(text: &str) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    let mut lines = (1..).zip(text.lines());
    while let Some((number, line)) = lines.next() {
        if let Some(heading) = line.strip_prefix("## ") {
            entries.push(Entry { line: number, heading, prose: Vec::new(), diffs: Vec::new() });
        } else if let Some(kind) = line.strip_prefix(FENCE) {
            let block = lines.by_ref().map(|(_, line)| line);
            let block = block.take_while(|line| !line.starts_with(FENCE)).collect();
            if let Some(entry) = entries.last_mut().filter(|_| kind.trim() == "diff") {
                entry.diffs.push(block);
            }
        } else if let Some(entry) = entries.last_mut() {
            entry.prose.push(line);
        }
    }
    entries
}

impl Entry<'_> {
    fn mistake(&self, name: String, mut bundle: Bundle) -> Result<Mistake> {
        let wrong = |cause: &str, help: &str| Error::new(format!("{name}: {cause}"), help);
        let (code, title) = self.heading.split_once(':').unwrap_or_default();
        let Some(verdict) = Verdict::FAILURES.into_iter().find(|verdict| verdict.code() == code)
        else {
            let help = "write it like `## WA: A choice is never undone`";
            return Err(wrong("the heading does not start with a verdict", help));
        };
        if self.diffs.is_empty() {
            return Err(wrong("this entry has no edit", "add a block that starts with ```diff"));
        }
        for diff in &self.diffs {
            bundle.text = apply(diff, &bundle.text).map_err(|count| {
                let cause = format!(
                    "the lines that this entry removes occur {count} times in {}",
                    shown(&bundle.path)
                );
                let help = "they must occur exactly once, with their indentation. To tell two \
                            places apart, add a line that stays, with a space in place of the `-`";
                wrong(&cause, help)
            })?;
        }
        Ok(Mistake {
            name,
            verdict,
            title: title.trim().into(),
            question: paragraphs(&self.prose).into_iter().next().unwrap_or_default(),
            bundle,
            is_edit: true,
        })
    }
}

/// Applies one edit to a source.
/// If its old lines do not occur exactly once, the error is their count.
fn apply(diff: &[&str], source: &str) -> std::result::Result<String, usize> {
    let side = |other_sign: char| -> Vec<&str> {
        let own = diff.iter().filter(|line| !line.starts_with(other_sign));
        own.map(|line| line.strip_prefix(['-', '+', ' ']).unwrap_or(line).trim_end()).collect()
    };
    let (old, new) = (side('+'), side('-'));
    let mut lines: Vec<_> = source.lines().collect();
    let is_at = |&at: &usize| {
        lines[at..].iter().take(old.len()).map(|line| line.trim_end()).eq(old.iter().copied())
    };
    let places: Vec<_> = (0..lines.len()).filter(|_| !old.is_empty()).filter(is_at).collect();
    let [at] = places[..] else { return Err(places.len()) };
    lines.splice(at..at + old.len(), new);
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_needs_its_lines_exactly_once() {
        let source = "a\n  b\nc\n  b\n";
        for (diff, wanted) in [
            (&["-a", "+x", "+y"][..], Ok("x\ny\n  b\nc\n  b\n")),
            (&[" c", "-  b"], Ok("a\n  b\nc\n")),
            (&[" a", "+x"], Ok("a\nx\n  b\nc\n  b\n")),
            (&["-  b"], Err(2)),
            (&["-b"], Err(0)),
            (&["+x"], Err(0)),
        ] {
            assert_eq!(apply(diff, source), wanted.map(String::from), "{diff:?}");
        }
    }
}
