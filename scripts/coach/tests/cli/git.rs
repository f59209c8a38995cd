//! What git does to a learner's files.

use crate::fixture::{assert_has, OBEDIENT};
use crate::{Check, Fixture, WRONG};
use std::process::Command;

fn git(fixture: &Fixture, words: &str) -> Command {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=A", "-c", "user.email=a@example.com"]).args(words.split(' '));
    git.current_dir(&fixture.root).env("GIT_CONFIG_GLOBAL", "/dev/null").env("LC_ALL", "C");
    git
}

const SOLUTION: &str = "problems/p1000/src/main.rs";
const ATTRIBUTES: &str = include_str!("../../../../.gitattributes");
/// The attributes of `3feab74`, which merge a solution as a binary file.
/// They still hold while git pulls from there.
const ATTRIBUTES_OF_3FEAB74: &str = include_str!("../released/3feab74/gitattributes.txt");

fn run(fixture: &Fixture, commands: &[&str]) {
    commands.iter().for_each(|words| drop(git(fixture, words).gives(0, &[])))
}

/// A checkout with the learner's own solution, not yet committed, and a branch `course` that
/// changes the same file and the README.
fn before_an_update(attributes: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.write("../../.gitattributes", attributes).write("README.md", "old\n");
    run(&fixture, &["init -b mine", "add -A", "commit -m first", "checkout -b course"]);
    fixture.write("../../.gitattributes", ATTRIBUTES).write("README.md", "new\n");
    fixture.write("src/main.rs", format!("/// A promise.\n{OBEDIENT}"));
    run(&fixture, &["commit -am update", "checkout mine"]);
    fixture.write("src/main.rs", WRONG);
    fixture
}

#[test]
fn a_rebase_or_a_stash_keeps_both_texts() {
    for attributes in [ATTRIBUTES, ATTRIBUTES_OF_3FEAB74] {
        for (before, conflicting) in [
            (&["commit -am own"][..], "pull --rebase . course"),
            (&["stash", "pull --no-rebase . course"], "stash pop"),
        ] {
            let fixture = before_an_update(attributes);
            run(&fixture, before);
            git(&fixture, conflicting).gives(1, &["CONFLICT"]);
            assert_has(&fixture.read(SOLUTION), &["<<<<<<<", WRONG, "/// A promise."]);
            run(&fixture, &[&format!("checkout --theirs {SOLUTION}")]);
            assert_eq!(fixture.read(SOLUTION), WRONG);
        }
    }
}

#[test]
fn the_manuals_recipe_keeps_the_learners_file_and_commits_no_marks() {
    let manual = include_str!("../../../../problems/README.md");
    let recipe = manual.lines().filter(|line| line.contains("p1182/src/main.rs"));
    let recipe: Vec<_> = recipe.map(|line| line["git ".len()..].replace("1182", "1000")).collect();
    for attributes in [ATTRIBUTES, ATTRIBUTES_OF_3FEAB74] {
        let fixture = before_an_update(attributes);
        run(fixture.write("README.md", "my notes\n"), &["commit -am own"]);
        git(&fixture, "pull --no-rebase . course").gives(1, &["CONFLICT"]);
        recipe.iter().for_each(|words| run(&fixture, &[words]));
        assert_eq!(fixture.read(SOLUTION), WRONG);
        let unmerged = git(&fixture, "diff --name-only --diff-filter=U").gives(0, &[]);
        assert_eq!(unmerged, "problems/p1000/README.md\n");
        git(&fixture, "commit --no-edit").gives(128, &["unmerged"]);
    }
}

#[test]
fn a_source_that_is_the_template_is_not_started_whichever_file_git_wrote_first() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", WRONG).write("attempts/1.rs", WRONG);
    std::thread::sleep(std::time::Duration::from_millis(20));
    fixture.write("../template.rs", WRONG).coach("list").gives(0, &["not started"]);
    fixture.write("../template.rs", OBEDIENT).coach("list").gives(0, &["not started"]);
}
