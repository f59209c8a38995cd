//! `coach judge`: the verdict on a solution, a source file or a command.

use super::final_report;
use crate::args::{Args, Command, Flag};
use crate::attempts;
use crate::options::{self, take_submission, CASE, MEMORY, TAIL, TIME};
use crate::progress_line::case_by_case;
use crate::status::{reported, Status};
use crate::terminal::{self, say};
use crate::watch::on_current_files;
use crate::workspace::Workspace;
use judge_tests::base::show::counted;
use judge_tests::base::Result;
use judge_tests::judge::{CaseResult, Cases, Judgement, Submission};
use judge_tests::problem::Problem;
use judge_tests::program::Builder;
use judge_tests::report;
use judge_tests::verdict::Verdict;

const ONE_CASE: Flag = Flag { about: "judge only this case, as in samples/1.in", ..CASE };
const KEEP_GOING: Flag =
    Flag { name: "--keep-going", value: "", about: "judge every case, and sum up which fail" };

pub const COMMAND: Command = Command {
    name: "judge",
    operands: "[ID...] [FILE]",
    about: "Give the verdict on the solution, a source file or any command.\n\
            FILE is a source, such as my.rs, my.cpp, my.py or my.java.\n\
            With several IDs, give one row for each. With none, outside a problem's folder,\n\
            do that for every problem.",
    flags: &[ONE_CASE, KEEP_GOING, TIME, MEMORY, TAIL],
    run,
};

fn run(mut args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let means_all = workspace.means_all(&args);
    let problems = workspace.take_several(&mut args)?;
    if problems.len() > 1 || means_all {
        if !args.operands.is_empty() || !args.tail.is_empty() || args.has(&ONE_CASE) {
            return Err(args.wrong("FILE, --case and -- COMMAND each need exactly one ID"));
        }
        // Check the flags once, so that a wrong one is one error and not one for each problem.
        options::time_limit(&args)?;
        options::memory_limit(&args)?;
        let rows = problems.iter().map(|problem| reported(row(&workspace, problem, &mut args)));
        return Ok(rows.fold(Status::Success, Status::max));
    }
    let builder = workspace.builder()?;
    let problem = problems[0].clone();
    let (submission, (judgement, tally)) = on_current_files(&problem, || {
        let submission = take_submission(&mut args.clone(), &problem)?;
        say(&(report::heading(&submission) + &attempts::reminder(&args, &problem)));
        judge(&submission, &args, &builder, case_by_case()).map(|judged| (submission, judged))
    })?;
    say("\n");
    final_report::tell(&submission, &judgement, &tally, &builder)
}

fn judge(
    submission: &Submission,
    args: &Args,
    builder: &Builder,
    mut show: impl FnMut(&CaseResult),
) -> Result<(Judgement, String)> {
    let mut results = Vec::new();
    let cases = match options::case(args, submission.problem)? {
        Some(case) => Cases::Only(case),
        None if args.has(&KEEP_GOING) => Cases::All,
        None => Cases::UntilOneFails,
    };
    let judgement = submission.judge_on(cases, builder, &mut |case| {
        show(case);
        results.push(case.clone());
    })?;
    Ok((judgement, if args.has(&KEEP_GOING) { tally(&results) } else { String::new() }))
}

fn tally(results: &[CaseResult]) -> String {
    let failed = results.iter().filter(|case| case.verdict != Verdict::Ac).count();
    if failed == 0 {
        return String::new();
    }
    let mut text = format!("{failed} of {} failed\n", counted(results.len(), "case"));
    for kind in Verdict::FAILURES {
        let cases = results.iter().filter(|case| case.verdict == kind);
        let names: Vec<_> = cases.map(|case| case.origin.to_string()).collect();
        if !names.is_empty() {
            text += &format!("  {} on {}: {}\n", kind.code(), names.len(), names.join(", "));
        }
    }
    terminal::wrapped(&text, terminal::size().columns)
}

fn row(workspace: &Workspace, problem: &Problem, args: &mut Args) -> Result<Status> {
    let (judgement, tally) = on_current_files(problem, || {
        judge(&take_submission(args, problem)?, args, &workspace.builder()?, |_| {})
    })?;
    let mut row = format!("{:<7} {}", problem.id, report::summary(&judgement).trim_end());
    if judgement.verdict() != Verdict::Ac {
        row += &format!("  see why: cargo coach judge {}", problem.id.0);
    }
    say(&format!("{row}\n{tally}"));
    Ok(judgement.verdict().into())
}
