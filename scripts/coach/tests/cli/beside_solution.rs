//! The next step after a failure with no known cause. Here p1000 asks for 2 to the power of N.

use crate::fixture::MANIFEST;
use crate::practice::Session;
use crate::{Check, Fixture};
use judge_tests::base::show::width;

const SOLUTION: &str = "fn power_of_two(exponent: u64, depth_of_this_call: u64) -> u64 {
    if exponent == 0 { return 1 }
    let half = power_of_two(exponent - 1, depth_of_this_call + 1);
    half + half
}
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", power_of_two(text.trim().parse().unwrap(), 0))
}";

/// The first sample has the largest tree. The attempt is the solution, with a new last line.
fn with_ending(ending: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", format!("{}shipped = true", MANIFEST.replace("20000", "300")));
    for (number, exponent) in (1..).zip([50, 9, 4, 3, 2, 1]) {
        fixture.sample(
            &format!("{number}"),
            &format!("{exponent}"),
            &format!("{}", 1_u64 << exponent),
        );
    }
    fixture
        .write("src/main.rs", SOLUTION)
        .write("attempts/1.rs", SOLUTION.replace("half + half", ending));
    fixture
}

const JUDGE: &str = "judge 1000 problems/p1000/attempts/1.rs";

#[test]
fn it_is_on_the_failing_case_with_the_smallest_trees() {
    for ending in ["half + 2_u64.min(half)", "assert!(exponent != 3); half + half"] {
        let fixture = with_ending(ending);
        fixture
            .coach(JUDGE)
            .gives(1, &["p1000  samples/1.in", "--case samples/4.in --with-solution"]);
        let mut session = Session::start(&mut fixture.coach("practice 1000"));
        session.until("type `w`");
        session.enter("w").until("the calls on samples/4.in");
    }
}

#[test]
fn after_a_tle_it_is_on_a_readable_case_with_more_calls() {
    // The program's calls all differ in their second argument, so no repeat is found.
    let fixture = with_ending("half + std::hint::black_box(power_of_two(exponent - 1, depth_of_this_call + (1 << exponent) + 64))");
    fixture.coach(JUDGE).gives(1, &["--case samples/3.in --with-solution", "\nTLE  "]);
    let fixture = with_ending("loop { std::hint::black_box(half); }");
    fixture.coach(JUDGE).gives(1, &["--case samples/1.in --time-limit 0.1 --with-solution"]);
}

#[test]
fn both_trees_start_below_the_input_and_keep_every_call() {
    let fixture = with_ending("half + 1");
    let mut trace =
        fixture.coach("trace 1000 problems/p1000/attempts/1.rs --input 50 --with-solution");
    let trees = trace.gives(0, &["51 └ power_of_two(0, 50) = 1"]);
    assert!(trees.starts_with("input: 50\nyours (51 calls) "), "{trees}");
    assert!(trees.lines().nth(1).unwrap().ends_with("the solution (51 calls)"), "{trees}");
    assert!(trees.lines().all(|line| width(line) <= 80), "{trees}");
}

#[test]
fn the_solutions_promise_stands_above_the_trees_and_a_long_input_is_cut() {
    let fixture = with_ending("half + 1");
    fixture.write("src/main.rs", format!("/// Returns 2 to the\n/// `exponent`.\n{SOLUTION}"));
    fixture.write("attempts/1.rs", format!("/// Mine\x1b. {}\n{SOLUTION}", "long ".repeat(99)));
    let mut trace = fixture.coach("trace 1000 problems/p1000/attempts/1.rs --with-solution");
    let ours = "       …\nthe solution's fn power_of_two: Returns 2 to the `exponent`.\n";
    let parts = [ours, "\nyour fn power_of_two: Mine\\u{1b}. long", "long\n…\n"];
    let trees = trace.arg("--input").arg(format!("3{}", "\n".repeat(50))).gives(0, &parts);
    assert!(trees.lines().take(11).any(|line| line.starts_with("yours (")), "{trees}");
}

