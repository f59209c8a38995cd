//! `stress` against a loop written by hand, the tracer, and the ladder.

use crate::judge::{after_an_edit, coach, peak_mb};
use crate::measure::{best_of, time, warm_time, Bench};
use judge_tests::judge::{Judgement, Mistakes, Submission};
use judge_tests::problem::Problem;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const LOOP: &str = r#"for seed in $(seq 200); do
    echo "$seed $((seed % 100 + 1))" > line
    ./generator < line > in; ./reference < in > a; ./mine < in > b; cmp a b || exit 1
done"#;

pub fn stress(bench: &mut Bench) {
    for (name, file) in
        [("generator", "generator"), ("reference", "reference"), ("mine", "src/main")]
    {
        bench.compile(name, &bench.source(&format!("problems/p1629/{file}.rs")));
    }
    let root = bench.root.clone();
    let mut shell = Command::new("sh");
    shell.args(["-c", LOOP]).current_dir(&bench.scratch.path);
    let seconds_for_200 = || {
        let start = Instant::now();
        let output =
            coach(&root, "stress 1629 --seconds 2").stdout(Stdio::piped()).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap().replace(',', "");
        let cases: f64 =
            text.split(" cases").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
        start.elapsed().as_secs_f64() * 200.0 / cases
    };
    // The target is 1.2 times as many cases a second as the loop, which is 0.83 times its time.
    bench.ratio("stress / shell loop, 200 cases", 0.83, 5, seconds_for_200, || time(&mut shell, 0));
    let [short, long] =
        [1, 8].map(|s| peak_mb(&mut coach(&root, &format!("stress 1629 --seconds {s}"))));
    bench.check("stress's memory, 8 s / 1 s", long / short, 1.2, "x");
}

pub fn trace(bench: &mut Bench) {
    let root = bench.root.clone();
    let seconds = |call: &str| warm_time(coach(&root, call).stderr(Stdio::null()));
    let fib = "trace 10870 --input 30";
    let plain_fib = seconds(fib);
    bench.check("warm trace of fib(30)", plain_fib, 1.2, "s");
    let carpet = "trace 2447 problems/p2447/approaches/nine_blocks.rs --input 243";
    let pages = [("fib(30)", fib, plain_fib), ("a carpet of 243", carpet, seconds(carpet))];
    for (name, call, plain) in pages {
        let allowed = f64::max(3.0 * plain, 1.0);
        let share = seconds(&format!("{call} --html")) / allowed;
        bench.check(&format!("page of {name} / 3 plain traces, or 1 s"), share, 1.0, "x");
    }
}

pub fn explanations(bench: &mut Bench) {
    // The mistake of 27433 is explained by an overflow.
    // The other two are matched with a usual mistake.
    for (id, title) in [(27433, "32 signed bits"), (15649, "stays marked"), (2667, "never goes up")]
    {
        let problem = Problem::at(&bench.root.join(format!("problems/p{id}"))).unwrap();
        let mistakes = Mistakes::read(&problem).unwrap().all;
        let mistake = mistakes.iter().find(|mistake| mistake.title.contains(title)).unwrap();
        let name = format!("edit to explained WA on {id} / rustc -O");
        after_an_edit(bench, &name, 2.0, &format!("judge {id}"), &mistake.bundle.text, 1);
    }
}

/// Each solution's share of its time limit, and `list` with each of them as an attempt.
pub fn ladder(bench: &mut Bench) {
    let folders = fs::read_dir(bench.root.join("problems")).unwrap();
    let mut slowest = (0.0, String::new());
    for problem in folders.filter_map(|entry| Problem::at(&entry.unwrap().path()).ok()) {
        let submission = Submission::rust(&problem, &problem.solution()).unwrap();
        let share = best_of(3, || share_of_time(&submission, bench));
        if problem.id.0 == 9663 {
            // The solution of 9663 is plain on purpose.
            // It only has to be quick enough to get no warning.
            bench.check("the solution of 9663 / its time limit", share, 0.5, "x");
        } else if share > slowest.0 {
            slowest = (share, problem.id.to_string());
        }
        let copy = |from: &Path, to: &Path| {
            let name = format!("course/problems/{}/{}", problem.id, to.display());
            bench.file(&name, &fs::read_to_string(from).unwrap())
        };
        for file in problem.judged_files().into_iter().chain([problem.dir.join("README.md")]) {
            copy(&file, file.strip_prefix(&problem.dir).unwrap());
        }
        copy(&problem.solution(), "attempts/1.rs".as_ref());
    }
    bench.check(
        &format!("slowest other solution ({}) / its time limit", slowest.1),
        slowest.0,
        0.2,
        "x",
    );
    let mut list = coach(bench.file("course/Cargo.toml", "").parent().unwrap(), "list");
    list.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join(".."));
    let seconds = warm_time(list.stderr(Stdio::null()));
    bench.check("warm list, every problem attempted", seconds, 0.3, "s");
}

/// The share of the time limit that the slowest case takes, or 0 if the solution does not get AC.
fn share_of_time(submission: &Submission, bench: &Bench) -> f64 {
    match submission.judge(&bench.builder).unwrap() {
        Judgement::Accepted(passed) => passed.usage.time.div_duration_f64(submission.limits.time),
        _ => 0.0,
    }
}
