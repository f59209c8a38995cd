//! How a program's behaviour becomes a verdict, on every platform.

use crate::fixture::{Fixture, OBEDIENT};
use crate::told_to;
use judge_tests::verdict::Verdict::{Ac, Ole, Pe, Re, Tle, Wa};

fn line_of(word: &str) -> String {
    let line = 1 + OBEDIENT.lines().position(|line| line.contains(word)).unwrap();
    format!("p1000/src/main.rs:{line}:")
}

#[test]
fn input_and_output_may_be_larger_than_a_pipe() {
    told_to(&"0123456789\n".repeat(300_000)).judge().assert(Ac, &["맞았습니다!!"]);
}

#[test]
fn a_wrong_answer_names_its_case() {
    let outcome = Fixture::new().sample("2", "it's 3", "it's 4").judge();
    let table =
        "p1000  samples/2.in\n\n  input    expected   yours\n  it's 3   it's 4     it's 3   <\n";
    outcome.assert(Wa, &[table, "it's 4     it's 3   <\n\nWA", "틀렸습니다"]);
}

#[test]
fn it_says_what_the_case_tests() {
    let fixture = Fixture::new();
    fixture.write("inputs/up.in", "a").write("inputs/up.out", "b");
    fixture.write("inputs/README.md", "\u{feff}- `setup.in`: no\r\n- `up.in`: the path must go up");
    fixture.judge().assert(Wa, &["p1000  inputs/up.in - this case tests: the path must go up\n"]);
}

#[test]
fn a_presentation_error_shows_the_picture_too() {
    let outcome = Fixture::new().sample("1", "  *\n*\n", "  *  \n*\n").judge();
    outcome.assert(Pe, &["··*··      ··*\n", "two pictures differ only in their spaces"]);
    Fixture::new().sample("1", "1 2", "1\n2").judge().assert(Pe, &["the words are right"]);
}

#[test]
fn stderr_does_not_change_the_verdict() {
    told_to("grumble").judge().assert(Ac, &[]);
}

#[test]
fn printing_forever_is_ole_and_not_wa() {
    told_to("flood").judge().assert(Ole, &["more than 1 MB", "출력 초과"]);
}

#[test]
fn sleeping_is_tle() {
    told_to("sleep").hurried().judge().assert(Tle, &["시간 초과"]);
}

#[test]
fn the_stack_holds_a_million_calls() {
    told_to("deep").judge().assert(Ac, &[]);
}

#[test]
fn runaway_recursion_is_a_stack_overflow_and_not_mle() {
    told_to("bottomless").judge().assert(Re, &["stack overflow\n"]);
}

#[test]
fn right_output_with_a_failing_status_is_re() {
    told_to("fail").judge().assert(Re, &["it ended with exit", ": 1\n", "런타임 에러"]);
}

#[test]
fn a_panic_points_into_the_users_file() {
    told_to("panic").judge().assert(Re, &[&line_of("\"panic\""), "as asked"]);
}

#[test]
fn so_does_a_panic_inside_the_standard_library() {
    told_to("overreach").judge().assert(Re, &[&line_of("\"overreach\""), "capacity overflow"]);
}

#[test]
fn as_on_the_site_there_are_no_overflow_checks() {
    told_to("underflow").judge().assert(Re, &["index is 18446744073709551615"]);
}

#[test]
fn a_threads_overflow_is_told_apart() {
    told_to("threaded").judge().assert(Re, &["in a spawned thread"]);
}

#[test]
fn a_missing_separator_is_wa() {
    Fixture::new().sample("1", "97", "9\n7").judge().assert(Wa, &["a separator is missing"]);
    let misplaced_star = Fixture::new().sample("1", "** \n* *", "* *\n* *").judge();
    misplaced_star.assert(Wa, &["\n\nWA"]);
}

#[test]
fn the_output_limit_is_twice_the_answer() {
    // The program also repeats its input of 14 bytes, so the first row prints exactly 1,200,000
    // bytes.
    for (stars, verdict) in [(1_199_986, Wa), (1_199_987, Ole)] {
        let fixture = Fixture::new();
        fixture
            .sample("1", &format!("stars {stars}"), &"*".repeat(599_999))
            .judge()
            .assert(verdict, &[]);
    }
}

#[test]
fn every_run_has_an_empty_folder_of_its_own() {
    told_to("snoop").sample("2", "snoop", "snoop").judge().assert(Ac, &[]);
}

#[test]
fn a_window_of_a_long_output_says_where_it_is() {
    let rows = |last| format!("{}{last}\n", "7\n".repeat(30));
    let outcome = Fixture::new().sample("1", &rows(8), &rows(9)).judge();
    outcome.assert(Wa, &["first difference at row 31, column 1"]);
}

#[test]
fn a_program_that_is_not_quick_never_runs_beside_itself() {
    let fixture = Fixture::new();
    let lock = fixture.root.join("lock");
    // A second copy would find the folder there, and panic.
    let source = format!(
        "fn main() {{ std::fs::create_dir({lock:?}).unwrap();
            for n in 0..200_000_000_u32 {{ std::hint::black_box(n); }}
            std::fs::remove_dir({lock:?}).unwrap(); println!(\"hello\") }}"
    );
    fixture.write("src/main.rs", source).sample("2", "a", "hello").sample("3", "b", "hello");
    fixture.judge().assert(Ac, &["3 cases"]);
}
