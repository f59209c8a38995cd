use crate::fixture::OBEDIENT;
use crate::{Check, Fixture, WRONG};

#[test]
fn a_new_problem_fails_until_it_has_a_sample_and_solves_it() {
    let fixture = Fixture::new();
    fixture
        .coach("new 4779")
        .gives(0, &["problems/p4779/samples/1.in", "problems/p4779/Cargo.toml", "generator.rs"]);
    fixture.coach("judge 4779").gives(2, &["paste a sample into problems/p4779/samples/1.in"]);
    fixture.write("../p4779/samples/1.in", "a b\nc\n").write("../p4779/samples/1.out", "a b\nc\n");
    fixture.coach("judge 4779").gives(1, &["not solved yet"]);
    fixture.write("../p4779/src/main.rs", OBEDIENT);
    fixture.coach("judge 4779").gives(0, &["samples only"]);
}

#[test]
fn a_title_is_escaped_in_the_file_and_whole_on_the_screen() {
    let fixture = Fixture::new();
    let title = r#"칸토어 "집합" <b>*$(x)* \* {id}"#;
    fixture.coach("new 4779 --title").arg(title).gives(0, &[]);
    let heading = r#"# 4779: 칸토어 "집합" \<b\>\*\$(x)\* \\\* {id}"#;
    assert_eq!(fixture.read("problems/p4779/README.md").lines().next(), Some(heading));
    fixture.coach("practice 4779 --once").gives(2, &[title]);
}

#[test]
fn a_refusal_changes_nothing() {
    let fixture = Fixture::new();
    for id in ["1000", "p1000", "01000"] {
        fixture.coach("new").arg(id).gives(2, &["already exists"]);
    }
    for id in ["abc", "", "0", "+5", "1.5", "../5", "99999999999"] {
        fixture.coach("new").arg(id).gives(2, &["is not an ID"]);
    }
    fixture.coach("new 5 --title").arg("two\nlines").gives(2, &["one plain line"]);
    assert_eq!(fixture.root.join("problems").read_dir().unwrap().count(), 1);
    assert_eq!(fixture.read("problems/p1000/src/main.rs"), OBEDIENT);
}

#[test]
fn it_takes_a_url_and_the_limits() {
    let fixture = Fixture::new();
    let call = "new https://www.acmicpc.net/problem/4779/ --time-limit 0.5 --memory-limit 32";
    fixture.coach(call).gives(0, &["problems/p4779", "0.5 s, 32 MB"]);
    let manifest = fixture.read("problems/p4779/Cargo.toml");
    assert!(manifest.contains("time-limit-ms = 500\nmemory-limit-mb = 32\n"));
    fixture.coach("new https://www.acmicpc.net/workbook/view/5").gives(2, &["is not an ID"]);
    fixture.coach("new 5 --time-limit 0").gives(2, &["from 0.001"]);
}

#[test]
fn new_and_practice_start_from_the_users_template() {
    let fixture = Fixture::new();
    fixture.write("../template.rs", format!("\u{feff}{}", WRONG.replace('\n', "\r\n")));
    fixture.coach("new 5").gives(0, &[]);
    fixture.coach("practice 1000 --once").gives(1, &[]);
    for file in ["problems/p5/src/main.rs", "problems/p1000/attempts/1.rs"] {
        assert_eq!(fixture.read(file), WRONG);
    }
    fixture.coach("list").gives(0, &["5      not started"]);
}
