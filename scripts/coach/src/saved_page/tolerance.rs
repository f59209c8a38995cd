//! Reads the tolerance that a page states for decimal answers. In any doubt it reads none.

use super::html::Html;
use crate::tolerance::Tolerance;

const POWER: &str = "10^{-";
/// The ways to say "relative error", without spaces. Alone, 상대 also means "opponent".
const RELATIVE_ERROR: [&str; 5] =
    ["상대오차", "상대/절대오차", "상대또는절대오차", "relativeerror", "relativeorabsoluteerror"];

/// `None` unless the section on the output speaks of an error, and the only number in it that
/// could be a tolerance is one negative power of ten.
pub fn stated_in(page: Html) -> Option<Tolerance> {
    let markup = page.with_id("problem_output")?.with_each_formula_once();
    let markup = markup.replace("<sup>", "^{").replace("</sup>", "}").replace("&minus;", "-");
    let text = Html(&markup).text().replace('−', "-").to_lowercase();
    let mut exponents = Vec::new();
    for (at, _) in text.match_indices(POWER) {
        if !may_precede_a_number(&text[..at]) {
            return None;
        }
        exponents.push(text[at + POWER.len()..].split_once('}')?.0.trim());
    }
    exponents.dedup();
    let [exponent] = exponents[..] else { return None };

    let text = text.replace(POWER, "{").replace(char::is_whitespace, "");
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let may_be_relative = has(&["상대", "relative"]);
    let allows_both = has(&RELATIVE_ERROR) && has(&["절대", "absolute"]);
    if !has(&["오차", "error"]) || has_a_fraction(&text) || (may_be_relative && !allows_both) {
        return None;
    }
    Tolerance::new(&format!("1e-{exponent}"), may_be_relative)
}

/// Whether `before` ends in a word or a comparison, and so not in a factor such as `5 ×`.
fn may_precede_a_number(before: &str) -> bool {
    let before = before.trim_end_matches(|c: char| c.is_whitespace() || r"$\({.,:".contains(c));
    let before_word = before.trim_end_matches(|c| matches!(c, 'a'..='z' | '가'..='힣'));
    let is_a_word = before[before_word.len()..].chars().count() > 1 && !before_word.ends_with('\\');
    let is_a_comparison =
        ["≤", "<", "=", r"\le", r"\leq"].iter().any(|sign| before.ends_with(sign));
    before.is_empty() || is_a_word || is_a_comparison
}

/// Whether the text has a number such as `0.01`, `1e-6`, `2^{-9}`, `1/100` or `1%`.
fn has_a_fraction(text: &str) -> bool {
    let shape = text.replace(|c: char| c.is_ascii_digit(), "0");
    ["0.0", "0e-0", "0^{-", "0^-", "0/0", r"\frac{0", "0%", r"0\%"]
        .iter()
        .any(|form| shape.contains(form))
}
