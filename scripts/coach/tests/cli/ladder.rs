//! What the course's own problems promise, beyond the AC of their solutions.
//! These judge every file again, which takes minutes.

use crate::{Check, Fixture};
use judge_tests::judge::{Mistake, Mistakes};
use judge_tests::problem::Problem;
use judge_tests::verdict::Verdict;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The words by which each cause of a rerun is known.
const CAUSES: [&str; 7] =
    ["overflow", "base case", "too deep", "repeat", "buffer", "recursive calls", "panicked"];

/// These may go unnamed. Each is wrong on one quick case only, or nearly always prints the same.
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

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn shipped() -> Vec<Problem> {
    let folders = fs::read_dir(root().join("problems")).unwrap();
    let problems = folders.filter_map(|folder| Problem::at(&folder.unwrap().path()).ok());
    let shipped: Vec<_> =
        problems.filter(|problem| problem.manifest().unwrap().is_shipped()).collect();
    assert!(!shipped.is_empty());
    shipped
}

fn coach(command: &str, problem: &Problem) -> Command {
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
    if let Some(cause) = mistake.causes.iter().find(|&cause| !seen.contains(cause)) {
        return Err(format!("it does not show `{cause}`"));
    }
    let is_listed = |cause: &str| mistake.causes.iter().any(|own| cause.contains(own));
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

#[test]
fn no_solution_gets_a_warning_and_each_has_a_trace_with_results() {
    for problem in shipped() {
        for file in problem.sources("approaches").unwrap().into_iter().chain([problem.solution()]) {
            let report = coach("judge", &problem).arg(file).gives(0, &[]);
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
        assert!(trees.lines().take(3).any(|line| line.ends_with("the solution")), "{trees}");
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
