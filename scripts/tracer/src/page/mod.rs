//! Fills the files in `page/` with one recording. The scripts get finished data, whose types are in
//! `page/data.js`. All that is the user's goes in as JSON, which they only ever show as text.

mod calls;
mod json;
mod pictures;
mod steps;

use super::{tree, Labels, Recording};
use calls::CallsJson;
use json::{list, object, string};
use judge_tests::base::show::{grouped, shown};
use judge_tests::base::{Error, Result};
use pictures::Pictures;

/// The most bytes of a whole page, and of each text pane on it.
const MOST_SIZE: usize = 2_900_000;
const MOST_TEXT: usize = 32 * 1024;

const SCRIPTS: [&str; 9] = [
    include_str!("../../page/data.js"),
    include_str!("../../page/state.js"),
    include_str!("../../page/canvas.js"),
    include_str!("../../page/choices.js"),
    include_str!("../../page/pictures.js"),
    include_str!("../../page/layout.js"),
    include_str!("../../page/tree.js"),
    include_str!("../../page/panes.js"),
    include_str!("../../page/steps.js"),
];

pub struct Setting<'a> {
    pub title: &'a str,
    pub input: &'a str,
    /// The report of the failure, if the run failed.
    pub failure: Option<&'a str>,
}

pub fn page(recording: &Recording, setting: &Setting) -> Result<String> {
    let labels = Labels::beside_pictures(recording);
    let mut pictures = Pictures::new(recording);
    let mut notes = recording.notes.clone();
    if recording.nodes.len() < recording.totals.calls {
        let kept = grouped(recording.nodes.len());
        notes.push(format!("the page holds the {kept} calls nearest the top"));
    }
    let mut fields = vec![
        ("title", string(setting.title)),
        ("file", string(&shown(&recording.bundle.path))),
        ("source", string(&recording.bundle.text)),
        ("input", string(&start_of(setting.input))),
        ("summary", string(&tree::counts(recording))),
        ("signatures", string(&labels.signatures().join(" "))),
        ("failure", json::optional(setting.failure.map(string))),
        ("calls", CallsJson::new(recording, &labels).json(&pictures)),
        ("steps", steps::steps(recording, setting.failure)),
        ("writers", steps::writers(recording)),
        ("output", string(&start_of(&recording.output))),
    ];

    let frame = include_str!("../../page/page.html")
        .replacen("/* style */", include_str!("../../page/page.css"), 1)
        .replacen("/* scripts */", &SCRIPTS.join("\n"), 1);
    let size = frame.len() + fields.iter().map(|(_, json)| json.len()).sum::<usize>();
    let Some(room) = MOST_SIZE.checked_sub(size) else {
        let help = "trace a smaller input or a shorter source, or leave --html out";
        return Err(Error::new("the page would be over 3 MB", help));
    };
    let cut_from = pictures.fill(room);
    if let Some(step) = cut_from {
        notes.push(format!("there is no room for the pictures from step {} on", grouped(step + 1)));
    }
    fields.extend(pictures.fields());
    fields.push((
        "staleFrom",
        json::optional(cut_from.into_iter().chain(recording.unfollowed_from).min()),
    ));
    fields.push(("isCut", cut_from.is_some().to_string()));
    fields.push(("notes", list(notes.iter().map(|note| string(note)))));
    Ok(frame.replacen("/* trace */", &object(&fields), 1))
}

fn start_of(text: &str) -> String {
    match text.char_indices().find(|&(at, _)| at >= MOST_TEXT) {
        Some((end, _)) => format!("{}\n… (the rest is left out)", &text[..end]),
        None => text.into(),
    }
}
