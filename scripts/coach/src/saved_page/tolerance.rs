//! Reads the tolerance that a page states for decimal answers.

use super::html::Html;
use crate::tolerance::Tolerance;

/// A power of ten after one of these signs is only a part of a number, as in `5×10^{-6}`.
const TIMES: [&str; 7] = ["×", "&times;", "\\times", "\\cdot", "·", "*", "x"];

/// `None` unless the section on the output speaks of an error, and has one negative power of ten.
pub fn stated_in(page: Html) -> Option<Tolerance> {
    let markup = page.with_id("problem_output")?.with_each_formula_once();
    let markup = markup.replace("<sup>", "^{").replace("</sup>", "}").replace("&minus;", "-");
    let text =
        Html(&markup).text().replace('−', "-").replace(char::is_whitespace, "").to_lowercase();
    let mut exponents = Vec::new();
    for (at, start) in text.match_indices("10^{-") {
        if TIMES.iter().any(|sign| text[..at].ends_with(sign)) {
            return None;
        }
        exponents.push(text[at + start.len()..].split_once('}')?.0);
    }
    exponents.dedup();
    let [exponent] = exponents[..] else { return None };
    let may_be_relative = text.contains("상대") || text.contains("relative");
    let tolerance = Tolerance::new(&format!("1e-{exponent}"), may_be_relative);
    tolerance.filter(|_| text.contains("오차") || text.contains("error"))
}
