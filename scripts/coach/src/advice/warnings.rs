//! Where the site may judge a program more strictly than this machine does.

use super::finding::{MANY_STDERR_LINES, MANY_WRITES};
use super::{labelled, why};
use judge_tests::base::show::{first_lines, grouped};
use judge_tests::base::Bytes;
use judge_tests::judge::{Accepted, Origin};
use judge_tests::problem::Limits;

/// The site may be up to this many times slower than this machine.
const SLOWER_SITE: u32 = 2;
const STDERR_LINES: usize = 4;

pub fn after_ac(accepted: &Accepted, limits: Limits, is_rust: bool) -> String {
    let mut text = String::new();
    let usage = accepted.usage;
    let is_slow = usage.time > limits.time / SLOWER_SITE;
    if let Some(case) = accepted.slowest.as_ref().filter(|_| is_slow) {
        let warning = format!(
            "{case} took {:.2} s, more than half of the time limit of {} s. \
             The site can be slower than this machine, and may give TLE",
            usage.time.as_secs_f32(),
            limits.time.as_secs_f32()
        );
        text += &labelled("warning", &warning);
    }
    let writes = usage.writes.unwrap_or(0);
    // The count of writes includes those to stderr, which get a warning of their own.
    let has_many_writes = writes > MANY_WRITES && accepted.stderr_lines < MANY_STDERR_LINES;
    if let Some(case) = accepted.most_writes.as_ref().filter(|_| has_many_writes) {
        let warning = format!(
            "it made {} separate writes on {case}. The site has given TLE for that.\n{}",
            grouped(writes as usize),
            why::how_to_buffer(is_rust)
        );
        text += &labelled("warning", &warning);
    }
    if let Some((case, stderr)) = &accepted.noise {
        text += &about_stderr(case, stderr.size, &stderr.text);
    }
    text
}

pub fn about_stderr(case: &Origin, size: Bytes, stderr: &str) -> String {
    // The last line stays, since a traceback ends with the name of its error.
    let mut lines: Vec<_> = stderr.trim_end().lines().collect();
    if lines.len() > STDERR_LINES {
        lines.splice(STDERR_LINES - 2..lines.len() - 1, ["…"]);
    }
    let excerpt = first_lines(&lines.join("\n"), STDERR_LINES, 78);
    let warning = format!("it wrote {size} to stderr on {case}; the site may count that as RE");
    labelled("warning", &warning) + &excerpt
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_case_is_slow_past_half_of_the_limit() {
        let limits = Limits { time: Duration::from_secs(10), memory: Bytes::mb(1) };
        for (millis, start) in [(5000, ""), (5010, "warning: generated/1-2 took 5.01 s, more")] {
            let mut accepted = Accepted::default();
            accepted.usage.time = Duration::from_millis(millis);
            accepted.slowest = Some(Origin::Generated { size: 1, seed: 2 });
            let text = after_ac(&accepted, limits, true);
            assert!(text.starts_with(start) && text.is_empty() == start.is_empty(), "{text}");
        }
    }
}
