//! What `judge` says besides the verdict: `why:`, `help:`, `warning:` and the next step.

use crate::fixture::MANIFEST;
use crate::{last_line, Check, Fixture, WRONG};

/// Judges `programs/mistaken.rs` on a sample that names its mistake.
#[track_caller]
fn judge(order: &str, answer: &str, parts: &[&str]) -> String {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/mistaken.rs"));
    fixture.write("Cargo.toml", MANIFEST.replace("128", "32"));
    fixture.sample("1", "small", "3 3 9").sample("2", order, answer);
    fixture.coach("judge 1000").gives(1, parts)
}

#[test]
fn an_overflow_is_shown_with_its_line_and_its_call() {
    let parts = ["why: overflow at line ", ", in factorial(n=6)\n", "| n * factorial(n - 1)\n"];
    assert!(last_line(&judge("product", "720", &parts)).starts_with("WA "));
    judge("no_recursion", "300", &["why: overflow at line ", "a sum here"]);
    judge("parse 300", "300", &["why: overflow: a number in the input"]);
}

#[test]
fn a_panic_is_shown_with_its_call_and_the_callers() {
    let callers = "in pick(at=2)\n       called by pick(at=1)\n       called by pick(at=0)\n";
    judge("past_the_end", "", &["why: it panicked", callers]);
    judge("before_the_start", "", &["why: overflow", "in pick_back(at="]);
}

#[test]
fn a_division_that_overflows_is_not_said_to_wrap() {
    assert!(!judge("quotient", "", &["divide with overflow"]).contains("wrap"));
}

#[test]
fn a_runaway_is_told_from_a_recursion_that_is_only_deep() {
    let cycle =
        "each other:\n       flood(row=0, col=0, does_mark=false)\n       flood(row=1, col=0";
    judge("unmarked", "", &["why: no base case", cycle]);
    let report = judge("linear 2000000000", "", &["why: too deep", "n is down to 0"]);
    assert!(!report.contains("base case"), "{report}");
}

#[test]
fn a_wrong_number_gets_no_cause_from_a_wrap_that_is_meant() {
    // This flood relies on `row - 1` wrapping around.
    let report = judge("flooded", "8", &["run it: cargo coach run 1000 --case samples/2"]);
    assert!(!report.contains("why:"), "{report}");
}

