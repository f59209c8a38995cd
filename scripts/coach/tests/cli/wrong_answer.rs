//! What is said about a wrong answer. Here p1000 asks for the sum of its numbers.

use crate::fixture::MANIFEST;
use crate::practice::Session;
use crate::{Check, Fixture};

const SOLUTION: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = input.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let sum: i64 = numbers.sum();
    println!("{sum}");
}
"#;

const MISTAKES: &str = "## WA: A number is skipped

Where does your loop start?

```diff
-    let sum: i64 = numbers.sum();
+    let sum: i64 = numbers.skip(1).sum();
```

## WA: Minus signs are lost

Can a number be negative?

```diff
-    let sum: i64 = numbers.sum();
+    let sum: i64 = numbers.map(i64::abs).sum();
```
";

/// A learner's program. The list that replaces `BUGS` says which mistakes it makes.
const LEARNERS: &str = r#"fn main() {
    let has = |bug| "BUGS".contains(bug);
    let mut total = 0;
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for word in input.split_whitespace().skip(has("skips") as usize) {
        let number: i64 = word.parse().unwrap();
        total += if has("unsigned") { number.abs() } else { number };
    }
    total += (has("late") && input.starts_with('0')) as i64;
    if has("zero") && total < 16 { total = 0 }
    println!("{}", if has("constant") { 2 } else if has("doubles") { 2 * total } else { total });
}"#;

fn sums() -> Fixture {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", SOLUTION).write("mistakes.md", MISTAKES);
    let cases = [("1 2", 3), ("2 3", 5), ("4 5", 9), ("0 7", 7), ("8 8", 16), ("9 -1", 8)];
    for (number, (input, sum)) in (1..).zip(cases) {
        fixture.sample(&format!("{number}"), input, &sum.to_string());
    }
    fixture
}

/// The report on a program with these bugs, with each run of white space as one space.
fn report(fixture: &Fixture, call: &str, bugs: &str) -> String {
    let report = fixture
        .write("attempts/1.rs", LEARNERS.replace("BUGS", bugs))
        .coach(call)
        .gives(1, &["\nWA  "]);
    assert!(!report.contains("numbers."), "the solution's code is shown:\n{report}");
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

const JUDGE: &str = "judge 1000 problems/p1000/attempts/1.rs";

#[test]
fn a_usual_mistake_is_named_unless_the_match_could_be_chance() {
    let fixture = sums();
    let named =
        "on 5 cases it gives the same wrong answers as a usual mistake: A number is skipped. \
                 Where does your loop start?";
    for (bugs, part, is_named) in [
        ("skips", named, true),
        ("skips late", "It also fails 1 other case, which that mistake does not explain", true),
        // One case with one word fits many bugs, and so does one output for every input.
        ("unsigned", "WA", false),
        ("constant", "the same output whatever the input", false),
        ("zero", "WA", false),
    ] {
        let report = report(&fixture, JUDGE, bugs);
        assert!(report.contains(part), "{bugs}: {report}");
        assert_eq!(report.contains("usual mistake"), is_named, "{bugs}: {report}");
    }
    assert!(report(&fixture, "practice 1000 --once", "skips").contains(named));
}

#[test]
fn a_users_file_in_mistakes_is_matched_too_and_a_broken_one_costs_nothing_else() {
    let fixture = sums();
    let doubling = SOLUTION.replace("numbers.sum()", "2 * numbers.sum::<i64>()");
    fixture.write("mistakes/wa_twice.rs", format!("//! Each is added twice.\n{doubling}"));
    fixture.write("mistakes/wa_broken.rs", "fn main( {");
    assert!(report(&fixture, JUDGE, "doubles").contains("usual mistake: Each is added twice."));
    assert!(report(&fixture, JUDGE, "skips").contains("usual mistake: A number is skipped."));
}

#[test]
fn a_mistake_that_mostly_prints_0_is_not_named_and_nor_are_two_that_tie() {
    let fixture = sums();
    let zero = SOLUTION
        .replace("numbers.sum()", "Some(numbers.sum()).filter(|&sum| sum >= 16).unwrap_or(0)");
    fixture.write("mistakes/wa_zero.rs", zero);
    fixture
        .write("mistakes/wa_twin.rs", SOLUTION.replace("numbers.sum()", "numbers.last().unwrap()"));
    for bugs in ["zero", "skips"] {
        assert!(!report(&fixture, JUDGE, bugs).contains("usual mistake"), "{bugs}");
    }
}

#[test]
fn the_replies_of_a_mistake_follow_its_text() {
    let fixture = sums();
    assert!(report(&fixture, JUDGE, "skips").contains("A number is skipped"));
    fixture
        .write("mistakes.md", MISTAKES.replace("numbers.skip(1).sum()", "numbers.take(1).sum()"));
    assert!(!report(&fixture, JUDGE, "skips").contains("usual mistake"));
}

#[test]
fn with_a_checker_no_fact_takes_the_answer_for_the_only_one() {
    let fixture = Fixture::new();
    fixture.sample("1", "b\na", "a\nb").coach("judge 1000").gives(1, &["in another order"]);
    fixture.write("checker.rs", "fn main() { std::process::exit(1) }");
    assert!(!fixture.coach("judge 1000").gives(1, &[]).contains("why:"));
}

#[test]
fn a_solution_that_was_replaced_gets_a_note_and_is_not_offered() {
    let fixture = sums();
    fixture.write("Cargo.toml", format!("{MANIFEST}shipped = true"));
    let offer = "trace 1000 problems/p1000/attempts/1.rs --case samples/1.in --with-solution";
    assert!(report(&fixture, JUDGE, "doubles").replace('\\', "/").contains(offer));
    assert!(!report(&fixture, JUDGE, "skips").contains("--with-solution"));
    let once = report(&fixture, "practice 1000 --once", "doubles");
    assert!(once.contains("--with-solution") && !once.contains("type `w`"), "{once}");
    let mut session = Session::start(&mut fixture.coach("practice 1000"));
    session.until("type `w` to see");
    drop(session);

    fixture.write("mistakes.md", format!("whose checksum is `0`\n{MISTAKES}"));
    let report = report(&fixture, JUDGE, "doubles");
    assert!(report.contains("no wrong answer is matched") && !report.contains("--with-solution"));
}
