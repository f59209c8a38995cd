//! What each step says of its recursive function is true, and fits a small screen.
//!
//! Each call in a hint is compiled as it is written there, against the model solution. If it is
//! plain Rust, such as `fib(5)`, a step needs nothing more. Otherwise add `tests/hints/pID.rs`,
//! with a function of the same name that takes the hint's arguments and gives the hint's result:
//!
//! - The model's own function is `super::NAME`.
//! - An argument that is only a name, such as `grid` or `out`, is `()`.
//! - `SHOWN` is the grid above the hint's calls, and `shown.rs.txt` has helpers.

use crate::ladder::{coach, model, root, shipped};
use crate::{Check, Fixture};
use judge_tests::base::show::width;
use judge_tests::base::{on_every_core, text};
use judge_tests::problem::Problem;
use std::process::Command;

/// The rows of 24 that `practice` has for a text, above its prompt.
const ROWS: usize = 21;
/// In a hint, one of these words stands between a call and its result.
const VERBS: [&str; 5] = ["  gives", "  writes", "  draws", "  leaves", "  copies"];

/// A call in a hint, and the words of its result.
struct Example {
    call: String,
    result: String,
}

/// The lines of a hint's `text` block. Where two examples stand side by side, the right column
/// comes after the left one.
fn block(hint: &str) -> Vec<&str> {
    let lines = hint.split_once("```text\n").unwrap().1.split("```").next().unwrap().lines();
    let first = lines.clone().next().unwrap();
    let right = first.rfind("draw(").filter(|&column| column > 0).unwrap_or(usize::MAX);
    let (left, right): (Vec<_>, Vec<_>) =
        lines.map(|line| line.split_at(right.min(line.len()))).unzip();
    [left, right].concat()
}

fn examples(hint: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    for line in block(hint) {
        if let Some((call, result)) = VERBS.iter().find_map(|verb| line.split_once(verb)) {
            examples.push(Example { call: call.trim().into(), result: result.into() });
        } else if let Some(example) = examples.last_mut() {
            example.result += &format!(" {line}");
        }
    }
    examples
}

fn words(text: &str) -> String {
    text.split_whitespace().filter(|&word| word != "///").collect::<Vec<_>>().join(" ")
}

fn second_and_third_hint(problem: &Problem) -> [String; 2] {
    let hints = text::read(&problem.dir.join("hints.md")).unwrap();
    let hints: Vec<_> = hints.split("## ").collect();
    let [_, _, second, third, _] = hints[..] else { panic!("{} needs four hints", problem.id) };
    [second.into(), third.into()]
}

fn check_calls(problem: &Problem) {
    let [second, third] = &second_and_third_hint(problem);
    assert!(!second.contains("base case"), "{second}");

    let (asked, mut shown): (Vec<_>, Vec<_>) =
        examples(second).into_iter().partition(|example| example.result.trim() == "?");
    let answered = examples(third);
    assert!(asked.len() == 1 && (2..=3).contains(&shown.len()), "{second}");
    assert_eq!(asked[0].call, answered[0].call);
    shown.extend(answered);

    let grid: Vec<_> = block(second).into_iter().take_while(|line| line.starts_with(' ')).collect();
    let prints: String = shown.iter().flat_map(|example| ["show(", &example.call, ");"]).collect();
    let is_name = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
    let arguments = shown.iter().flat_map(|example| example.call.split(['(', ',', ')']).skip(1));
    let names = arguments.map(str::trim).filter(is_name);
    let own_file = root().join(format!("scripts/coach/tests/hints/{}.rs", problem.id));
    let functions = std::fs::read_to_string(own_file).unwrap_or_default();
    let names = names.filter(|name| !functions.contains(&format!("fn {name}(")));
    let units: String = names.flat_map(|name| ["let ", name, " = ();"]).collect();
    let program = format!(
        "{}\nfn main() {{ hint::run() }}
        mod hint {{ use super::*; const SHOWN: &str = {:?}; {} {functions}
            pub fn run() {{ {units} {prints} }} }}",
        model(problem).replace("fn main", "fn solution"),
        grid.join("\n"),
        include_str!("../hints/shown.rs.txt"),
    );
    let fixture = Fixture::new();
    let dir = &fixture.write("hint.rs", program).problem.dir;
    Command::new("rustc").args(["--edition=2021", "hint.rs"]).current_dir(dir).gives(0, &[]);
    let printed = Command::new(dir.join("hint")).gives(0, &[]);
    let results: Vec<_> = shown.iter().map(|example| words(&example.result)).collect();
    assert_eq!(printed.lines().map(words).collect::<Vec<_>>(), results, "{}", problem.id);
}

#[test]
fn each_call_in_a_hint_has_the_result_that_the_solutions_function_gives() {
    on_every_core(&shipped(), check_calls);
}

/// The promise and the signature of each function in a source, apart from `main`.
fn designs(source: &str) -> Vec<(String, String)> {
    let source = format!("\n{source}");
    let parts: Vec<_> = source.split("\nfn ").collect();
    let design = |pair: &[&str]| {
        let mut promise: Vec<_> =
            pair[0].lines().rev().take_while(|l| l.starts_with("///")).collect();
        promise.reverse();
        (words(&promise.join(" ")), words(pair[1].split(" {").next().unwrap()))
    };
    parts.windows(2).map(design).filter(|(_, signature)| signature != "main()").collect()
}

fn check_pasted(problem: &Problem) {
    let [second, _] = second_and_third_hint(problem);
    let block = second.split_once("```rust\n").unwrap().1.split("```").next().unwrap();
    assert_eq!(designs(block), designs(&model(problem)));
    for (promise, _) in designs(block) {
        assert!(promise.ends_with('.') && promise.split(". ").count() <= 3, "{promise}");
    }
    let starter = include_str!("../../templates/starter.rs");
    let fixture = Fixture::new();
    fixture.write("pasted.rs", starter.replace("fn main", &format!("{block}\nfn main")));
    let flags = ["--edition=2021", "--emit=metadata", "pasted.rs"];
    Command::new("rustc").args(flags).current_dir(&fixture.problem.dir).gives(0, &[]);
}

#[test]
fn each_second_hint_has_all_the_models_functions_and_compiles_beside_the_starter() {
    on_every_core(&shipped(), check_pasted);
}

#[track_caller]
fn assert_fits(text: &str, rows: usize) {
    assert!(text.lines().count() <= rows && text.lines().all(|line| width(line) <= 80), "{text}");
}

#[test]
fn each_hint_fits_a_screen_of_80_by_24() {
    for problem in shipped() {
        for level in ["1", "2", "3", "4"] {
            let hint = coach("hint", &problem).arg(level).gives(0, &[]);
            // In `practice`, one row on the next hint takes the place of the last two.
            assert_fits(hint.trim_end().rsplit_once("\n\n").unwrap().0, ROWS - 1);
        }
    }
}

#[test]
fn the_first_task_teaches_recursion_on_one_screen() {
    let fixture = Fixture::new();
    fixture.write("README.md", include_str!("../../../../problems/p27433/README.md"));
    let start = fixture.coach("practice 1000 --once").gives(1, &[]);
    let task = start.split_inclusive("attempts/1.rs\n").next().unwrap();
    assert!(["recursive function", "base case", "promise"].iter().all(|word| task.contains(word)));
    assert_fits(task, ROWS);
}