#[test]
fn a_rerun_that_cannot_be_built_or_differs_changes_nothing() {
    let fixture = Fixture::new();
    let refused = "const __coach_main: u8 = 255; fn f(n: u8) { if n > 0 { f(0) } }
        fn main() { f(1); println!(\"{}\", std::hint::black_box(__coach_main) + 1) }";
    let differs = "fn f(n: u8) { if n > 0 { f(0) } else { println!(\"{}\", std::env::var(\"COACH_LOG\").is_ok()) } }
        fn main() { f(1) }";
    for source in [refused, differs] {
        let report = fixture.write("src/main.rs", source).coach("judge 1000").gives(1, &["\nWA  "]);
        assert!(!report.contains("why:"), "{report}");
    }
}

#[test]
fn the_next_step_quotes_its_case() {
    let name = if cfg!(windows) { "'samples/it''s 2.in'" } else { r"'samples/it'\''s 2.in'" };
    Fixture::new().sample("it's 2", "3", "4").coach("judge 1000").gives(1, &[name]);
}

#[test]
fn a_fault_that_needs_no_rerun_gets_its_help() {
    judge("parse 3x", "3", &["help: parse() takes one number"]);
    let fixture = Fixture::new();
    let asking =
        r#"fn main() -> Result<(), std::num::ParseIntError> { "3\n".parse::<u8>().map(drop) }"#;
    fixture.write("../../asking.rs", asking).coach("judge 1000 asking.rs").gives(1, &[".trim()"]);
    fixture.sample("1", "grumble", "grumble");
    fixture.coach("judge 1000").gives(0, &["warning: it wrote 1 MB to stderr", "grumble\n…"]);
    fixture.sample("1", "threaded", "threaded").coach("judge 1000").gives(1, &["stack_size"]);
    fixture.write("src/main.rs", "fn main() { unsafe { (8 as *mut u8).write_volatile(1) } }");
    fixture.coach("judge 1000").gives(1, &["memory that is not its own"]);
}

#[cfg(unix)]
#[test]
fn another_language_shows_its_own_error_and_gets_no_advice_about_rust() {
    let script = "echo '  File a.py, line 2' >&2; echo 'RecursionError: too deep' >&2; exit 1";
    let parts = [
        "  File a.py, line 2\nRecursionError: too deep\n",
        "sys.setrecursionlimit",
        "run 1000 --case samples/1.in -- sh -c '",
    ];
    let report = Fixture::new().coach("judge 1000 -- sh -c").arg(script).gives(1, &parts);
    assert!(!report.contains("Vec") && !report.contains("why:"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn many_writes_get_a_warning_with_ac_and_are_the_cause_of_a_tle() {
    let fixture = Fixture::new();
    let lines = |count| format!("i=0; while [ $i -lt {count} ]; do echo; i=$((i + 1)); done");
    let judge = |count, flags: &str| {
        let mut command = fixture.coach(&format!("judge 1000 {flags} -- sh -c"));
        command.arg(format!("echo hello; {}", lines(count)));
        command
    };
    assert!(!judge(9999, "").gives(0, &[]).contains("warning"));
    let report = judge(10_000, "").gives(0, &["warning: it made 10,001 separate writes"]);
    assert!(last_line(&report).starts_with("AC ") && !report.contains("BufWriter"));
    judge(99_999_999, "--time-limit 0.3").gives(1, &["why: it made ", "To buffer", "\nTLE"]);
}

#[test]
fn a_quick_and_quiet_program_gets_no_warning_and_a_plain_wa_no_help() {
    let fixture = Fixture::new();
    assert!(!fixture.coach("judge 1000").gives(0, &[]).contains("warning"));
    let report = fixture.write("src/main.rs", WRONG).coach("judge 1000").gives(1, &[]);
    assert!(!report.contains("help:") && !report.contains("why:"), "{report}");
}

/// Judges `programs/slow.rs` on a sample that names its mistake.
#[track_caller]
fn judge_slow(order: &str, parts: &[&str]) -> String {
    let fixture = Fixture::new();
    fixture.write("src/main.rs", include_str!("../programs/slow.rs")).sample("1", order, "0");
    fixture.coach("judge 1000 --time-limit 0.1 --memory-limit 64").gives(1, parts)
}

#[test]
fn a_list_that_is_copied_for_each_call_is_named_with_its_length() {
    judge_slow("copying", &["its own list `list`, of length 100,000"]);
}

#[cfg(target_os = "linux")]
#[test]
fn writes_to_stderr_are_not_taken_for_output() {
    assert!(!judge_slow("grumbling", &["lines to stderr"]).contains("buffer"));
}

#[test]
fn a_missing_base_case_is_named_first_whatever_the_type_and_the_spelling() {
    let fixture = Fixture::new();
    for (number, owner) in [("usize", "Self"), ("u128", "Sol"), ("i64", "Self")] {
        let source = format!(
            "struct Sol; impl Sol {{ fn f(n: {number}) -> {number} {{
                std::hint::black_box({owner}::f(n - 1)) * n }} }}
            fn main() {{ println!(\"{{}}\", Sol::f(3)) }}"
        );
        let mut judge = fixture.write("src/main.rs", source).coach("judge 1000 --memory-limit 16");
        assert!(!judge.gives(1, &["why: no base case stops "]).contains("does not fit"));
    }
}

#[test]
fn a_slice_that_never_gets_shorter_is_shown_beside_the_counter() {
    judge("endless_slice", "", &["why: no base case", "count(rest=[1, 2], calls=1)"]);
}

#[test]
fn an_ownership_error_gets_one_line_of_help_and_another_error_none() {
    let fixture = Fixture::new();
    for (body, words) in [
        ("drop(v); drop(v);", "the changes to a clone are lost"),
        ("let (a, b) = (&mut v, &mut v); a.append(b);", "end one &mut borrow"),
        ("let a = &v; v.push(1); a.len();", "finish reading"),
        ("for x in v.iter() { v.push(*x) }", "0..list.len()"),
        ("for x in v.iter_mut() { v.push(*x) }", "0..list.len()"),
        ("v.nothing();", "E0599"),
    ] {
        fixture.write("src/main.rs", format!("fn main() {{ let mut v = vec![0]; {body} }}"));
        let report = fixture.coach("judge 1000").gives(1, &[words]);
        assert_eq!(
            report.contains(".clone() would") || report.contains(".clone() in place"),
            words != "E0599"
        );
        assert!(report.lines().count() <= 24, "{report}");
    }
}

#[test]
fn a_value_that_is_lost_is_shown_after_a_failure_and_a_first_value_is_not() {
    let fixture = Fixture::new();
    let source = "fn add(mut count: u8) {\ncount += 1;\n}\nfn main() {\nlet mut word = \"\";\nword = \"WORD\";\nadd(0); println!(\"{word}\") }";
    let report = fixture
        .write("src/main.rs", source)
        .coach("judge 1000")
        .gives(1, &["`count` is never read", "2 | count += 1;"]);
    assert!(!report.contains("`word`"), "{report}");
    fixture.write("src/main.rs", source.replace("WORD", "hello"));
    assert!(!fixture.coach("judge 1000").gives(0, &[]).contains("warning"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_programs_calls_are_counted_beside_the_solutions() {
    let fixture = Fixture::new();
    let source = "fn f(n: u64, calls: &mut u64) { *calls += 1; if n > 0 { CALLS } }
        fn main() {
            let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            f(n, std::hint::black_box(&mut 0));
            println!(\"{n}\")
        }";
    fixture
        .write("Cargo.toml", format!("{MANIFEST}shipped = true"))
        .sample("1", "9", "9")
        .sample("2", "60", "60");
    fixture.write("src/main.rs", source.replace("CALLS", "f(n - 1, calls)"));
    let twice = "for _ in 0..2 { f(std::hint::black_box(n - 1), calls) }";
    fixture.write("../../a.rs", source.replace("CALLS", twice));
    let report = fixture.coach("judge 1000 a.rs --time-limit 0.1").gives(1, &[]);
    let report = report.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        report.contains("it makes 1,023 recursive calls, and the solution 10 That is 102 times"),
        "{report}"
    );
}

#[test]
fn values_that_a_call_may_have_changed_are_said_once_to_be_as_given() {
    let fixture = Fixture::new();
    let source = "fn parse(p: &mut usize) { *p += 1; if *p < 2 { parse(p) } else { panic!() } }
        fn main() { parse(&mut 0) }";
    let report = fixture.write("src/main.rs", source).coach("judge 1000").gives(1, &["parse(p=1)"]);
    assert_eq!(report.matches("as given").count(), 1);
}

#[test]
fn only_a_read_that_found_nothing_gets_the_help_about_the_end_of_the_input() {
    let fixture = Fixture::new();
    for (body, has_help) in [
        ("\"\".lines().next().unwrap();", true),
        ("\"\".lines()\n.next()\n.unwrap();", true),
        ("\"\".parse::<u8>().unwrap();", true),
        ("Vec::<u8>::new().pop().unwrap();", false),
        ("\"x\".lines().next().unwrap().parse::<u8>().unwrap();", false),
    ] {
        let report = fixture
            .write("src/main.rs", format!("fn main() {{ {body} }}"))
            .coach("judge 1000")
            .gives(1, &[]);
        assert_eq!(report.contains("past the end of the input"), has_help, "{report}");
    }
}

#[test]
fn a_reference_that_is_borrowed_again_gets_the_help_to_pass_it_on() {
    let fixture = Fixture::new();
    let main = "fn main() { f(2, &mut Vec::new()) }";
    for (parameter, calls) in [
        ("out: &mut Vec<u8>", "f(n - 1, &mut out)"),
        ("out: &mut Vec<u8>", "f(n - 1, &mut out); f(n - 1, &mut out)"),
        ("mut out: &mut impl Write", "f(n - 1, &mut out)"),
    ] {
        let body = format!("out.flush().unwrap(); if n > 0 {{ {calls} }}");
        let source = format!("use std::io::Write; fn f(n: u8, {parameter}) {{ {body} }} {main}");
        let mut judge = fixture.write("src/main.rs", source).coach("judge 1000");
        let report = judge.gives(1, &["help: a parameter such as `out: &mut String`", "\nCE  "]);
        assert!(!report.contains("increasing the recursion limit"), "{report}");
    }
    let not_a_reference = "fn main() { let list = vec![1]; drop(&mut list) }";
    let report = fixture.write("src/main.rs", not_a_reference).coach("judge 1000").gives(1, &[]);
    assert!(report.contains("E0596") && !report.contains("a parameter such as"), "{report}");
}
