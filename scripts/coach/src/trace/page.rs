//! Fills the files in `page/` with one trace. All that is the user's goes in as JSON, which the
//! script only ever shows as text. `page/trace.js` reads it.

use super::code::Code;
use super::json::{list, object, string};
use super::labels::{cut, Labels};
use super::log::{Call, Ending, Node};
use super::printed::{self, Printed};
use super::{Recording, Trace};
use judge_tests::show::{shown, width};
use judge_tests::Fault;
use std::collections::BTreeMap;
use std::ops::Range;

/// In bytes: the whole page, its calls, and its input or its output.
const MOST_SIZE: usize = 2_900_000;
const MOST_FOR_CALLS: usize = 1_500_000;
const MOST_TEXT: usize = 32 * 1024;
/// The widths to which values are cut, one after the other, until the calls fit.
const WIDTHS: [usize; 4] = [100, 32, 12, 4];

const SCRIPTS: [&str; 8] = [
    include_str!("../../page/trace.js"),
    include_str!("../../page/tables.js"),
    include_str!("../../page/parts.js"),
    include_str!("../../page/pictures.js"),
    include_str!("../../page/layout.js"),
    include_str!("../../page/tree.js"),
    include_str!("../../page/panes.js"),
    include_str!("../../page/steps.js"),
];

/// `failure` is what the terminal is told about a run that failed.
pub fn page(trace: &Trace, title: &str, input: &str, failure: &str) -> String {
    let Recording { log, output, fault, .. } = &trace.recording;
    let printed = printed::find(log, output);
    let writer = CallWriter::new(trace, &printed);
    let mut calls = String::new();
    for width in WIDTHS {
        calls = list(log.tree.values().map(|node| writer.node(node, width)));
        if calls.len() <= MOST_FOR_CALLS {
            break;
        }
    }
    let panic_line = match fault {
        Some(Fault::Panic { place: Some(place), .. }) => place.line,
        _ => 0,
    };
    let mut fields = vec![
        ("title", string(title)),
        ("file", string(&shown(&trace.bundle.path))),
        ("source", string(&trace.bundle.text)),
        ("input", string(&start_of(input))),
        ("output", output_parts(output, &printed)),
        ("summary", string(&trace.summary())),
        ("failure", string(failure)),
        ("panicLine", panic_line.to_string()),
        ("hasExited", (log.state.ending == Ending::Exited).to_string()),
        ("total", log.state.calls.to_string()),
        ("calls", calls),
        ("open", list(log.state.open.iter().map(|call| object(&writer.call(call, WIDTHS[1]))))),
    ];

    let frame = include_str!("../../page/page.html")
        .replacen("/* style */", include_str!("../../page/page.css"), 1)
        .replacen("/* scripts */", &SCRIPTS.join("\n"), 1);
    let mut size = frame.len() + fields.iter().map(|(_, json)| json.len()).sum::<usize>();
    let mut pictures = Vec::new();
    for line in log.pictures.iter().map(|line| string(line)) {
        size += line.len() + 1;
        if size > MOST_SIZE {
            break;
        }
        pictures.push(line);
    }
    let is_cut = log.state.are_pictures_cut || pictures.len() < log.pictures.len();
    fields.push(("pictures", list(pictures)));
    fields.push(("arePicturesCut", is_cut.to_string()));
    frame.replacen("/* trace */", &object(&fields), 1)
}

struct CallWriter<'a> {
    trace: &'a Trace,
    labels: Labels<'a>,
    /// By line and column in the probed copy: the line and the columns of that call in the source.
    sites: BTreeMap<(usize, usize), String>,
}

