//! Finds the places between calls at which a call takes a slice of a table.

use super::code::Code;
use super::function::{Function, Holding, Slot, SlotKind};
use std::ops::Range;

/// The expressions that slice a `&mut` parameter, such as `&mut list[..half]` or
/// `list.split_at_mut(half)`.
pub fn slicings<'a>(code: &Code, function: &'a Function) -> Vec<(&'a Slot, Range<usize>)> {
    let mut found = Vec::new();
    for slot in &function.slots {
        if slot.holding != Holding::Mutable || slot.kind != SlotKind::Parameter {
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
