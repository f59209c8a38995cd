//! Finds the places between calls at which a table must be shown, or a change to it would be missed.

use super::code::Code;
use super::function::{Function, Holding, Kind, Slot};
use std::ops::Range;

/// The expressions that take a part of a lent parameter, such as `&mut list[..half]` and
/// `list.split_at_mut(half)`. The call that gets the part cannot show the rest.
pub fn narrowings<'a>(code: &Code, function: &'a Function) -> Vec<(&'a Slot, Range<usize>)> {
    let mut found = Vec::new();
    for slot in &function.slots {
        if slot.holding != Holding::Lent || slot.kind != Kind::Parameter {
            continue;
        }
        for at in function.body.clone().filter(|&at| code.text(at) == slot.name) {
            let is_borrowed = code.before(at, 2) == "&" && code.before(at, 1) == "mut";
            if is_borrowed && code.text(at + 1) == "[" {
                let end = code.after[at + 1];
                if [",", ")", ";"].contains(&code.text(end)) {
                    found.push((slot, at - 2..end));
                }
            } else if code.text(at + 1) == "." && code.before(at, 1) != "." {
                let is_split = code.text(at + 2).ends_with("_mut") && code.text(at + 3) == "(";
                found.extend(is_split.then(|| (slot, at..code.after[at + 3])));
            }
        }
    }
    found
}

/// Each local variable that a function lends out, and the token before which it is last whole.
pub fn last_sights<'a>(code: &Code<'a>, function: &Function) -> Vec<(&'a str, usize)> {
    let body = function.body.clone();
    let is_lent = |name| body.clone().any(|at| code.is(at, &["&", "mut", name]));
    let declarations = body.clone().filter(|&at| code.is(at, &["let", "mut"]));
    let lent = declarations.filter(|&at| is_lent(code.text(at + 2)));
    lent.filter_map(|at| Some((code.text(at + 2), last_sight(code, at)?))).collect()
}

/// The end of the last statement of a variable's block, or of the last before it may be moved.
fn last_sight(code: &Code, declaration: usize) -> Option<usize> {
    let name = code.text(declaration + 2);
    let mut sight = None;
    let mut statement = declaration;
    let mut at = declaration + 3;
    while !["}", ")", "]", ""].contains(&code.text(at)) {
        let next = code.after[at];
        if statement != declaration && (at..next).any(|at| may_move(code, at, name)) {
            break;
        }
        let is_loop = ["for", "while", "loop"].contains(&code.text(statement));
        if code.text(at) == ";" || (is_loop && code.text(at) == "{") {
            sight = (statement != declaration && next < code.tokens.len()).then_some(next);
            statement = next;
        }
        at = next;
    }
    sight
}

fn may_move(code: &Code, at: usize, name: &str) -> bool {
    let is_borrowed =
        code.before(at, 1) == "&" || [code.before(at, 2), code.before(at, 1)] == ["&", "mut"];
    let is_looked_into = match code.text(at + 1) {
        "." => !code.text(at + 2).starts_with("into"),
        next => next == "[",
    };
    code.text(at) == name && code.before(at, 1) != "." && !is_borrowed && !is_looked_into
}
