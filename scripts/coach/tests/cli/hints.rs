//! What each step says of its recursive function is true, and fits a small screen.

use crate::ladder::{coach, shipped};
use crate::{Check, Fixture};
use judge_tests::base::show::width;
use judge_tests::base::{on_every_core, text};
use judge_tests::problem::Problem;
use std::process::Command;

/// The rows of 24 that `practice` has for a text, above its prompt.
const ROWS: usize = 21;
/// In a hint, one of these words stands between a call and its result.
const VERBS: [&str; 5] = ["  gives", "  writes", "  draws", "  leaves", "  copies"];

/// Rust that lets a hint's call be written as it is there, and gives its result as the hint does.
/// The solution's own function is `super::NAME`, and `SHOWN` is the grid that the hint shows.
fn setting(id: u32) -> &'static str {
    match id {
        1991 => {
            "use super::Order::*; let tree = &[('A', ('B', 'C')), ('B', ('.', 'D')),
            ('C', ('.', '.')), ('D', ('.', '.'))].into();"
        }
        11729 => "let move_tower = |n, a, b, c, _| lines(|o| super::move_tower(n, a, b, c, o));",
        10994 => "let draw = |_, n, corner| drawn(' ', 7, |g| super::draw(g, n, corner));",
        2630 => "let sheet = &digits(SHOWN, |digit| digit as usize - 48);",
        2447 => "let draw = |_, n, r, c| drawn(b' ', 9, |g| super::draw(g, n, r, c));",
        2448 => "let draw = |_, n, r, c| drawn(b' ', 13, |g| super::draw(g, n, r, c));",
        9184 => "let memo = &mut super::Memo::new();",
        24060 => {
            "fn sort<const N: usize>(list: [u32; N], _: ()) -> Text {
            let values = (1..).map_while(|wanted| {
                let mut stores = super::Stores { count: 0, wanted, found: None };
                super::sort(&mut list.clone(), &mut stores);
                stores.found.map(|value| format!(\"{value} \"))
            });
            Text(values.collect())
        }"
        }
        15649 => {
            "fn extend(chosen: impl Into<Vec<usize>>, n: usize, m: usize, _: ()) -> Text {
            lines(|out| super::extend(&mut chosen.into(), n, m, out)) }"
        }
        1182 => {
            "fn count(list: impl AsRef<[i32]>, to: i32) -> u32 { super::count(list.as_ref(), to) }"
        }
        14888 => {
            "fn extremes(value: i64, rest: impl AsRef<[i64]>, mut left: [i64; 4]) -> (i64, i64) {
            super::extremes(value, rest.as_ref(), &mut left) }"
        }
        9663 => {
            "fn place<const N: usize>(queens: [usize; N], size: usize) -> u32 {
            super::place(&mut queens.into(), size) }"
        }
        2580 => {
            "let board = |last: u32| {
            let rows = format!(\"567829134\n481356927\n293147568\n652734891\n748691253\n319285476
                874562319\n926413785\n{last}\");
            let rows = digits(&rows, |digit| digit as usize - 48);
            std::array::from_fn(|row| rows[row][..].try_into().unwrap())
        };
        let solve = |mut board: super::Board, from| {
            let is_solved = super::solve(&mut board, from);
            Text(format!(\"{is_solved}, and the row {}\", board[8].map(|n| n.to_string()).concat()))
        };"
        }
        2667 => "let fill = |_, row, col| super::fill(&mut digits(SHOWN, |cell| cell), row, col);",
        11725 => {
            "let visit = |node, parent, _, _| {
            let edges = [vec![], vec![3, 5], vec![3], vec![1, 2, 4], vec![3], vec![1]];
            let mut parents = [0; 6];
            super::visit(node, parent, &edges, &mut parents);
            parents
        };"
        }
        1520 => {
            "let map = &digits(SHOWN, |digit| digit as u32 - 48);
            let memo = &mut vec![vec![None; 3]; 3];"
        }
        1717 => {
            "let root = |mut parents: [usize; 5], member| {
            Text(format!(\"{}, {parents:?}\", super::root(&mut parents, member)))
        };"
        }
        2042 => "let tree = &mut [0; 16]; super::build(tree, 1, (0, 3), &[4, 1, 8, 2]);",
        _ => "",
    }
}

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

fn check_calls(problem: &Problem) {
    let hints = text::read(&problem.dir.join("hints.md")).unwrap();
    let approach = hints.strip_prefix("These hints lead to ").and_then(|to| to.split(".\n").next());
    let solution = text::read(&problem.dir.join(approach.unwrap_or("src/main.rs"))).unwrap();
    let hints: Vec<_> = hints.split("## ").collect();
    let [_, _, second, third, _] = hints[..] else { panic!("{} needs four hints", problem.id) };

    let promise = second.lines().skip_while(|line| !line.starts_with("///"));
    let promise: String =
        promise.take_while(|line| line.starts_with("///")).flat_map(|line| [line, " "]).collect();
    assert!(!promise.is_empty() && words(&solution).contains(&words(&promise)), "{promise}");
    assert!(!second.contains("base case"), "{second}");

    let (asked, mut shown): (Vec<_>, Vec<_>) =
        examples(second).into_iter().partition(|example| example.result.trim() == "?");
    let answered = examples(third);
    assert!(asked.len() == 1 && (2..=3).contains(&shown.len()), "{second}");
    assert_eq!(asked[0].call, answered[0].call);
    shown.extend(answered);

    let grid: Vec<_> = block(second).into_iter().take_while(|line| line.starts_with(' ')).collect();
    let prints: String = shown.iter().flat_map(|example| ["show(", &example.call, ");"]).collect();
    let program = format!(
        "{}\nfn main() {{ hint::run() }}
        mod hint {{ use super::*; const SHOWN: &str = {:?}; {} pub fn run() {{
            let [out, grid, stores, map, neighbours, parents] = [(); 6]; {} {prints} }} }}",
        solution.replace("fn main", "fn solution"),
        grid.join("\n"),
        include_str!("../hints/shown.rs.txt"),
        setting(problem.id.0)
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
