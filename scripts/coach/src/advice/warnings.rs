//! Where the site may judge a program more strictly than this machine does.

use super::finding::MANY_WRITES;
use super::{labelled, why, Language};
use judge_tests::show::{first_lines, grouped};
use judge_tests::{Accepted, Limits, Origin, Stderr};

pub fn after_ac(accepted: &Accepted, limits: Limits, language: Language) -> String {
    let mut text = String::new();
    let usage = accepted.usage;
    if let (Some(case), true) = (&accepted.slowest, usage.time > limits.time / 2) {
        let warning = format!(
            "{case} took {:.2} s, more than half of the time limit of {} s.\n\
             The site can be slower than this machine, and may give TLE",
            usage.time.as_secs_f32(),
            limits.time.as_secs_f32()
        );
        text += &labelled("warning", &warning);
    }
    let writes = usage.writes.unwrap_or(0);
    if let (Some(case), true) = (&accepted.most_writes, writes > MANY_WRITES) {
        let warning = format!(
            "it made {} separate writes on {case}. The site has given TLE for that.\n{}",
            grouped(writes as usize),
            why::how_to_buffer(language)
        );
        text += &labelled("warning", &warning);
    }
    if let Some((case, stderr)) = &accepted.noise {
        text += &about_stderr(case, stderr);
    }
    text
}

pub fn about_stderr(case: &Origin, stderr: &Stderr) -> String {
    let size = stderr.size;
    let start = first_lines(&stderr.text, 3, 200);
    format!("warning: it wrote {size} to stderr on {case}; the site may count that as RE\n{start}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_tests::Bytes;
    use std::time::Duration;

    #[test]
    fn a_case_is_slow_past_half_of_the_limit() {
        let limits = Limits { time: Duration::from_secs(10), memory: Bytes::mb(1) };
        for (millis, start) in [(5000, ""), (5010, "warning: generated/1-2 took 5.01 s, more")] {
            let mut accepted = Accepted::default();
            accepted.usage.time = Duration::from_millis(millis);
            accepted.slowest = Some(Origin::Generated { size: 1, seed: 2 });
            let text = after_ac(&accepted, limits, Language::Rust);
            assert!(text.starts_with(start) && text.is_empty() == start.is_empty(), "{text}");
        }
    }
}
