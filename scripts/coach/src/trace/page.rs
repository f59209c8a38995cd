//! Fills the files in `page/` with one trace. All that is the user's goes in as JSON, which the
//! script only ever shows as text.

use super::log::Node;
use super::Trace;
use judge_tests::show::shown;

const MAX_SIZE: usize = 2_900_000;

pub fn page(trace: &Trace, title: &str) -> String {
    let Trace { bundle, source, log, input, output, .. } = trace;
    let line_ends: Vec<_> = bundle.text.match_indices('\n').map(|(at, _)| at).collect();
    let call = |Node { call, depth, times, below, is_repeat, result }: &Node| {
        let function = &source.functions[call.function];
        let lines =
            [function.start, function.exit].map(|at| line_ends.partition_point(|&end| end < at));
        let arguments =
            list(call.arguments.iter().map(|(name, value)| list([name, value].map(|s| string(s)))));
        let (name, result) = (string(&call.name), string(result));
        format!("[{name},{lines:?},{arguments},{result},{depth},{times:?},{below},{is_repeat}]")
    };
    let failure = trace
        .failure()
        .map(|(why, verdict)| format!("{}  {why}{}", verdict.code(), trace.diagnosis()));
    let fields = [
        ("title", title),
        ("file", &shown(&bundle.path)),
        ("source", &bundle.text),
        ("input", input),
        ("output", output),
        ("summary", &trace.summary()),
        ("failure", &failure.unwrap_or_default()),
    ];
    let fields = fields.map(|(name, text)| format!("\"{name}\":{}", string(text))).join(",");
    let (calls, frame) = (list(log.tree.iter().map(call)), frame());

    let mut size = frame.len() + fields.len() + calls.len();
    let pictures = log.pictures.iter().map(|line| string(line)).take_while(|line| {
        size += line.len() + 1;
        size < MAX_SIZE
    });
    let pictures = list(pictures);
    let (total, is_cut) = (log.calls, size >= MAX_SIZE && !log.pictures.is_empty());
    let data = format!(
        r#"{{{fields},"total":{total},"calls":{calls},"pictures":{pictures},"arePicturesCut":{is_cut}}}"#
    );
    frame.replacen("/* trace */", &data, 1)
}

fn frame() -> String {
    let scripts = [
        include_str!("../../page/pictures.js"),
        include_str!("../../page/tree.js"),
        include_str!("../../page/steps.js"),
    ];
    let page = include_str!("../../page/page.html").replacen(
        "/* style */",
        include_str!("../../page/page.css"),
        1,
    );
    page.replacen("/* scripts */", &scripts.join("\n"), 1)
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

/// `<` is escaped too, so that no text can end the script that it stands in.
fn string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\t' => "\\t".into(),
        '\n' => "\\n".into(),
        '<' | '\0'..' ' => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
