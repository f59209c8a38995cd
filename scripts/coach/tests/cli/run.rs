use crate::{Check, Fixture};
use std::fs::File;

#[test]
fn stdout_is_the_programs_output_alone() {
    let fixture = Fixture::new();
    assert_eq!(fixture.coach("run 1000 --input -5").gives(0, &[]), "-5\n");
    assert_eq!(
        fixture.coach("run 1000 --input grumble").gives(0, &["grumble\ngrumble"]),
        "grumble\n"
    );
    let input = fixture.write("input", "\u{feff}a\r\nb").problem.dir.join("input");
    assert_eq!(fixture.coach("run 1000").stdin(File::open(input).unwrap()).gives(0, &[]), "a\nb\n");
}

#[test]
fn overflow_checks_are_on() {
    let parts = ["problems/p1000/src/main.rs:", "subtract with overflow", "\"underflow\" =>"];
    Fixture::new().coach("run 1000 --input underflow").gives(1, &parts);
}

#[test]
fn the_limits_still_hold() {
    let fixture = Fixture::new();
    fixture.coach("run 1000 --input deep").gives(0, &[]);
    fixture.coach("run 1000 --input bottomless").gives(1, &["stack overflow"]);
    fixture.write("Cargo.toml", crate::fixture::MANIFEST.replace("20000", "10"));
    fixture.coach("run 1000 --input spin").gives(1, &["more than 0.1 s", "TLE"]);
}
