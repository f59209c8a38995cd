//! Which cases are judged, and which failure is the verdict.

use crate::fixture::{assert_has, Fixture, MANIFEST, OBEDIENT};
use judge_tests::base::{Bytes, Usage};
use judge_tests::judge::{Accepted, Candidate, CaseMaker, Cases, Judgement, Origin, Submission};
use judge_tests::language::Language;
use judge_tests::program::{Builder, Bundle, Run};
use judge_tests::report;
use std::time::Duration;

fn builder() -> Builder {
    Builder::open(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap()
}

/// A problem with a sample for each word of `orders`, which tells the program what to do.
/// The sample `no` gets WA.
fn with_samples(orders: &str) -> Fixture {
    let fixture = Fixture::new();
    for (number, order) in (1..).zip(orders.split(' ')) {
        fixture.sample(&number.to_string(), order, if order == "no" { "yes" } else { order });
    }
    fixture
}

/// The verdict of each case that was reported, and the final one with its case or its summary.
fn verdicts(fixture: &Fixture, cases: Cases) -> String {
    let submission = Submission::rust(&fixture.problem, &fixture.problem.solution()).unwrap();
    let mut text = String::new();
    let on_case = &mut |case: &judge_tests::judge::CaseResult| {
        text += &(case.verdict.code() + if case.is_checked { " " } else { "? " });
    };
    let end = match submission.judge_on(cases, &builder(), on_case).unwrap() {
        Judgement::Failed(failure) => {
            format!("on {} after {}", failure.case.origin, failure.passed.len())
        }
        other => report::summary(&other),
    };
    text + &end
}

#[test]
fn the_first_failure_is_the_verdict_however_many_cases_run() {
    let fixture = with_samples("a no fail b no");
    assert_eq!(verdicts(&fixture, Cases::UntilOneFails), "AC WA on samples/2.in after 1");
    assert_eq!(verdicts(&fixture, Cases::All), "AC WA RE AC WA on samples/2.in after 1");
    let only = Cases::Only(Origin::find(&fixture.problem, "p1000/samples/4.in").unwrap());
    assert_has(&verdicts(&fixture, only), &["AC AC ", "only samples/4.in"]);
}

#[test]
fn only_a_wrong_answer_on_a_small_case_replaces_a_tle() {
    let large = format!("spin {}", "x".repeat(2000));
    for (orders, wanted) in [
        ("a spin b no", "AC TLE WA on samples/4.in after 1"),
        ("spin no", "TLE WA on samples/2.in after 0"),
        ("spin fail", "TLE on samples/1.in after 0"),
        ("fail no", "RE on samples/1.in after 0"),
    ] {
        assert_eq!(verdicts(with_samples(orders).hurried(), Cases::UntilOneFails), wanted);
    }
    let fixture = with_samples("spin");
    fixture.hurried().sample("2", &large[5..], "other");
    assert_eq!(verdicts(&fixture, Cases::UntilOneFails), "TLE on samples/1.in after 0");
    // If a sample and another case are both wrong, the report shows the sample.
    fixture
        .sample("2", "a long one", "other")
        .write("inputs/a.in", "fives")
        .write("inputs/a.out", "other");
    assert_eq!(verdicts(&fixture, Cases::UntilOneFails), "TLE WA on samples/2.in after 0");
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_meets_each_case_once_and_never_two_at_a_time() {
    let fixture = with_samples("a b c spin d");
    let log = fixture.hurried().root.join("log");
    let script = r#"read word; echo "<$word" >> "$0"; while [ $word = spin ]; do :; done
                    sleep 0.02; echo "$word>" >> "$0"; echo $word"#;
    let words = vec!["sh".into(), "-c".into(), script.into(), log.clone().into()];
    fixture.judge_candidate(Candidate::Command(words)).unwrap();
    assert_eq!(
        std::fs::read_to_string(log).unwrap().replace('\n', " "),
        "<a a> <b b> <c c> <spin <d d> "
    );
}

#[test]
fn an_ac_keeps_the_worst_of_each_measure_and_counts_unchecked_cases() {
    let (fixture, builder) = (Fixture::new(), builder());
    fixture.generating().write("Cargo.toml", format!("{MANIFEST}reference-size = 2"));
    let maker = CaseMaker::new(&fixture.problem, &builder).unwrap();
    let origin = |size| Origin::Generated { size, seed: 1 };
    let mut accepted = Accepted::default();
    for (size, millis, writes, noise) in
        [(1, 5, 9, ""), (2, 9, 5, "a"), (3, 9, 9, "b"), (4, 1, 1, "")]
    {
        let usage =
            Usage { time: Duration::from_millis(millis), writes: Some(writes), ..Usage::default() };
        let mut run =
            Run { result: Ok(()), usage, output: Default::default(), stderr: Default::default() };
        run.stderr.text = noise.into();
        assert!(accepted.add(maker.case(origin(size)).unwrap(), run).is_none());
    }
    assert_eq!((accepted.cases, accepted.unchecked), (4, 2));
    assert_eq!(
        [accepted.slowest, accepted.most_writes, accepted.noise.unzip().0],
        [2, 1, 2].map(|size| Some(origin(size)))
    );
}

#[test]
fn a_case_is_found_by_its_name_and_is_small_by_its_size() {
    let fixture = Fixture::new();
    fixture.write("inputs/a.in", "x".repeat(1024)).write("inputs/b.in", "x".repeat(1025));
    for (name, is_small) in [
        ("inputs/a.in", Some(true)),
        ("inputs/b.in", Some(false)),
        ("generated/10-7", Some(true)),
        ("generated/11-7", Some(false)),
        ("generated/101-7", None),
        ("inputs/c.in", None),
    ] {
        assert_eq!(
            Origin::find(&fixture.problem, name).ok().map(|case| case.is_small()),
            is_small,
            "{name}"
        );
    }
}

#[test]
fn a_special_judge_needs_a_checker_only_for_another_output() {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", format!("{MANIFEST}special-judge = true"));
    assert_has(&verdicts(&fixture, Cases::All), &["AC AC "]);
    assert_eq!(
        verdicts(fixture.sample("1", "fail", "other"), Cases::All),
        "RE on samples/1.in after 0"
    );
    fixture.sample("1", "a b", "b a").assert_error(&["may be right too"]);
    fixture.write("reference.rs", OBEDIENT).assert_error(&["may be right too"]);
    let key = || CaseMaker::new(&fixture.problem, &builder()).unwrap().judge.checker_key();
    fixture.write("checker.rs", include_str!("../programs/checker.rs"));
    assert_has(&verdicts(&fixture, Cases::All), &["AC AC ", "no inputs/ or generator.rs"]);
    let first = key();
    fixture.write("checker.rs", "fn main() {}");
    assert!(first.is_some() && key() != first);
}

#[test]
fn a_reference_can_be_given_less_time_and_a_missing_one_is_named() {
    let (fixture, builder) = (Fixture::new(), builder());
    let input = fixture.write("nap", "nap").problem.dir.join("nap");
    let maker = || CaseMaker::new(&fixture.problem, &builder).unwrap();
    assert_has(&maker().typed_case(&input).unwrap_err().to_string(), &["add 1000 reference"]);
    assert_has(&maker().fresh_case(1, 1).unwrap_err().to_string(), &["add 1000 generator"]);
    fixture.generating().write("nap", "spin");
    assert_eq!(
        maker().fresh_case(2, 3).unwrap().start_of_answer().unwrap().text(),
        "size 2\nseed 3\n"
    );
    let mut hurried = maker();
    hurried.limit_reference_time(Duration::from_millis(20));
    assert_has(
        &hurried.typed_case(&input).unwrap_err().to_string(),
        &["make the reference faster"],
    );
}

#[test]
fn only_a_slower_language_gets_more_than_the_stated_limits() {
    let fixture = Fixture::new();
    let bundle = Bundle::read(&fixture.problem, &fixture.problem.solution()).unwrap();
    let memory = |file: &str| {
        let candidate = Candidate::Foreign(bundle.clone(), Language::of(file.as_ref()).unwrap());
        assert!(candidate.rust().is_none());
        candidate.limits(&fixture.problem).unwrap().memory
    };
    assert_eq!(["a.c", "a.java"].map(memory), [128, 272].map(Bytes::mb));
    assert!(Candidate::Rust(bundle).rust().is_some());
}

#[test]
fn a_generator_and_a_checker_are_not_held_to_the_problems_limits() {
    let (fixture, builder) = (Fixture::new(), builder());
    let heavy = "fn main() { print!(\"{}\", std::hint::black_box(vec![1_u8; 99 << 20]).len()) }";
    fixture.write("Cargo.toml", MANIFEST.replace("20000", "1").replace("128", "1"));
    fixture.write("generator.rs", heavy).write("checker.rs", heavy);
    let maker = CaseMaker::new(&fixture.problem, &builder).unwrap();
    let output = maker.generator().unwrap().input(1, 1).unwrap();
    let case = maker.case(Origin::find(&fixture.problem, "samples/1.in").unwrap()).unwrap();
    assert!(maker.judge.check(&case, &output.path).unwrap().is_none());
}

#[cfg(target_os = "linux")]
#[test]
fn after_a_tle_a_program_that_is_slow_to_start_still_gets_time_for_the_small_cases() {
    let fixture = with_samples("a spin no");
    fixture.write("Cargo.toml", MANIFEST.replace("20000", "700"));
    // The 14th and 15th fields are the shell's own CPU time, in hundredths of a second.
    let script = "read word; used=0
                  while [ $used -lt 20 -o $word = spin ]; do
                      read -r stat < /proc/$$/stat; set -- $stat; used=$((${14} + ${15}))
                  done; echo $word";
    let words = vec!["sh".into(), "-c".into(), script.into()];
    assert_has(
        &fixture.judge_candidate(Candidate::Command(words)).unwrap().report,
        &["samples/3.in", "\nWA  "],
    );
}
