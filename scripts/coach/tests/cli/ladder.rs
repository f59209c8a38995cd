//! What the course's own problems promise, beyond the AC of their solutions.
//! These judge every file again, which takes minutes.

use crate::{Check, Fixture};
use judge_tests::base::{on_every_core, text};
use judge_tests::judge::{Mistake, Mistakes};
use judge_tests::problem::Problem;
use judge_tests::verdict::Verdict;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The words by which each cause of a rerun is known.
const CAUSES: [&str; 7] =
    ["overflow", "base case", "too deep", "repeat", "buffer", "recursive calls", "panicked"];

/// A problem, the title of one of its mistakes, and words that the `why:` of that mistake must
/// have.
const CAUSE_SHOWN: [(u32, &str, &str); 25] = [
    (1074, "It visits the cells one by one, and only stops when it has found the target.", "calls"),
    (10870, "The terms are kept in 8 bits", "overflow"),
    (10870, "There is only one base case", "base case"),
    (10994, "The canvas is sized for N", "panicked"),
    (11725, "Each call looks through all the edges", "calls"),
    (11729, "The number of moves is kept in 16 bits", "overflow"),
    (11729, "The moves are collected in a list of fixed size, so that their number can be printed first.", "panicked"),
    (1520, "0 in the memo means not known yet", "repeat"),
    (15649, "The table of marks is one place too short", "panicked"),
    (1629, "Three factors are multiplied before the remainder is taken", "overflow"),
    (1629, "The products are kept in 32 bits", "overflow"),
    (1629, "Each call takes only one factor off", "too deep"),
    (1629, "Each half gets its own call", "repeat"),
    (1717, "There is no place for n", "panicked"),
    (1717, "The path is never shortened", "calls"),
    (2042, "The sums are kept in 32 bits", "32 bits"),
    (2042, "The tree has only 2N places", "panicked"),
    (2447, "The base case does not return", "base case"),
    (2448, "Row and column are swapped", "panicked"),
    (2448, "The grid is square", "panicked"),
    (25501, "The count is kept in 8 bits", "overflow"),
    (27433, "The product is kept in 32 unsigned bits", "overflow"),
    (27433, "The product is kept in 32 signed bits", "overflow"),
    (27433, "The base case is 1, and the input may be 0", "base case"),
    (9184, "No result is remembered", "repeat"),
];

/// Mistakes that a report need not name.
/// Each is wrong on only one quick case, or nearly always prints the same.
const LIKE_OTHER_BUGS: [(u32, &str); 8] = [
    (27433, "The base case gives 0"),
    (27433, "0! is taken to be 0"),
    (10870, "There is no case for 0"),
    (9663, "A queen's marks are never taken away"),
    (9663, "Every board below 4 is taken to have no way"),
    (9663, "The attacked squares are kept in 8 bits."),
    (2580, "The board comes out as it went in"),
    (1520, "The steps go to higher cells"),
];

pub fn root() -> PathBuf {
    Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../..")
}

pub fn shipped() -> Vec<Problem> {
    let folders = fs::read_dir(root().join("problems")).unwrap();
    let problems = folders.filter_map(|folder| Problem::at(&folder.unwrap().path()).ok());
    let shipped: Vec<_> =
        problems.filter(|problem| problem.manifest().unwrap().is_shipped()).collect();
    assert!(!shipped.is_empty());
    shipped
}

/// The source that a step's hints lead to.
pub fn model(problem: &Problem) -> String {
    let hints = text::read(&problem.dir.join("hints.md")).unwrap();
    let approach = hints.strip_prefix("These hints lead to ").and_then(|to| to.split(".\n").next());
    text::read(&problem.dir.join(approach.unwrap_or("src/main.rs"))).unwrap()
}

pub fn coach(command: &str, problem: &Problem) -> Command {
    let mut coach = Command::new(env!("CARGO_BIN_EXE_coach"));
    coach.args([command, &problem.id.to_string()]).current_dir(root());
    coach
}

#[test]
fn each_step_has_its_mistakes_and_a_sentence_for_each_input() {
    for problem in shipped() {
        let Mistakes { all, remark } = Mistakes::read(&problem).unwrap();
        assert_eq!(remark, None);
        assert!((5..=8).contains(&all.len()), "{} has {} mistakes", problem.id, all.len());
        for (_, title, _) in CAUSE_SHOWN.iter().filter(|row| row.0 == problem.id.0) {
            assert!(all.iter().any(|mistake| mistake.title == *title), "{title}");
        }
        // An input that `stress` saved is the user's.
        let inputs = problem.inputs().unwrap();
        for input in inputs.iter().filter(|input| !input.to_string_lossy().contains("stress-")) {
            assert!(problem.purpose_of(input).is_some(), "{input:?}");
        }
    }
}

