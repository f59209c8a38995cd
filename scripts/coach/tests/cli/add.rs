use crate::fixture::OBEDIENT;
use crate::{Check, Fixture};

#[test]
fn a_pasted_sample_gets_the_next_free_number_and_keeps_its_spaces() {
    let fixture = Fixture::new();
    fixture.coach("new 5").gives(0, &[]);
    for number in [1, 2] {
        let mut add = fixture.coach_reading("add 5 sample", "\u{feff}별\r\n---\r\n * \r\n---");
        add.gives(0, &[&format!("samples/{number}.in")]);
        let read = |kind| fixture.read(&format!("problems/p5/samples/{number}.{kind}"));
        assert_eq!([read("in"), read("out")], ["별\n", " * \n---\n"]);
    }
    fixture.write("samples/2.out", "mine");
    fixture.coach_reading("add 1000 sample", "a\n---\nb").gives(0, &["samples/3.in"]);
    assert_eq!(fixture.read("problems/p1000/samples/2.out"), "mine");
}

#[test]
fn half_a_sample_is_refused() {
    let fixture = Fixture::new();
    for (text, cause) in [("", "no line ---"), ("1\n2\n", "no line ---"), ("1\n---\n", "no output")]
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
