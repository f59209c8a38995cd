//! Puts a finding into words. A line that starts with a space is shown as it is, and the others
//! are wrapped.

use super::chain::Series;
use super::finding::{Finding, Runaway};
use super::summary::{Callers, Copies, Overflow, RepeatedCalls};
use judge_tests::base::show::{counted, first_lines, grouped};
use judge_tests::verdict::SourceLine;

const LISTED: usize = 4;
const LISTED_CALLERS: usize = 3;
const LISTED_OF_A_CYCLE: usize = 6;

pub fn words(finding: &Finding, is_rust: bool) -> String {
    match finding {
        Finding::Overflow(overflow) => overflowed(overflow),
        Finding::OverflowInParse => {
            "overflow: a number in the input does not fit the type that it is parsed into".into()
        }
        Finding::OverflowInIndex(below, callers) => format!(
            "overflow: that index is -{below}{}{}\nAn unsigned number cannot go below zero, so it \
             wrapped around. Check for 0 before you subtract",
            in_call(callers),
            called_by(callers)
        ),
        Finding::Panic(callers) => format!("it panicked{}{}", &in_call(callers)[1..], called_by(callers)),
        Finding::BaseCase(sign) => runaway(sign),
        Finding::TooDeep { function, depth, series } => too_deep(function, *depth, series),
        Finding::LargeFrames(depth) => format!(
            "the stack filled with fewer than {} open, so a local variable or an argument is very \
             large. Keep a large table in a Vec, and pass it by reference",
            counted(2 * depth.max(&1), "recursive call")
        ),
        Finding::Repeat(repeats) => repeated(repeats),
        Finding::Copies(Copies { name, length }) => format!(
            "each call is given its own list `{name}`, of length {} in the first\n\
             A copy takes time and memory for each item. Could the calls share one, through & or &mut?",
            grouped(*length)
        ),
        Finding::Buffer(writes) => format!(
            "it made {} separate writes, and each is a call to the operating system.\n{}",
            grouped(*writes as usize),
            how_to_buffer(is_rust)
        ),
        Finding::Stderr(lines) => format!(
            "it wrote {} to stderr, and each takes calls to the operating system\n\
             Take the debug output out before you submit",
            counted(*lines as usize, "line")
        ),
    }
}

pub fn how_to_buffer(is_rust: bool) -> &'static str {
    if is_rust {
        return "To buffer the output, collect it in a String and print that once, or use writeln! \
                on a BufWriter. Each println! or flush() is a write of its own";
    }
    "To buffer the output, collect the lines and print them together. Do not flush after each line"
}

fn innermost(callers: &Callers) -> Option<String> {
    let caveat = if callers.may_have_changed { " (values as given)" } else { "" };
    callers.labels.first().map(|call| format!("{call}{caveat}"))
}

fn in_call(callers: &Callers) -> String {
    innermost(callers).map(|call| format!(", in {call}")).unwrap_or_default()
}

fn called_by(Callers { labels, depth, .. }: &Callers) -> String {
    let listed: Vec<_> = labels.iter().skip(1).take(LISTED_CALLERS).collect();
    let mut text: String = listed.iter().map(|call| ["\n  called by ", call].concat()).collect();
    if *depth > 1 + listed.len() {
        text += &format!("\n  and {} more", grouped(depth - 1 - listed.len()));
    }
    text
}

fn code_at(place: &SourceLine) -> String {
    first_lines(&format!(" {:>2} | {}", place.line, place.code), 1, 72)
}

fn overflowed(Overflow { operation, place, callers, .. }: &Overflow) -> String {
    let code = code_at(place);
    let result = match operation.as_str() {
        "add" => "a sum",
        "subtract" => "a difference",
        "multiply" => "a product",
        _ => "a result",
    };
    let meaning = if operation == "subtract" {
        ": an unsigned number cannot go below zero. The judged run does not stop for that, but \
         wraps around"
    } else {
        ". The judged run does not stop for that, but wraps around and goes on with another number"
    };
    let meaning = format!("{result} here does not fit its type{meaning}");
    format!(
        "overflow at line {}{}{}\n{code}{meaning}",
        place.line,
        in_call(callers),
        called_by(callers)
    )
}

fn runaway(sign: &Runaway) -> String {
    let listed = |labels: &[String]| {
        let mut first = labels[..labels.len().min(LISTED)].to_vec();
        first.dedup();
        first.join("\n  ")
    };
    let start = "no base case stops these calls";
    match sign {
        Runaway::Wrapped(Overflow { place, callers, .. }) => format!(
            "no base case stops {}{}\n{}\
             Here a number goes too low for its type: an unsigned one cannot go below zero. It \
             wraps around to a large number, and the calls go on from there",
            innermost(callers).unwrap_or("the calls".into()),
            called_by(callers),
            code_at(place)
        ),
        Runaway::Cycle(labels) if labels.len() == 2 => {
            format!("no base case stops {}: it leads to itself again", labels[0])
        }
        Runaway::Cycle(labels) => {
            let mut labels = labels.clone();
            if labels.len() > LISTED_OF_A_CYCLE {
                labels.splice(LISTED..labels.len() - 1, ["...".into()]);
            }
            format!("{start}, which lead back to each other:\n  {}", labels.join("\n  "))
        }
        Runaway::Past(labels, series) => format!(
            "{start}:\n  {}\n  ...\n{} goes on below zero: {}",
            listed(labels),
            series.name,
            values(series)
        ),
        Runaway::BeyondInput { labels, depth, input_size } => format!(
            "no base case had stopped these calls:\n  {}\n  ...\n\
             they were {} deep, on an input of only {input_size}",
            listed(labels),
            grouped(*depth)
        ),
    }
}

fn too_deep(function: &str, depth: usize, series: &Option<Series>) -> String {
    let start = format!("too deep: {function} was at least {} calls deep", grouped(depth));
    let Some(series @ Series { name, base: Some(base), .. }) = series else {
        return format!("{start}, and still going down\nOn smaller cases it ended in time");
    };
    let name = if series.is_table() { format!("{name}.len()") } else { name.clone() };
    format!(
        "{start}, and had far to go\n  {name} = {}\nIts calls return when {name} is down to {}.\n\
         Each one waits on the stack until then, so look for a way to get there in fewer steps",
        values(series),
        base.end()
    )
}

fn values(series: &Series) -> String {
    let numbers = series.numbers();
    let first: Vec<String> = numbers.iter().take(LISTED).map(i128::to_string).collect();
    format!("{}, ..., {}", first.join(", "), numbers[numbers.len() - 1])
}

fn repeated(repeats: &RepeatedCalls) -> String {
    format!(
        "{} of its first {} repeat the arguments of an earlier one\n  {} was called {} times\n\
         Compute each result once, and keep it for the next time, even if it is 0",
        grouped(repeats.alike),
        counted(repeats.compared, "call"),
        repeats.most_frequent,
        grouped(repeats.frequency)
    )
}
