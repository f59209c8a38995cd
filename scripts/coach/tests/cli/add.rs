use crate::fixture::OBEDIENT;
use crate::{Check, Fixture};

#[test]
fn a_pasted_sample_gets_the_next_free_number_and_keeps_its_spaces() {
    let fixture = Fixture::new();
    fixture.coach("new 5").gives(0, &[]);
    for number in [1, 2] {
        let mut add = fixture.coach_reading("add 5 sample", "\u{feff}별\r\n---\r\n * \r\n--");
        add.gives(0, &[&format!("samples/{number}.in")]);
        let read = |kind| fixture.read(&format!("problems/p5/samples/{number}.{kind}"));
        assert_eq!([read("in"), read("out")], ["별\n", " * \n--\n"]);
    }
    fixture.write("samples/2.out", "mine");
    fixture.coach_reading("add 1000 sample", "a\n---\nb").gives(0, &["samples/3.in"]);
    assert_eq!(fixture.read("problems/p1000/samples/2.out"), "mine");
}

#[test]
fn half_a_sample_or_two_are_refused() {
    let fixture = Fixture::new();
    for (text, cause) in
        [("", "no line ---"), ("1\n2\n", "no line ---"), ("1\n---\n2\n---\n3", "N.in and N.out")]
    {
        fixture.coach_reading("add 1000 sample", text).gives(2, &[cause]);
    }
    assert_eq!(fixture.problem.dir.join("samples").read_dir().unwrap().count(), 2);
}

#[test]
fn a_skeleton_compiles_gives_no_ac_and_replaces_nothing() {
    for name in ["reference", "generator", "checker"] {
        let fixture = Fixture::new();
        if name == "generator" {
            fixture.write("reference.rs", OBEDIENT);
        }
        let add = format!("add 1000 {name}");
        fixture.coach(&add).gives(0, &["fill it in"]);
        fixture.coach("judge 1000").gives(2, &[&format!("not yet implemented: fill in {name}.rs")]);
        fixture.write(&format!("{name}.rs"), "mine").coach(&add).gives(2, &["already exists"]);
        assert_eq!(fixture.read(&format!("problems/p1000/{name}.rs")), "mine");
    }
}

#[test]
fn an_empty_answer_is_saved_and_a_first_sample_with_any_text_stays() {
    for (input, output) in [("mine", ""), ("", "mine")] {
        let fixture = Fixture::new();
        fixture
            .sample("1", input, output)
            .coach_reading("add 1000 sample", "7\n---\n")
            .gives(0, &["2.in"]);
        let read = |name| fixture.read(&format!("problems/p1000/samples/{name}"));
        assert_eq!(["1.in", "1.out", "2.in", "2.out"].map(read), [input, output, "7\n", ""]);
    }
}

#[test]
fn a_long_line_is_saved_whole_from_a_file_and_refused_from_a_terminal() {
    let fixture = Fixture::new();
    let line = "7".repeat(5000) + "\n";
    fixture.coach_reading("add 1000 sample", &format!("{line}---\n1\n")).gives(0, &[]);
    assert_eq!(fixture.read("problems/p1000/samples/2.in"), line);
    #[cfg(target_os = "linux")]
    {
        let script = r#"export COACH="$0" SHELL=sh; script -qec '"$COACH" add 1000 sample' /dev/null < stdin"#;
        fixture.shell(script).gives(2, &["may have cut it", "< FILE"]);
        assert!(!fixture.problem.dir.join("samples/3.in").exists());
    }
}
