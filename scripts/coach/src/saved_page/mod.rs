//! Reads a problem's title, limits and samples from its page, as a browser saved it.

mod html;
#[cfg(test)]
mod tests;
mod tolerance;

use crate::tolerance::Tolerance;
use html::Html;
use judge_tests::base::show::shown;
use judge_tests::base::{text, Bytes, Error, Result};
use judge_tests::language::Extra;
use judge_tests::problem::{Id, Limits};
use std::path::Path;
use std::time::Duration;

const HOW_TO_SAVE: &str =
    "open the problem itself, at acmicpc.net/problem/NUMBER, and press Ctrl-S. \
    Choose \"Webpage, Complete\", or \"Page Source\" in Safari. It must be under 2 MB";

const REFUSED: [(&str, &str); 4] = [
    ("problem-label-interactive", "is interactive"),
    ("problem-label-func", "asks for a function, and not for a program"),
    ("problem-label-class", "asks for a class, and not for a program"),
    ("problem-label-two-steps", "runs a program in two steps"),
];
pub const SPECIAL_JUDGE: &str = "special-judge = true";

#[derive(Debug, PartialEq)]
pub struct Page {
    pub id: Id,
    pub title: String,
    /// The time and memory limits, each `None` if the page states none that can be used.
    pub time: Option<Duration>,
    pub memory: Option<Bytes>,
    /// More lines for the manifest. They hold no text from the page, and so need no escaping.
    pub rules: Vec<String>,
    pub tolerance: Option<Tolerance>,
    pub samples: Vec<Sample>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Page {
    pub fn read(path: &Path) -> Result<Self> {
        text::open(path, Bytes(u64::MAX))?;
        let page = text::read(path).map_err(|_| not_a_page("it is over 2 MB, or is not HTML"));
        page.and_then(|text| Self::parse(&text)).map_err(|Refusal { cause, help }| {
            Error::new(format!("cannot add a problem from {}: {cause}", shown(path)), help)
        })
    }

    fn parse(text: &str) -> std::result::Result<Self, Refusal> {
        // An archive such as `.mhtml` has other text before the HTML, and is refused.
        if !text.trim_start().starts_with('<') || !text.contains("</html>") {
            return Err(not_a_page("it is not a whole page of HTML"));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let page = Html(&text);
        let missing = || not_a_page("it is not a problem's page");
        let id = page.tags().find(|tag| tag.attribute("name") == Some("problem-id"));
        let id = id.and_then(|tag| Id::parse(tag.attribute("content")?)).ok_or_else(missing)?;
        let title = page.with_id("problem_title").ok_or_else(missing)?;
        let mut cells = page.with_id("problem-info").ok_or_else(missing)?.all("td").map(Html::text);
        let (time, memory) = cells.next().zip(cells.next()).ok_or_else(missing)?;

        let labels: Vec<_> = page.tags().filter_map(|tag| tag.attribute("class")).collect();
        let has_label =
            |label: &str| labels.iter().any(|all| all.split(' ').any(|one| one == label));
        if let Some((_, reason)) = REFUSED.iter().find(|(label, _)| has_label(label)) {
            let cause = format!("{} {reason}", id.0);
            return Err(Refusal {
                cause,
                help: "such a problem cannot be judged here. Use the site",
            });
        }
        // With partial scores, too, the site accepts other outputs than the answer.
        let has_special_judge =
            has_label("problem-label-spj") || has_label("problem-label-partial");
        let switches = [
            (time.contains("추가 시간 없음"), "extra-time = false"),
            (memory.contains("추가 메모리 없음"), "extra-memory = false"),
            (has_special_judge, SPECIAL_JUDGE),
        ];
        let switches =
            switches.into_iter().filter(|(is_on, _)| *is_on).map(|(_, line)| line.into());
        Ok(Self {
            id,
            title: title_text(title),
            time: milliseconds(&time).map(Duration::from_millis),
            memory: megabytes(&memory).map(Bytes::mb),
            rules: switches.chain(limits_of_languages(page)).collect(),
            tolerance: tolerance::stated_in(page).filter(|_| has_special_judge),
            samples: samples(page)?,
        })
    }
}

#[derive(Debug)]
struct Refusal {
    cause: String,
    help: &'static str,
}

fn not_a_page(cause: &str) -> Refusal {
    Refusal { cause: cause.into(), help: HOW_TO_SAVE }
}

fn title_text(title: Html) -> String {
    let text = Html(&title.with_each_formula_once()).text().replace(char::is_control, " ");
    text.trim().split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn limits_of_languages(page: Html) -> Vec<String> {
    let mut lines = Vec::new();
    for Extra { key, name_on_page, .. } in Extra::all() {
        let item = |list| {
            page.with_id(list)?.all("li").find_map(|li| {
                Some(li.text().trim().strip_prefix(name_on_page)?.strip_prefix(':')?.to_string())
            })
        };
        let time = item("problem-time-limit").and_then(|text| milliseconds(&text));
        lines.extend(time.map(|time| format!("{key}time-limit-ms = {time}")));
        let memory = item("problem-memory-limit").and_then(|text| megabytes(&text));
        lines.extend(memory.map(|memory| format!("{key}memory-limit-mb = {memory}")));
    }
    lines
}

fn milliseconds(text: &str) -> Option<u64> {
    let millis = (text.split_once('초')?.0.trim().parse::<f64>().ok()? * 1000.0).round() as u64;
    Some(millis).filter(|millis| (1..=Limits::MAX_SECONDS * 1000).contains(millis))
}

fn megabytes(text: &str) -> Option<u64> {
    let megabytes = text.split_once("MB")?.0.trim().parse::<f64>().ok()?.ceil() as u64;
    Some(megabytes).filter(|megabytes| (1..=Limits::MAX_MB).contains(megabytes))
}

fn samples(page: Html) -> std::result::Result<Vec<Sample>, Refusal> {
    let damaged = || not_a_page("one of its samples cannot be read exactly");
    let is_sample = |id: &str| id.starts_with("sample-input-") || id.starts_with("sample-output-");
    let boxes: Vec<_> =
        page.tags().filter(|tag| tag.attribute("id").is_some_and(is_sample)).collect();
    let mut samples = Vec::new();
    for (number, pair) in (1..).zip(boxes.chunks(2)) {
        let text = |index: usize, kind| {
            let tag = pair.get(index)?;
            let is_in_place = tag.attribute("id")? == format!("sample-{kind}-{number}");
            tag.preformatted().filter(|_| is_in_place)
        };
        let (input, output) = text(0, "input").zip(text(1, "output")).ok_or_else(damaged)?;
        samples.push(Sample { input, output });
    }
    Ok(samples)
}
