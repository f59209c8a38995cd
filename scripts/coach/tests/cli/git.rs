//! What git does to a learner's files.

use crate::fixture::OBEDIENT;
use crate::{Check, Fixture, WRONG};
use std::process::Command;

fn git(fixture: &Fixture, words: &str) -> Command {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=A", "-c", "user.email=a@example.com"]).args(words.split(' '));
    git.current_dir(&fixture.root).env("GIT_CONFIG_GLOBAL", "/dev/null").env("LC_ALL", "C");
    git
}

#[test]
fn a_pull_leaves_the_learners_own_solution_whole() {
    let fixture = Fixture::new();
    let run = |commands: &[&str]| {
        commands.iter().for_each(|words| drop(git(&fixture, words).gives(0, &[])))
    };
    fixture.write("../../.gitattributes", include_str!("../../../../.gitattributes"));
    run(&["init -b mine", "add -A", "commit -m first", "checkout -b course"]);
    fixture.write("src/main.rs", OBEDIENT.replace("descend", "go_down"));
    run(&["commit -am mended", "checkout mine"]);
    fixture.write("src/main.rs", WRONG);
    run(&["commit -am own"]);
    git(&fixture, "pull --no-rebase . course").gives(1, &["Cannot merge binary files", "CONFLICT"]);
    run(&["add problems/p1000/src/main.rs", "commit --no-edit"]);
    assert_eq!(fixture.read("problems/p1000/src/main.rs"), WRONG);
}

#[test]
fn a_source_that_is_the_template_is_not_started_whichever_file_git_wrote_first() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", WRONG).write("attempts/1.rs", WRONG);
    std::thread::sleep(std::time::Duration::from_millis(20));
    fixture.write("../template.rs", WRONG).coach("list").gives(0, &["not started"]);
    fixture.write("../template.rs", OBEDIENT).coach("list").gives(0, &["not started"]);
}
