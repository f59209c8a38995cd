//! What the course's own problems promise, beyond the verdicts that their own tests check.
//! These judge every file again, so a plain `cargo test` leaves them to `.ci/run`.

use crate::{Check, Fixture};
use judge_tests::Problem;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn shipped() -> Vec<Problem> {
    let folders = fs::read_dir(root().join("problems")).unwrap();
    let problems = folders.filter_map(|folder| Problem::at(&folder.unwrap().path()).ok());
    let shipped: Vec<_> = problems.filter(|problem| problem.is_shipped().unwrap()).collect();
    assert!(!shipped.is_empty());
    shipped
}

fn judge(problem: &Problem, file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coach"));
    command.args(["judge", &problem.id.to_string()]).arg(file).current_dir(root());
    command
}

#[test]
#[ignore = "run by .ci/run"]
fn each_mistake_passes_the_samples_where_the_readme_says_so() {
    for problem in shipped() {
        if !fs::read_to_string(problem.dir.join("README.md")).unwrap().contains("passes them") {
            continue;
        }
        let fixture = Fixture::new();
        for file in problem.judged_files() {
            let name = file.strip_prefix(&problem.dir).unwrap();
            if name.starts_with("samples") || name.ends_with("checker.rs") {
                fixture.write(name.to_str().unwrap(), fs::read(&file).unwrap());
            }
        }
        for mistake in problem.sources("mistakes").unwrap() {
            fixture.coach("judge 1000").arg(mistake).gives(0, &["samples only"]);
        }
    }
}

#[test]
#[ignore = "run by .ci/run"]
fn each_mistake_shows_the_cause_that_it_names_and_no_other() {
    let causes = ["overflow", "base case", "too deep", "repeat", "buffer", "recursive calls on"];
    for problem in shipped() {
        for mistake in problem.sources("mistakes").unwrap() {
            let source = fs::read_to_string(&mistake).unwrap();
            let named = source.lines().find_map(|line| line.strip_prefix("//! Cause shown: "));
            let report = judge(&problem, &mistake).gives(1, &[]);
            let why = report.split_once("\nwhy: ").map_or("", |(_, why)| why);
            let why =
                why.split(": cargo coach").next().unwrap().rsplit_once('\n').unwrap_or_default();
            let shown: Vec<_> = causes.into_iter().filter(|cause| why.0.contains(cause)).collect();
            let named: Vec<_> = named.into_iter().flat_map(|named| named.split(", ")).collect();
            assert_eq!(shown.len(), named.len(), "{report}");
            assert!(
                shown.iter().zip(named).all(|(shown, named)| shown.contains(named)),
                "{report}"
            );
        }
    }
}

#[test]
#[ignore = "run by .ci/run"]
fn no_solution_gets_a_warning_and_each_has_a_trace_with_results() {
    for problem in shipped() {
        for file in problem.sources("approaches").unwrap().into_iter().chain([problem.solution()]) {
            let report = judge(&problem, &file).gives(0, &[]);
            assert!(!report.contains("warning"), "{report}");
        }
        let mut trace = Command::new(env!("CARGO_BIN_EXE_coach"));
        trace.args(["trace", "--case", "samples/1.in"]).current_dir(&problem.dir);
        assert!(!trace.gives(0, &[" deep"]).contains("left out"), "{}", problem.id);
    }
}
