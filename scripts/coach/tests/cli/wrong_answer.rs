//! What is said about a wrong answer. Here p1000 asks for the sum of its numbers.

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

/// Makes the mistakes that the variable `BUGS` lists.
const LEARNERS: &str = r#"fn main() {
    let has = |bug| std::env::var("BUGS").unwrap().contains(bug);
    let mut total = 0;
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for word in input.split_whitespace().skip(has("skips") as usize) {
        let number: i64 = word.parse().unwrap();
        total += if has("unsigned") { number.abs() } else { number };
    }
    total += (has("late") && input.starts_with('0')) as i64;
    println!("{}", if has("constant") { 2 } else if has("doubles") { 2 * total } else { total });
}"#;

fn sums() -> Fixture {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", SOLUTION).write("mistakes.md", MISTAKES);
    let cases = [("1 2", 3), ("2 3", 5), ("4 5", 9), ("0 7", 7), ("8 8", 16), ("9 -1", 8)];
    for (number, (input, sum)) in (1..).zip(cases) {
        fixture.sample(&format!("{number}"), input, &sum.to_string());
    }
    fixture.write("attempts/1.rs", LEARNERS);
    fixture
}

/// With each run of white space as one space.
fn report(fixture: &Fixture, call: &str, bugs: &str) -> String {
    let report = fixture.coach(call).env("BUGS", bugs).gives(1, &["\nWA  "]);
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
        ("unsigned", "wrong only on this one", false),
        ("constant", "the same output whatever the input", false),
        ("doubles", "each wrong number is twice the right one", false),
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
