//! `list`, and `practice` with no ID.

use crate::fixture::OBEDIENT;
use crate::practice::Session;
use crate::{last_line, Check, Fixture, WRONG};

/// p3000 is the first step and p2000 the second. p1000 is the user's own.
fn course() -> Fixture {
    let fixture = Fixture::new();
    fixture
        .add_problem(2000, "step = 2\nshipped = true")
        .add_problem(3000, "step = 1\nshipped = true");
    fixture.write("src/main.rs", include_str!("../../templates/starter.rs"));
    fixture.write("../p3000/README.md", "# 3000: 메아리\n\nRepeat it.\n\n## Idea: say it again\n");
    fixture
}

fn rows(fixture: &Fixture) -> Vec<String> {
    let list = fixture.coach("list").gives(0, &[]);
    list.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn the_list_follows_the_steps_and_the_learners_own_files() {
    let fixture = course();
    fixture.coach("practice 1000 --once").gives(1, &[]);
    assert_eq!(rows(&fixture)[1..], ["2. 2000 not started", "1000 not started"]);

    fixture.write("../p3000/attempts/1.rs", OBEDIENT).write("../p2000/attempts/1.rs", WRONG);
    fixture.coach("practice 3000 --fresh --once").gives(1, &[]);
    fixture.write("src/main.rs", OBEDIENT);
    let wanted = ["1. 3000 solved 메아리 say it again", "2. 2000 tried", "1000 solved"];
    assert_eq!([rows(&fixture), rows(&fixture)], [wanted, wanted]);

    fixture.write("../p3000/samples/1.out", "other").write("../p2000/attempts/2.rs", OBEDIENT);
    assert_eq!(rows(&fixture)[..2], ["1. 3000 tried 메아리 say it again", "2. 2000 solved"]);
}

#[test]
fn the_latest_verdict_on_a_text_counts_and_a_wait_for_one_is_explained() {
    let fixture = course();
    let file = fixture.write("reply", "").problem.dir.join("reply");
    let moody =
        format!(r#"fn main() {{ print!("{{}}", std::fs::read_to_string({file:?}).unwrap()) }}"#);
    fixture.write("../p2000/attempts/1.rs", moody);
    fixture.coach("list").gives(0, &["judging problems/p2000/attempts/1.rs"]);
    for (reply, status, row) in [("hello", 0, "2. 2000 solved"), ("no", 1, "2. 2000 tried")] {
        fixture.write("reply", reply).coach("practice 2000 --once").gives(status, &[]);
        assert_eq!(rows(&fixture)[1], row);
    }
}

#[test]
fn a_broken_problem_is_named_and_hides_no_other() {
    let fixture = course();
    fixture.write("../p3000/attempts/1.rs", OBEDIENT).write("../p3000/samples/2.in", "");
    assert_eq!(fixture.coach("list").gives(2, &["2.in has no 2.out"]).lines().count(), 3);
}

#[test]
fn practice_opens_the_first_unsolved_problem_and_n_the_next() {
    let fixture = course();
    let mut session = Session::start(&mut fixture.coach("practice"));
    session.until("edit problems/p3000/attempts/1.rs");
    session.enter("n").until("once this one has AC");
    for next in ["p2000", "p1000", "p3000"] {
        session.enter("s").until(&format!("edit problems/{next}/attempts/1.rs"));
    }
    fixture.write("../p3000/attempts/1.rs", OBEDIENT).write("../p2000/attempts/1.rs", OBEDIENT);
    session.until("n next,");
    session.enter("n").until("edit problems/p1000/attempts/1.rs");
    session.enter("q").until("resume with: cargo coach practice 1000");

    fixture.write("attempts/1.rs", OBEDIENT);
    let parts = ["ideas, in order:\n\n  1. 3000   say it again\n", "every problem is solved"];
    let output = fixture.coach("practice --once").gives(0, &parts);
    assert!(last_line(&output).starts_with("AC  "));
}

#[test]
fn a_row_that_is_too_wide_loses_whole_words() {
    let fixture = course();
    fixture
        .write("../p3000/README.md", format!("# 3000: 메아리\n\n## Idea: {}", "again ".repeat(20)));
    let list = fixture.coach("list").gives(0, &[" again…\n"]);
    assert!(list.lines().all(|row| judge_tests::base::show::width(row) <= 80), "{list}");
}

#[test]
fn an_attempt_on_a_step_opens_with_the_four_questions_and_is_not_started() {
    let fixture = course();
    let starter = include_str!("../../templates/starter.rs");
    fixture.coach("practice 3000 --once").gives(1, &[]);
    let attempt = fixture.read("problems/p3000/attempts/1.rs");
    let questions = attempt.strip_suffix(starter).unwrap().lines().filter(|l| l.ends_with('?'));
    assert_eq!(questions.filter(|line| line.starts_with("// ")).count(), 4);
    fixture.write("../p2000/attempts/1.rs", starter);
    assert!(rows(&fixture).iter().all(|row| row.contains("not started")));
    fixture.write("../p3000/attempts/1.rs", attempt.replacen("give?", "give? The input.", 1));
    assert!(rows(&fixture)[0].contains("tried"));

    fixture.coach("practice 1000 --once").gives(1, &[]);
    assert_eq!(fixture.read("problems/p1000/attempts/1.rs"), starter);
    fixture.write("../template.rs", WRONG).coach("practice 3000 --fresh --once").gives(1, &[]);
    assert_eq!(fixture.read("problems/p3000/attempts/2.rs"), WRONG);
}

#[test]
fn the_command_for_the_attempt_keeps_the_flags() {
    let fixture = course();
    fixture.write("../p3000/attempts/1.rs", WRONG);
    for (command, status, flags) in [
        ("run", 0, "--input 3 --time-limit 2"),
        ("trace", 2, "--case samples/1.in --html"),
        ("judge", 0, "--keep-going"),
        ("bundle", 0, "--stdout"),
    ] {
        let again = format!("cargo coach {command} 3000 problems/p3000/attempts/1.rs {flags}\n");
        fixture.coach(&format!("{command} 3000 {flags}")).gives(status, &[&again]);
    }
}

#[test]
fn a_source_that_equals_the_template_is_not_started_and_only_a_look_at_progress_judges_it() {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", WRONG).write("attempts/1.rs", WRONG);
    fixture.write("../template.rs", WRONG).write("hints.md", "## Look\nclosely");
    assert_eq!(fixture.coach("hint 1000").output().unwrap().stderr, b"");
    fixture.coach("list").gives(0, &["not started"]);
    fixture.write("../template.rs", OBEDIENT).coach("list").gives(0, &["not started"]);
}