impl<'a> CallWriter<'a> {
    fn new(trace: &'a Trace, printed: &[Printed<'a>]) -> Self {
        let log = &trace.recording.log;
        let text = &trace.bundle.text;
        let code = Code::new(text);
        let copy = trace.probes.insert_into(text);
        let mut sites = BTreeMap::new();
        for call in log.calls() {
            sites.entry((call.line, call.column)).or_insert_with(|| {
                let name = &trace.source.functions[call.function].name;
                let start = offset(&copy, call).map(|at| trace.probes.original(at));
                let span = start.and_then(|start| call_span(&code, start, name));
                span.map_or("null".into(), |span| site(text, span))
            });
        }
        Self { trace, labels: Labels::new(&trace.source.functions, log, printed), sites }
    }

    fn call(&self, call: &Call, width: usize) -> Vec<(&'static str, String)> {
        let arguments = self.labels.arguments(call);
        let pair =
            |(name, value): &(&str, String)| list([string(name), string(&cut(value, width))]);
        vec![
            ("number", call.number.to_string()),
            ("name", string(&self.trace.source.functions[call.function].name)),
            ("depth", call.depth.to_string()),
            ("start", call.time.to_string()),
            ("site", self.sites[&(call.line, call.column)].clone()),
            ("values", list(arguments.iter().map(pair))),
        ]
    }

    fn node(&self, node: &Node, width: usize) -> String {
        let mut fields = self.call(&node.call, width);
        fields.push(("below", self.trace.recording.log.below(node).to_string()));
        if node.is_repeat {
            fields.push(("isRepeat", "true".into()));
        }
        if let Some(end) = &node.end {
            let leaves = self.labels.leaves(&node.call, end);
            fields.push(("end", end.time.to_string()));
            fields.push(("result", string(&cut(&end.result, width))));
            fields.push(("leaves", string(&cut(&leaves, 2 * width))));
        }
        object(&fields)
    }
}

/// The byte at a call's line and column. They count from 1, and columns as on a screen.
fn offset(text: &str, call: &Call) -> Option<usize> {
    let lines = text.split_inclusive('\n').take(call.line.checked_sub(1)?);
    let line_start: usize = lines.map(str::len).sum();
    let mut column = 1;
    for (at, c) in text[line_start..].char_indices() {
        if column >= call.column {
            return Some(line_start + at);
        }
        column += if c == '\t' { 4 } else { width(&c.to_string()) };
    }
    None
}

/// The bytes of the call that starts at this byte, if it is a call of that name.
fn call_span(code: &Code, start: usize, name: &str) -> Option<Range<usize>> {
    let first = code.tokens.partition_point(|token| token.start < start);
    let open = code.seek(first, &["("])?;
    let words: Vec<_> = code.texts(first..open).collect();
    if !words.contains(&name) || words.contains(&"fn") {
        return None;
    }
    Some(start..code.tokens[code.after[open] - 1].start + 1)
}

/// Its line, and its two ends in that line, as JavaScript counts them.
fn site(text: &str, span: Range<usize>) -> String {
    let before = &text[..span.start];
    let from = before.rsplit('\n').next().unwrap_or_default().encode_utf16().count();
    let length = text[span].lines().next().unwrap_or_default().encode_utf16().count();
    format!("[{},{from},{}]", 1 + before.matches('\n').count(), from + length)
}

/// The output in parts. One whose origin is known also has its time, its call and its line.
fn output_parts(output: &str, printed: &[Printed]) -> String {
    let mut parts = Vec::new();
    let mut shown = 0;
    for Printed { range, piece } in printed.iter().take_while(|part| part.range.end <= MOST_TEXT) {
        if range.start > shown {
            parts.push(list([string(&output[shown..range.start])]));
        }
        let text = string(&output[range.clone()]);
        parts.push(format!("[{text},{},{},{}]", piece.time, piece.call, piece.line));
        shown = range.end;
    }
    parts.push(list([string(&start_of(output)[shown..])]));
    list(parts)
}

fn start_of(text: &str) -> String {
    match text.char_indices().find(|&(at, _)| at >= MOST_TEXT) {
        Some((end, _)) => format!("{}\n… (the rest is left out)", &text[..end]),
        None => text.into(),
    }
}
