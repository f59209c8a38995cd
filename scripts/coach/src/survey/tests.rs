//! Surveys of real programs. The problem asks for its input to be repeated.

use super::{Reply, Survey};
use crate::testing;
use judge_tests::judge::{Judgement, Mistakes, Submission};
use judge_tests::problem::Problem;
use std::fs;

/// A program that prints `wrong` for each input that starts with one of these letters.
fn program(letters: &str, wrong: &str) -> String {
    format!(
        r#"fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let spin = || loop {{ std::hint::black_box(()) }};
            match input.chars().next().unwrap() {{
                first if !"{letters}".contains(first) => print!("{{input}}"),
                's' => spin(),
                'p' => panic!(),
                _ => print!("{{}}", {wrong}),
            }}
        }}"#
    )
}

/// A word for each surveyed case: `R`, `W` or `O` for the program's reply and then for each
/// mistake's, or `=` where a mistake's wrong output is the program's.
fn survey(inputs: &[&str], own: &str, mistakes: &[&str]) -> String {
    let builder = testing::builder();
    let folder = builder.cache.empty_folder().unwrap();
    let problem = Problem::at(&folder.path.join("p1000")).unwrap();
    let write = |name: &str, text: &str| {
        let path = problem.dir.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    write("Cargo.toml", "[package.metadata]\ntime-limit-ms = 20000\nmemory-limit-mb = 64");
    write("src/main.rs", own);
    write("mistakes/re_never_surveyed.rs", own);
    for (number, input) in (1..).zip(inputs) {
        ["in", "out"].iter().for_each(|kind| write(&format!("samples/{number}.{kind}"), input));
    }
    for (number, source) in (1..).zip(mistakes) {
        write(&format!("mistakes/wa_{number}.rs"), source);
    }
    let submission = Submission::rust(&problem, &problem.solution()).unwrap();
    let Judgement::Failed(failure) = submission.judge(&builder).unwrap() else {
        panic!("it passed")
    };
    let survey =
        Survey::of(&submission, &failure, Mistakes::read(&problem).unwrap().all, &builder).unwrap();
    let letter = |reply: &Reply| format!("{reply:?}").remove(0);
    let words = survey.cases.iter().map(|case| {
        let same = |reply: &Reply| {
            if *reply == case.reply && letter(reply) == 'W' {
                '='
            } else {
                letter(reply)
            }
        };
        let mark = if case.is_cut { "…" } else { "" };
        format!(
            "{}{}{mark}",
            letter(&case.reply),
            String::from_iter(case.of_mistakes.iter().map(same))
        )
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_small_case_has_the_reply_of_the_program_and_of_each_mistake() {
    let mistakes = [&*program("ab", "\"x \\n\""), &program("bcp", "'y'"), "does not compile"];
    let large = "b".repeat(2000);
    let said = survey(&["d", "a", "b", "c", "p", &large], &program("abp", "'x'"), &mistakes);
    assert_eq!(said, "W=RO RRRO W=WO RRWO OROO");
}

#[test]
fn a_large_failing_case_is_given_only_to_mistakes_that_still_match() {
    let large = "a".repeat(2000);
    let mistakes = [&*program("a", "'x'"), &program("ab", "'x'")];
    assert_eq!(survey(&["b", &large], &program("a", "'x'"), &mistakes), "W=O RRW");
    let same = program("ac", "'x'");
    assert_eq!(survey(&[&large, "c"], &same, &[&same]), "W= W=");
}

#[test]
fn outputs_that_go_wrong_only_past_what_is_kept_match_nothing() {
    let (large, late) = ("a".repeat(300_000), program("a", "input.clone() + \"x\""));
    assert_eq!(survey(&[&large], &late, &[&late]), "WO…");
    assert_eq!(survey(&["a"], &program("a", "\"x\".repeat(300_000)"), &[]), "W…");
}

#[test]
fn it_gives_up_after_a_few_cases_that_are_too_slow() {
    assert_eq!(survey(&["a", "s", "s", "b"], &program("as", "'x'"), &[]), "W R");
    let inputs = [&["a"][..], &["s"; 60], &["b"]].concat();
    assert_eq!(survey(&inputs, &program("as", "'x'"), &[]), "W");
}

#[test]
fn a_program_that_starts_slowly_gets_more_time_for_each_case() {
    let late =
        "{ let start = std::time::Instant::now(); while start.elapsed().as_millis() < 35 {} 'x' }";
    assert_eq!(survey(&["a", "b"], &program("ab", late), &[]), "W W");
}
