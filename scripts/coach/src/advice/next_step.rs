//! The command that looks closer at a case that failed.

use super::Cause;
use judge_tests::show::{quoted, shown};
use judge_tests::{report, Bytes, Candidate, Failure, Fault, Submission};

pub fn command(submission: &Submission, failure: &Failure, cause: &Cause) -> String {
    let id = submission.problem.id.0;
    let case = quoted(&failure.case.origin.to_string()) + &limit_flags(submission);
    let file = match &submission.candidate {
        Candidate::Rust(path) if *path == submission.problem.solution() => String::new(),
        Candidate::Rust(path) => format!(" {}", quoted(&shown(path))),
        Candidate::Foreign(path, _) => {
            return format!(
                "run it: cargo coach run {id} {} --case {case}\n",
                quoted(&shown(path))
            );
        }
        command @ Candidate::Command(_) => {
            let command = report::name(command);
            return format!("run it: cargo coach run {id} --case {case} -- {command}\n");
        }
    };
    let start = match (&failure.fault, &cause.finding) {
        (_, Some(finding)) if finding.names_a_call() => "see its calls: cargo coach trace",
        (_, Some(_)) => "run it: cargo coach run",
        (Fault::StackOverflow(_) | Fault::Time(_) | Fault::Output(_), None) => {
            "see its calls: cargo coach trace"
        }
        (Fault::Differs(_) | Fault::Rejected(..), None) => "see its output: cargo coach run",
        (_, None) => "run it: cargo coach run",
    };
    format!("{start} {id}{file} --case {case}\n")
}

/// The flags that gave it other limits than the site's.
fn limit_flags(Submission { problem, candidate, limits }: &Submission) -> String {
    let own = candidate.limits(problem).unwrap_or(*limits);
    let mut flags = String::new();
    if limits.time != own.time {
        flags += &format!(" --time-limit {}", limits.time.as_secs_f64());
    }
    if limits.memory != own.memory {
        flags += &format!(" --memory-limit {}", limits.memory.0 / Bytes::mb(1).0);
    }
    flags
}
