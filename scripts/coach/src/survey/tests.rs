//! Surveys of real programs. The problem asks for its input to be repeated.

use super::{Reply, Survey, Surveyed};
use crate::testing;
use judge_tests::judge::{Judgement, Mistakes, Submission};
use judge_tests::problem::Problem;
use std::fs;
use Gave::{AnotherWrong, Nothing, Right, Wrong};

/// A program that prints `wrong` for each input that starts with one of these letters.
/// Of those letters, `s` makes it spin and `p` makes it panic.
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

/// A reply, with the hash of a wrong output replaced by whose output it is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gave {
    Right,
    /// The wrong output that the surveyed program gave on this case.
    Wrong,
    AnotherWrong,
    /// The program crashed, did not compile, or was not run.
    Nothing,
}

#[derive(Debug, PartialEq)]
struct Row {
    /// The first letter of the case's input.
    input: char,
    program: Gave,
    mistakes: Vec<Gave>,
    is_cut: bool,
}

fn row(input: char, program: Gave, mistakes: &[Gave]) -> Row {
    Row { input, program, mistakes: mistakes.into(), is_cut: false }
}

/// Surveys the source `own` beside the sources `mistakes`, with a sample for each of `inputs`.
fn survey(inputs: &[&str], own: &str, mistakes: &[&str]) -> Vec<Row> {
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
    let to_row = |case: &Surveyed| {
        let gave = |reply: &Reply| match reply {
            Reply::Right => Right,
            Reply::Wrong(_) if *reply == case.reply => Wrong,
            Reply::Wrong(_) => AnotherWrong,
            Reply::Other => Nothing,
        };
        Row {
            input: case.input.chars().next().unwrap(),
            program: gave(&case.reply),
            mistakes: case.of_mistakes.iter().map(gave).collect(),
            is_cut: case.is_cut,
        }
    };
    survey.cases.iter().map(to_row).collect()
}

#[test]
fn each_small_case_has_the_reply_of_the_program_and_of_each_mistake() {
    let mistakes = [&*program("ab", "\"x \\n\""), &program("bcp", "'y'"), "does not compile"];
    let large = "b".repeat(2000);
    let rows = survey(&["d", "a", "b", "c", "p", &large], &program("abp", "'x'"), &mistakes);
    let wanted = [
        row('a', Wrong, &[Wrong, Right, Nothing]),
        row('d', Right, &[Right, Right, Nothing]),
        row('b', Wrong, &[Wrong, AnotherWrong, Nothing]),
        row('c', Right, &[Right, AnotherWrong, Nothing]),
        row('p', Nothing, &[Right, Nothing, Nothing]),
    ];
    assert_eq!(rows, wanted);
}

#[test]
fn a_large_failing_case_is_given_only_to_mistakes_that_still_match() {
    let large = "a".repeat(2000);
    let mistakes = [&*program("a", "'x'"), &program("ab", "'x'")];
    let wanted = [row('a', Wrong, &[Wrong, Nothing]), row('b', Right, &[Right, AnotherWrong])];
    assert_eq!(survey(&["b", &large], &program("a", "'x'"), &mistakes), wanted);
    let same = program("ac", "'x'");
    let wanted = [row('a', Wrong, &[Wrong]), row('c', Wrong, &[Wrong])];
    assert_eq!(survey(&[&large, "c"], &same, &[&same]), wanted);
}

#[test]
fn outputs_that_go_wrong_only_past_their_first_256_kb_match_nothing() {
    let (large, late) = ("a".repeat(300_000), program("a", "input.clone() + \"x\""));
    let cut = |mistakes| [Row { is_cut: true, ..row('a', Wrong, mistakes) }];
    assert_eq!(survey(&[&large], &late, &[&late]), cut(&[Nothing]));
    assert_eq!(survey(&["a"], &program("a", "\"x\".repeat(300_000)"), &[]), cut(&[]));
}

#[test]
fn it_gives_up_after_a_few_cases_that_are_too_slow() {
    let spinning = program("as", "'x'");
    let wanted = [row('a', Wrong, &[]), row('b', Right, &[])];
    assert_eq!(survey(&["a", "s", "s", "b"], &spinning, &[]), wanted);
    let inputs = [&["a"][..], &["s"; 60], &["b"]].concat();
    assert_eq!(survey(&inputs, &spinning, &[]), [row('a', Wrong, &[])]);
}

#[test]
fn a_program_that_starts_slowly_gets_more_time_for_each_case() {
    let late =
        "{ let start = std::time::Instant::now(); while start.elapsed().as_millis() < 35 {} 'x' }";
    let wanted = [row('a', Wrong, &[]), row('b', Wrong, &[])];
    assert_eq!(survey(&["a", "b"], &program("ab", late), &[]), wanted);
}