#[test]
fn a_promise_with_no_room_stands_below_the_trees_and_a_pasted_one_is_shown_once() {
    let fixture = with_ending("half + 1");
    let promised = |words: &str| format!("/// {}\n{SOLUTION}", words.repeat(30));
    fixture.write("src/main.rs", promised("one long word "));
    let trace =
        || fixture.coach("trace 1000 problems/p1000/attempts/1.rs --input 3 --with-solution");
    fixture.write("attempts/1.rs", promised("mine "));
    let trees = trace().gives(0, &["one long word\nyours ("]);
    assert!(trees.find("your fn power_of_two: mine") > trees.find("yours ("), "{trees}");
    fixture.write("attempts/1.rs", promised("one long word "));
    assert!(!trace().gives(0, &["the solution's fn"]).contains("your fn"));
}

#[test]
fn a_wrong_solution_is_never_called_the_right_answer() {
    let fixture = with_ending("half + half");
    fixture.write("src/main.rs", SOLUTION.replace("half + half", "half + 100"));
    let trace = |input| {
        fixture.coach(&format!("trace 1000 problems/p1000/attempts/1.rs {input} --with-solution"))
    };
    trace("--case samples/5.in")
        .gives(0, &["a right answer   yours\n  2       4                4\n"]);
    let unanswered = trace("--input 2").gives(0, &["problems/p1000/src/main.rs prints:\n201\n"]);
    assert!(!unanswered.contains("right answer"), "{unanswered}");
}

#[test]
fn a_program_that_hangs_on_a_small_case_is_compared_on_that_case() {
    // The attempt makes more calls than the solution on every case, and never ends on the exponent
    // 1.
    let ending = "while std::hint::black_box(exponent + depth_of_this_call == 1) {}
        power_of_two(0, 9) * half + half";
    with_ending(ending)
        .coach(JUDGE)
        .gives(1, &["--case samples/6.in --time-limit 0.1 --with-solution"]);
}

#[test]
fn it_is_not_the_next_step_where_there_is_no_tree_to_compare() {
    let fixture = with_ending("half + half");
    for source in ["fn main( {".into(), SOLUTION.replace("text.trim()", "text")] {
        fixture.write("attempts/1.rs", source);
        for call in [JUDGE, "practice 1000 --once"] {
            let report = fixture.coach(call).gives(1, &[]);
            assert!(!report.contains("--with-solution"), "{report}");
        }
    }
}

#[test]
fn of_the_small_cases_that_fail_it_takes_one_with_different_numbers() {
    let sum =
        "fn sum(list: &[u8]) -> u8 { if list.is_empty() { 0 } else { list[0] + sum(&list[1..]) } }
        fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let list: Vec<_> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
            println!(\"{}\", sum(&list[1..]))
        }";
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", format!("{MANIFEST}shipped = true")).write("src/main.rs", sum);
    fixture.sample("1", "2\n1 1", "2").sample("2", "3\n1 2 3", "6");
    fixture.write("attempts/1.rs", sum.replace('+', "*"));
    fixture.coach(JUDGE).gives(1, &["p1000  samples/1.in", "--case samples/2.in --with-solution"]);
}

#[cfg(unix)]
#[test]
fn a_count_that_failed_once_is_made_again() {
    let fixture = with_ending("half + 2_u64.min(half)");
    let broken = fixture.root.join("broken");
    let failing = format!("fn main() {{ assert!(!std::path::Path::new({broken:?}).exists());");
    fixture
        .write("src/main.rs", SOLUTION.replace("fn main() {", &failing))
        .write("../../broken", "");
    fixture.coach(JUDGE).gives(1, &["--case samples/1.in --with-solution"]);
    std::fs::remove_file(broken).unwrap();
    fixture.coach(JUDGE).gives(1, &["--case samples/4.in --with-solution"]);
}

#[test]
fn a_cause_that_names_a_call_leads_to_the_learners_own_calls_and_not_to_the_solution() {
    let report =
        with_ending("half * half * 3").coach(JUDGE).gives(1, &["overflow", "see its calls"]);
    assert!(!report.contains("--with-solution"), "{report}");
}
