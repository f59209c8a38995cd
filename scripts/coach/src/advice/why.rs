//! Puts a finding into words.

use super::chain::Course;
use super::finding::{Finding, Runaway, Unstopped};
use super::summary::{Overflow, Repeats, WrongRow};
use super::Language;
use judge_tests::show::{counted, first_lines, grouped};

/// So many calls, or values of an argument, are listed.
const LISTED: usize = 4;

pub fn words(finding: &Finding, language: Language) -> String {
    match finding {
        Finding::Overflow { overflow, unstopped } => overflowed(overflow, unstopped),
        Finding::OverflowInParse => {
            "overflow: a number in the input does not fit the type that it is parsed into".into()
        }
        Finding::OverflowInIndex(below) => format!(
            "overflow: that index is -{below}. An unsigned number cannot go below zero,\n\
             so it wrapped around. Check for 0 before you subtract"
        ),
        Finding::BaseCase { sign, depth, calls } => runaway(sign, *depth, calls),
        Finding::TooDeep { function, depth, course } => too_deep(function, *depth, course),
        Finding::LargeFrames(depth) => format!(
            "the stack filled with fewer than {} open, so a local variable or an argument\n\
             is very large. Keep a large table in a Vec, and pass it by reference",
            counted(2 * depth.max(&1), "recursive call")
        ),
        Finding::Repeat(repeats) => repeated(repeats),
        Finding::Calls { count, deepest, input_size } => format!(
            "{} on an input of {input_size}, up to {} deep, and it had not finished.\n\
             They were counted in a second run, which is slower and was stopped early",
            counted(*count, "recursive call"),
            grouped(*deepest)
        ),
        Finding::Buffer(writes) => format!(
            "it made {} separate writes, and each is a call to the operating system.\n{}",
            grouped(*writes as usize),
            how_to_buffer(language)
        ),
        Finding::PrintedBy(wrong_row) => printed_by(wrong_row),
    }
}

pub fn how_to_buffer(language: Language) -> &'static str {
    match language {
        Language::Rust => {
            "To buffer the output, collect it in a String and print that once, or use writeln!\n\
             on a BufWriter. Each println! or flush() is a write of its own"
        }
        Language::Other => {
            "To buffer the output, collect the lines and print them together.\n\
             Do not flush after each line"
        }
    }
}

fn overflowed(overflow: &Overflow, unstopped: &Option<Unstopped>) -> String {
    let Overflow { operation, place, call, .. } = overflow;
    let call = call.as_ref().map(|call| format!(", in {call}")).unwrap_or_default();
    let code = first_lines(&format!("{:>3} | {}", place.line, place.code), 1, 200);
    let result = match operation.as_str() {
        "add" => "a sum",
        "subtract" => "a difference",
        "multiply" => "a product",
        _ => "a result",
    };
    let meaning = match unstopped {
        Some(Unstopped::Argument(name, number)) => {
            format!("{name} is {number} here, and no base case stopped it")
        }
        Some(Unstopped::Depth(depth)) => format!(
            "this call is {} deep, more than this input can need: no base case stopped it",
            grouped(*depth)
        ),
        None if operation == "subtract" => format!(
            "{result} here does not fit its type: an unsigned number cannot go below zero.\n\
             The judged run does not stop for that, but wraps around"
        ),
        None => format!(
            "{result} here does not fit its type. The judged run does not stop for that,\n\
             but wraps around and goes on with another number"
        ),
    };
    format!("overflow at line {}{call}\n{code}{meaning}", place.line)
}

fn runaway(sign: &Runaway, depth: usize, calls: &[String]) -> String {
    let evidence = match sign {
        Runaway::Cycle(call) => format!("{call} leads to itself again"),
        Runaway::Past(course) => format!("{} goes on below zero: {}", course.name, values(course)),
        Runaway::BeyondInput => {
            format!("it was {} calls deep, far more than this input can need", grouped(depth))
        }
    };
    let first_calls = calls[..calls.len().min(LISTED)].join("\n  ");
    format!("no base case stops these calls:\n  {first_calls}\n  ...\n{evidence}")
}

fn too_deep(function: &str, depth: usize, course: &Option<Course>) -> String {
    let start = format!("too deep: {function} was at least {} calls deep", grouped(depth));
    let Some(course @ Course { name, base: Some(base), .. }) = course else {
        return format!("{start}, and still going down.\nOn smaller cases its calls came back");
    };
    let name = if course.is_table() { format!("{name}.len()") } else { name.clone() };
    format!(
        "{start}, and had far to go\n  {name} = {}\n\
         Its calls return when {name} is down to {}. Each one waits on the stack until then,\n\
         so look for a way to get there in fewer steps",
        values(course),
        base.end()
    )
}

/// Such as `3, 2, 1, 0, ..., -131068`.
fn values(course: &Course) -> String {
    let numbers = course.numbers();
    let first: Vec<String> = numbers.iter().take(LISTED).map(i128::to_string).collect();
    format!("{}, ..., {}", first.join(", "), numbers[numbers.len() - 1])
}

fn repeated(repeats: &Repeats) -> String {
    format!(
        "{} of its first {} repeat an earlier one\n  {} was called {} times\n\
         Compute each result once, and keep it for the next time, even if it is 0",
        grouped(repeats.alike),
        counted(repeats.compared, "call"),
        repeats.most_repeated,
        grouped(repeats.most_often)
    )
}

fn printed_by(WrongRow { row, line, calls }: &WrongRow) -> String {
    let line = line.map(|line| format!(", at line {line}")).unwrap_or_default();
    let mut text = format!("row {row} was printed by {}{line}", calls[0]);
    for caller in calls.iter().skip(1).take(LISTED) {
        text += &format!("\n  called by {caller}");
    }
    if calls.len() > 1 + LISTED {
        text += &format!("\n  and {} more", calls.len() - 1 - LISTED);
    }
    text
}
