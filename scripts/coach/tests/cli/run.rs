use crate::{Check, Fixture, WRONG};
use std::fs::File;

#[test]
fn stdout_is_the_programs_output_alone() {
    let fixture = Fixture::new();
    assert_eq!(fixture.coach("run 1000 --input -5").gives(0, &[]), "-5\n");
    assert_eq!(
        fixture.coach("run 1000 --input grumble").gives(0, &["grumble\ngrumble"]),
        "grumble\n"
    );
    assert_eq!(fixture.coach_reading("run 1000", "\u{feff}a\r\nb").gives(0, &[]), "a\nb\n");
}

#[test]
fn overflow_checks_are_on() {
    let parts = ["problems/p1000/src/main.rs:", "subtract with overflow", "\"underflow\" =>"];
    let fixture = Fixture::new();
    fixture.coach("run 1000 --input underflow").gives(1, &parts);
    let said = |order| {
        let stderr = fixture.coach("run 1000 --input").arg(order).output().unwrap().stderr;
        String::from_utf8(stderr).unwrap()
    };
    assert!(said("underflow").contains("The site and `judge` have none"));
    let panic = said("panic");
    assert!(panic.contains("panicked") && !panic.contains("overflow checks"), "{panic}");
    assert!(!panic.contains("RUST_BACKTRACE"), "{panic}");
}

#[test]
fn it_gets_the_problems_stack() {
    let fixture = Fixture::new();
    fixture.coach("run 1000 --input deep").gives(0, &[]);
    fixture.coach("run 1000 --input bottomless").gives(1, &["stack overflow"]);
}

#[test]
fn it_gets_ten_times_the_time() {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", crate::fixture::MANIFEST.replace("20000", "10"));
    fixture.coach("run 1000 --input spin").gives(1, &["more than 0.1 s", "TLE"]);
}

#[test]
fn it_takes_a_case_by_name_and_says_what_it_runs() {
    let fixture = Fixture::new();
    for (name, input) in [
        ("samples/1.in", "hello\n"),
        ("problems/p1000/samples/1.in", "hello\n"),
        ("generated/7-18446744073709551615", "size 7\nseed 18446744073709551615\n"),
    ] {
        let mut run = fixture.generating().coach("run 1000 --case");
        assert_eq!(run.arg(name).gives(0, &["running problems/p1000/src/main.rs"]), input);
    }
    fixture
        .coach("run 1000 --case generated/1-404")
        .gives(2, &["generator.rs fails on generated/1-404"]);
}

#[test]
fn stderr_stands_whole_under_a_heading_after_all_the_output() {
    let fixture = Fixture::new();
    let stderr = fixture.coach("run 1000 --input grumble").output().unwrap().stderr;
    assert_eq!(String::from_utf8(stderr).unwrap().matches("grumble\n").count(), 1 << 17);

    let source = r#"fn main() { for n in 0..500 { eprintln!("at {n}"); println!("{n}") } }"#;
    let screen = File::create(fixture.root.join("screen")).unwrap();
    let mut run = fixture.write("src/main.rs", source).coach("run 1000 --input 0");
    run.stdout(screen.try_clone().unwrap()).stderr(screen).status().unwrap();
    let lines = |start| (0..500).fold(String::new(), |lines, n| format!("{lines}{start}{n}\n"));
    let wanted = format!("main.rs\n{}\non stderr:\n{}", lines(""), lines("at "));
    assert!(fixture.read("screen").ends_with(&wanted), "{}", fixture.read("screen"));
}

#[test]
fn the_right_answer_is_shown_beside_the_output_but_not_on_stdout() {
    let fixture = Fixture::new();
    fixture.generating().write("src/main.rs", WRONG);
    let table = "  input   expected   yours\n  mine    mine       jello   <\n";
    assert_eq!(fixture.coach("run 1000 --input mine").gives(0, &[table]), "jello\n");
    // The reference cannot answer this one.
    let output = fixture.coach("run 1000 --input panic").output().unwrap();
    assert!(
        output.status.success() && !String::from_utf8(output.stderr).unwrap().contains("expected")
    );
}

#[test]
fn only_the_overflow_checks_differ_from_the_judged_build() {
    let fixture = Fixture::new();
    let source = "fn f(n: u8) -> bool { cfg!(debug_assertions) || n > 0 && f(0) }
        fn main() { assert!(!f(1)) }";
    for command in ["run", "trace"] {
        fixture
            .write("src/main.rs", source)
            .coach(&format!("{command} 1000 --input 0"))
            .gives(0, &[]);
    }
}
