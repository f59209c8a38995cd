use crate::fixture::OBEDIENT;
use crate::{Check, Fixture, WRONG};

#[test]
fn a_new_problem_fails_until_it_has_a_sample_and_solves_it() {
    let fixture = Fixture::new();
    fixture
        .coach("new 4779")
        .gives(0, &["problems/p4779/samples/1.in", "problems/p4779/Cargo.toml", "add 4779 sample"]);
    for call in ["judge 4779", "judge 4779 --case samples/1.in"] {
        fixture.coach(call).gives(2, &["paste a sample into problems/p4779/samples/1.in"]);
    }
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

#[test]
fn a_change_to_the_template_changes_no_progress() {
    let fixture = Fixture::new();
    fixture.add_problem(2000, "shipped = true").write("../template.rs", WRONG);
    fixture.coach("new 5").gives(0, &[]);
    fixture.coach("practice 2000 --once").gives(1, &[]);
    let list = fixture
        .coach("list")
        .gives(0, &["5      not started", "1000   solved", "2000   not started"]);
    assert_eq!(fixture.write("../template.rs", OBEDIENT).coach("list").gives(0, &[]), list);
}

const PAGE: &str = include_str!("../pages/sum.html");

#[test]
fn a_saved_page_gives_the_whole_problem_and_flags_override_it() {
    let fixture = Fixture::new();
    let name = "4779번_ 합.html";
    fixture.write(&format!("../../{name}"), format!("\u{feff}{}", PAGE.replace('\n', "\r\n")));
    let parts =
        ["p4779  합 <b> & \"$x$\"\n2 samples", "0.25 s, 8 MB", "add 4779 tolerance", "judge 4779"];
    fixture.coach("new").arg(name).gives(0, &parts);
    let read = |file| fixture.read(&format!("problems/p4779/{file}"));
    assert_eq!([read("samples/1.out"), read("samples/2.in")], [" *\n* *", ""]);
    assert!(read("Cargo.toml")
        .contains("= 8\nextra-time = false\nspecial-judge = true\njava-time-limit-ms = 2500\n"));
    assert!(!fixture
        .coach("judge 4779 --memory-limit 64")
        .gives(2, &["special judge"])
        .contains("note"));
    fixture
        .write("../p4779/src/main.rs", "mine")
        .coach("new")
        .arg(name)
        .gives(2, &["already exists"]);
    assert_eq!(read("src/main.rs"), "mine");

    let bare = PAGE.replace("4779", "5").replace("sample-", "other-").replace("8 MB", "?");
    fixture.write("../../bare.html", bare).coach("new bare.html").gives(2, &["--memory-limit"]);
    let parts = ["p5  Mine\n0 samples", "3 s, 9 MB", "add 5 sample"];
    fixture.coach("new bare.html --title Mine --time-limit 3 --memory-limit 9").gives(0, &parts);
}

#[test]
fn a_file_that_is_no_problems_page_makes_nothing() {
    let fixture = Fixture::new();
    let archive = [&b"bplist00\xd2\x01"[..], PAGE.as_bytes()].concat();
    let large = PAGE.to_string() + &" ".repeat(2 << 20);
    for content in
        [&b"<html>login</html>"[..], &archive, large.as_bytes(), &PAGE.as_bytes()[..600], b""]
    {
        fixture
            .write("../../page.html", content)
            .coach("new page.html")
            .gives(2, &["page.html", "Ctrl-S"]);
    }
    fixture.write("../../page.html", PAGE.replace("label-spj", "label-interactive"));
    fixture.coach("new page.html").gives(2, &["is interactive"]);
    assert_eq!(fixture.root.join("problems").read_dir().unwrap().count(), 1);
}
