//! Decimal answers. The program repeats its input, so a sample's input is the output to judge.

use crate::fixture::{MANIFEST, OBEDIENT};
use crate::{Check, Fixture};

#[track_caller]
fn check(fixture: &Fixture, rows: &[(&str, &str, bool)]) {
    for &(output, answer, is_right) in rows {
        let (status, verdict) = if is_right { (0, "\nAC  ") } else { (1, "\nWA  ") };
        fixture.sample("1", output, answer).coach("judge 1000").gives(status, &[verdict]);
    }
}

#[test]
fn a_special_judge_without_a_checker_gives_no_wa() {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", format!("{MANIFEST}special-judge = true"));
    fixture.coach("judge 1000").gives(0, &[]);
    fixture.sample("1", "0.3333334 x", "0.333333333 x");
    let parts =
        ["a right answer   yours", "0.3333334", "cargo coach add 1000 tolerance VALUE", "by eye"];
    assert!(!fixture.coach("judge 1000").gives(2, &parts).contains("WA"));
    fixture.coach("run 1000 --case samples/1.in").gives(0, &["may accept both"]);
}

#[test]
fn the_value_decides_and_all_else_must_be_equal() {
    let fixture = Fixture::new();
    fixture
        .coach("add 1000 tolerance 0.1 --relative")
        .gives(0, &["absolute or relative error of 1e-1"]);
    fixture.coach("add 1000 tolerance 1e-6").gives(2, &["already exists"]);
    let rows = [
        ("0.4 2.2e9", "0.3 2000000000", true),
        ("1000000008 0.5", "1000000007 0.5", false),
        ("100000000000000000001", "100000000000000000000", false),
        ("-7", "7", false),
        ("-0 +07 3.01 3", "0 7 3 3.01", true),
        ("0.4000001", "0.3", false),
        ("2.21e9", "2000000000", false),
        ("57.1%", "57.143%", true),
        ("57.143", "57.143%", false),
        ("0.3", "0.3 0.3", false),
        ("0.3 0.3", "0.3", false),
        ("NaN", "0.3", false),
        ("IMPOSSIBLE inf", "IMPOSSIBLE inf", true),
        ("7", "IMPOSSIBLE", false),
        ("0", "inf", false),
        ("inf", "1e308", false),
    ];
    check(&fixture, &rows);
}

#[test]
fn without_the_flag_the_error_is_absolute() {
    let fixture = Fixture::new();
    fixture.coach("add 1000 checker --relative").gives(2, &["only for a tolerance"]);
    fixture
        .coach("add 1000 tolerance 0.0001")
        .gives(0, &["an absolute error of 1e-4", "--relative"]);
    check(&fixture, &[("5541.7824", "5541.769441", false), ("5541.7695", "5541.769441", true)]);
}

#[test]
fn a_bad_value_is_refused_and_writes_nothing() {
    let fixture = Fixture::new();
    for value in ["", "0", "-1e-6", "small", "NaN", "inf", "1e9", "1e-999"] {
        let mut add = fixture.coach(&format!("add 1000 tolerance {value}"));
        add.gives(2, &["cargo coach add 1000 tolerance 1e-9"]);
        assert!(!fixture.problem.dir.join("checker.rs").exists());
    }
}

#[test]
fn a_page_that_states_one_gets_its_checker() {
    let fixture = Fixture::new();
    let section = "<div id=\"problem_output\">절대 오차는 10<sup>-9</sup> 이하</div></body>";
    let page = include_str!("../pages/sum.html").replace("4779", "1000").replace("sample-", "x-");
    std::fs::remove_dir_all(&fixture.problem.dir).unwrap();
    std::fs::write(fixture.root.join("page.html"), page.replace("</body>", section)).unwrap();
    let said = fixture
        .coach("new page.html --time-limit 20 --memory-limit 128")
        .gives(0, &["absolute error of 1e-9"]);
    assert!(!said.contains("tolerance VALUE"), "{said}");
    let rows = [
        ("0.3333333333", "0.33333333333333", true),
        ("0.333333", "0.33333333333333", false),
        ("1000.0000001", "1000", false),
    ];
    check(fixture.write("src/main.rs", OBEDIENT), &rows);
}

#[test]
fn only_the_rounding_of_an_f64_is_forgiven() {
    let fixture = Fixture::new();
    fixture.coach("add 1000 tolerance 1e-9").gives(0, &[]);
    let rows = [
        ("10000000.000000009", "10000000.0", false),
        ("10000000.000000001", "10000000.0", true),
        ("0.300000001", "0.3", true),
        ("0.30000000101", "0.3", false),
    ];
    check(&fixture, &rows);
}
