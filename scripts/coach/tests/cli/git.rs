//! The steps under "Updating" in `problems/README.md`, typed as they stand there, with real git.

use crate::fixture::OBEDIENT;
use crate::{Check, Fixture, WRONG};
use std::fs;
use std::process::Command;

const SOLUTION: &str = "problems/p1182/src/main.rs";
const ATTRIBUTES: &str = include_str!("../../../../.gitattributes");
/// The attributes of `3feab74`, which merge a solution as a binary file.
/// They still hold while git pulls from there.
const ATTRIBUTES_OF_3FEAB74: &str = include_str!("../released/3feab74/gitattributes.txt");

/// The manual's blocks of commands, in their order there.
#[derive(Clone, Copy)]
enum Step {
    CommitAndPull,
    KeepOwnFile,
    RemoveAgain,
    Finish,
    SetAside,
}

/// Runs lines in a shell, which stops at the first that fails.
fn shell(fixture: &Fixture, lines: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-ec", lines]).current_dir(&fixture.root);
    shell.env("GIT_CONFIG_GLOBAL", "/dev/null").env("LC_ALL", "C").env("GIT_EDITOR", "false");
    shell
}

fn follow(fixture: &Fixture, step: Step) -> Command {
    let manual = include_str!("../../../../problems/README.md");
    let mut blocks = manual.split_once("## Updating").unwrap().1.split("```sh\n").skip(1);
    shell(fixture, blocks.nth(step as usize).unwrap().split("```").next().unwrap())
}

/// A checkout with p1182 and p2504. `update` makes the course's next commit, which is not pulled yet.
/// The learner has an attempt that is not committed, and git is set to rebase.
fn before_an_update(attributes: &str, update: impl Fn(&Fixture)) -> Fixture {
    let fixture = Fixture::new();
    fixture.add_problem(1182, "").add_problem(2504, "").write("../../.gitattributes", attributes);
    let start = "git init -b mine; git config user.name A; git config user.email a@example.com
        git config pull.rebase true; git add -A; git commit -m first; git checkout -b course";
    shell(&fixture, start).gives(0, &[]);
    update(fixture.write("../../.gitattributes", ATTRIBUTES).write("README.md", "new\n"));
    let end = "git add -A; git commit -m update; git checkout mine; git branch -u course";
    shell(&fixture, end).gives(0, &[]);
    fixture.write("../p1182/attempts/1.rs", WRONG);
    fixture
}

#[track_caller]
fn assert_ended_well(fixture: &Fixture) {
    shell(fixture, "git status").gives(0, &["On branch mine", "working tree clean"]);
    shell(fixture, "git merge-base --is-ancestor course mine").gives(0, &[]);
    shell(fixture, "git grep '^<<<<<<<'").gives(1, &[]);
    assert_eq!(fixture.read("problems/p1182/attempts/1.rs"), WRONG);
}

#[test]
fn an_update_keeps_the_attempts() {
    let fixture = before_an_update(ATTRIBUTES, |_| {});
    follow(&fixture, Step::CommitAndPull).gives(0, &[]);
    assert_ended_well(&fixture);
}

#[test]
fn a_conflict_keeps_the_learners_solution() {
    for attributes in [ATTRIBUTES, ATTRIBUTES_OF_3FEAB74] {
        let fixture = before_an_update(attributes, |course| {
            course.write("../p1182/src/main.rs", format!("/// A promise.\n{OBEDIENT}"));
        });
        fixture.write("../p1182/src/main.rs", WRONG);
        follow(&fixture, Step::CommitAndPull).gives(1, &["CONFLICT"]);
        follow(&fixture, Step::KeepOwnFile).gives(0, &[]);
        follow(&fixture, Step::Finish).gives(0, &[]);
        assert_eq!(fixture.read(SOLUTION), WRONG);
        assert_ended_well(&fixture);
    }
}

#[test]
fn a_removed_problem_stays_removed_whether_the_update_edits_a_file_or_adds_one() {
    for (file, status_of_pull) in [("src/main.rs", 1), ("hints.md", 0)] {
        let fixture = before_an_update(ATTRIBUTES, |course| {
            course.write(&format!("../p2504/{file}"), "new\n");
        });
        let folder = fixture.root.join("problems/p2504");
        fs::remove_dir_all(&folder).unwrap();
        follow(&fixture, Step::CommitAndPull).gives(status_of_pull, &[]);
        assert!(folder.exists());
        follow(&fixture, Step::RemoveAgain).gives(0, &[]);
        follow(&fixture, Step::Finish).gives(0, &[]);
        assert!(!folder.exists());
        assert_ended_well(&fixture);
    }
}

#[test]
fn a_problem_that_has_joined_the_ladder_keeps_the_learners_files() {
    let fixture = before_an_update(ATTRIBUTES, |course| {
        course.add_problem(2667, "shipped = true");
    });
    fixture.add_problem(2667, "").write("../p2667/src/main.rs", WRONG);
    fixture.write("../p2667/attempts/1.rs", WRONG);
    follow(&fixture, Step::CommitAndPull).gives(1, &["CONFLICT"]);
    follow(&fixture, Step::SetAside).gives(0, &[]);
    assert_eq!(fixture.read("problems/my2667/src/main.rs"), WRONG);
    assert_eq!(fixture.read("problems/p2667/src/main.rs"), OBEDIENT);
    assert_eq!(fixture.read("problems/p2667/attempts/1.rs"), WRONG);
    shell(&fixture, "git add -A; git commit -m later").gives(0, &[]);
    assert_ended_well(&fixture);
}