#[test]
fn each_mistake_shows_its_cause_and_a_wrong_answer_is_named_as_itself() {
    let fixture = Fixture::new();
    let file = fixture.problem.dir.join("mistake.rs");
    let mut faults = String::new();
    for problem in shipped() {
        for mistake in Mistakes::read(&problem).unwrap().all {
            fixture.write("mistake.rs", &mistake.bundle.text);
            let verdict = format!("\n{}  ", mistake.verdict.code());
            let report = coach("judge", &problem).arg(&file).gives(1, &[&verdict]);
            if let Err(fault) = check_report(&report, &mistake, problem.id.0) {
                faults += &format!(
                    "{}: {fault}\n{}\n",
                    mistake.name,
                    report.split_once("\n\n").unwrap().1
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

fn check_report(report: &str, mistake: &Mistake, id: u32) -> Result<(), String> {
    let why = report.split_once("\nwhy: ").map_or("", |(_, why)| why);
    let why = why.split(": cargo coach").next().unwrap();
    let why = why.split_whitespace().collect::<Vec<_>>().join(" ");
    let (seen, named) = why.split_once("usual mistake:").unwrap_or((&why, ""));
    let own =
        CAUSE_SHOWN.iter().find(|row| (row.0, row.1) == (id, &mistake.title)).map(|row| row.2);
    if let Some(cause) = own.filter(|cause| !seen.contains(cause)) {
        return Err(format!("it does not show `{cause}`"));
    }
    let is_listed = |cause: &str| own.is_some_and(|own| cause.contains(own));
    if let Some(cause) = CAUSES.iter().find(|cause| seen.contains(*cause) && !is_listed(cause)) {
        return Err(format!("it also shows `{cause}`"));
    }
    let is_wrong_answer = matches!(mistake.verdict, Verdict::Wa | Verdict::Pe);
    let is_excused = named.is_empty() && LIKE_OTHER_BUGS.contains(&(id, &mistake.title));
    if is_wrong_answer && !named.contains(&mistake.title) && !is_excused {
        return Err("it is not named as itself".into());
    }
    Ok(())
}

/// The first function in a formatted source that calls itself and has no `///` comment.
fn without_a_promise(source: &str) -> Option<&str> {
    source.split("\n}\n").find_map(|item| {
        let (above, function) = item.split_once("\nfn ")?;
        let (name, body) = function.split_once('(')?;
        let has_promise = above.lines().last().is_some_and(|line| line.starts_with("///"));
        (body.contains(&format!(" {name}(")) && !has_promise).then_some(name)
    })
}

#[test]
fn each_edit_of_a_solution_compiles_under_rust_2024_too() {
    on_every_core(&shipped(), |problem| {
        let fixture = Fixture::new();
        // As modules of one crate, all of a problem's mistakes take one call of rustc.
        let mistakes = Mistakes::read(problem).unwrap().all.into_iter().enumerate();
        let modules: Vec<_> =
            mistakes.map(|(at, one)| format!("mod m{at} {{\n{}}}", one.bundle.text)).collect();
        let dir = &fixture.write("all.rs", modules.join("\n")).problem.dir;
        let flags = ["--edition=2024", "--crate-type=lib", "--emit=metadata", "all.rs"];
        Command::new("rustc").args(flags).current_dir(dir).gives(0, &[]);
    });
}

#[test]
fn no_solution_gets_a_warning_and_each_has_a_trace_with_results() {
    for problem in shipped() {
        for file in problem.sources("approaches").unwrap().into_iter().chain([problem.solution()]) {
            let report = coach("judge", &problem).arg(&file).gives(0, &[]);
            assert_eq!(without_a_promise(&fs::read_to_string(&file).unwrap()), None, "{file:?}");
            assert!(!report.contains("warning"), "{report}");
        }
        let tree = coach("trace", &problem).args(["--case", "samples/1.in"]).gives(0, &[" deep"]);
        assert!(!tree.contains("left out") && !tree.contains("not shown"), "{tree}");

        let mistake = Mistakes::read(&problem)
            .unwrap()
            .all
            .into_iter()
            .find(|one| one.verdict == Verdict::Wa);
        let fixture = Fixture::new();
        let file = fixture.write("a.rs", mistake.unwrap().bundle.text).problem.dir.join("a.rs");
        let output = coach("trace", &problem)
            .arg(file)
            .args(["--case", "samples/1.in", "--with-solution"])
            .output();
        let trees = String::from_utf8(output.unwrap().stdout).unwrap();
        // `practice` shows 19 rows of this, and at least eight are below the trees' legend.
        let rows = trees.lines().enumerate().skip_while(|(_, line)| !line.starts_with("yours ("));
        let is_legend = |line: &str| line.starts_with("in ") || line.starts_with("  ");
        let first_call = rows.skip(1).find(|(_, line)| !is_legend(line));
        assert!(first_call.is_some_and(|(row, _)| row + 8 <= 19), "{trees}");
    }
}

#[test]
fn the_segment_tree_may_wrap_around_and_is_traced_by_its_changes() {
    let problem = Problem::at(&root().join("problems/p2042")).unwrap();
    let input = "2 1 1\n9223372036854775807\n1\n1 2 5\n2 1 1";
    let output = coach("run", &problem).args(["--input", input]).gives(0, &[]);
    assert_eq!(output, "9223372036854775807\n");
    let tree = coach("trace", &problem).args(["--case", "samples/1.in"]).gives(0, &["sets tree["]);
    assert!(!tree.contains("tree=["), "{tree}");
}
