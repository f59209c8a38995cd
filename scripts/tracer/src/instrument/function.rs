//! One function of a source: where its probes go, and which values they read.

use super::code::Code;
use super::items::Items;
use super::lexer::is_name;
use std::ops::{Range, RangeInclusive};

pub struct Function {
    pub name: String,
    pub slots: Vec<Slot>,
    /// The function's return type, if a closure can be declared with it.
    pub returns: Option<String>,
    pub is_const: bool,
    pub has_self: bool,
    /// Whether the function's `&mut` arguments can be read again once its body has run.
    pub ends_its_borrows: bool,
    /// Whether the function can reach changing state that no probe reads.
    pub has_hidden_state: bool,
    pub can_print: bool,
    pub can_change_its_slots: bool,
    /// The lines from the function's name to its closing brace.
    pub lines: RangeInclusive<usize>,
    /// The places where the source calls a function of this name.
    pub sites: Vec<CallSite>,
    /// The byte offset at which an attribute can be put on the function, if that is certain.
    pub head: Option<usize>,
    /// `entry` is the byte offset for a first statement, and `exit` that of the closing brace.
    pub entry: usize,
    pub exit: usize,
    /// The body's range of tokens.
    pub body: Range<usize>,
}

/// An argument, a field or a static whose value is recorded with each call.
pub struct Slot {
    /// The name as the source would write it: `n`, `self.grid` or `COUNT`.
    pub name: String,
    pub holding: Holding,
    pub kind: SlotKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holding {
    Owned,
    Shared,
    /// Through `&mut` or a `static mut`, so that the caller sees the changes.
    Mutable,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SlotKind {
    Parameter,
    Field,
    Global,
}

/// Where the source makes a call: a line, and a range of characters on it.
pub struct CallSite {
    pub line: usize,
    pub columns: Range<usize>,
}

struct Signature {
    parameters: Vec<Range<usize>>,
    returned: Range<usize>,
}

impl Function {
    pub fn read(code: &Code, items: &Items, at: usize) -> Option<Self> {
        if code.text(at) != "fn" || !is_name(code.text(at + 1)) {
            return None;
        }
        let open = code.seek(at + 2, &["("])?;
        let close = code.after[open];
        let brace = code.seek(open, &["{"])?;
        let returned = close + 1..code.seek(close, &["where", "{"])?;
        let signature = Signature { parameters: code.list(open), returned };
        let mut first_statement = brace + 1;
        while code.is(first_statement, &["#", "!"]) {
            first_statement = *code.after.get(first_statement + 2)?;
        }

        let mut qualifiers = (1..).map(|back| code.before(at, back));
        let qualifier =
            qualifiers.find(|word| !["unsafe", "extern"].contains(word) && !word.ends_with('"'))?;
        let returns = if qualifier == "async" { None } else { signature.returns(code) };
        let slots = signature.parameters.iter().flat_map(|tokens| slots(code, items, tokens));
        // A label starts with the function's own arguments, so that fields cannot push them out.
        let mut slots: Vec<_> = slots.collect();
        slots.sort_by_key(|slot| slot.kind == SlotKind::Field);
        Some(Self {
            name: code.text(at + 1).into(),
            slots,
            returns,
            is_const: qualifier == "const",
            has_self: code.texts(open..close).take(5).any(|word| word == "self"),
            ends_its_borrows: signature.ends_its_borrows(code),
            // A raw pointer shows only its address, and a macro's parameter has no name to read.
            has_hidden_state: code.texts(open..close).any(|word| ["*", "$"].contains(&word)),
            can_print: false,
            can_change_its_slots: code.texts(open..close).any(|word| word == "mut"),
            lines: code.line(at)..=code.line(code.after[brace] - 1),
            sites: Vec::new(),
            head: head(code, at),
            entry: code.tokens.get(first_statement)?.start,
            exit: code.tokens[code.after[brace] - 1].start,
            body: brace..code.after[brace],
        })
    }
}

impl Signature {
    fn returns(&self, code: &Code) -> Option<String> {
        if self.returned.is_empty() {
            Some("()".into())
        } else if code.texts(self.returned.clone()).any(|word| word == "impl" || word == "!") {
            None
        } else {
            Some(code.as_written(self.returned.clone()))
        }
    }

    /// Whether every `&mut` argument is free again after the body.
    /// It may not be if its lifetime is in the result or in another type.
    fn ends_its_borrows(&self, code: &Code) -> bool {
        let mut mutable = vec![];
        let mut kept = vec!["'static"];
        for at in self.parameters.iter().cloned().flatten().chain(self.returned.clone()) {
            let word = code.text(at);
            let is_returned = self.returned.contains(&at);
            if is_returned && (word == "'_" || word == "&" && !code.text(at + 1).starts_with('\''))
            {
                return false;
            }
            if !word.starts_with('\'') {
                continue;
            }
            let starts_a_type = [":", "("].contains(&code.before(at, 2)) && !is_returned;
            if !starts_a_type {
                kept.push(word);
            } else if code.text(at + 1) == "mut" {
                mutable.push(word);
            }
        }
        !mutable.iter().any(|lifetime| kept.contains(lifetime))
    }
}

fn head(code: &Code, mut at: usize) -> Option<usize> {
    for qualifier in [&["unsafe"][..], &["pub"], &["pub", "(", "crate", ")"]] {
        if at >= qualifier.len() && code.is(at - qualifier.len(), qualifier) {
            at -= qualifier.len();
        }
    }
    if !["", "{", "}", ";", "]"].contains(&code.before(at, 1)) {
        return None;
    }
    Some(code.tokens[at].start)
}

/// The values to record for one parameter: one for each name in a pattern such as `(row, col)`, or
/// one for each field of a borrowed struct.
fn slots(code: &Code, items: &Items, tokens: &Range<usize>) -> Vec<Slot> {
    let colon = code.seek(tokens.start, &[":", ",", ")"]).unwrap_or(tokens.end);
    let is_bound = |&at: &usize| {
        let is_path = ["(", "{", "::", ":"].contains(&code.text(at + 1)) && at + 1 < colon;
        let is_keyword = ["mut", "ref"].contains(&code.text(at));
        is_name(code.text(at)) && !is_keyword && !is_path && code.before(at, 1) != "$"
    };
    let names: Vec<_> = (tokens.start..colon).filter(is_bound).map(|at| code.text(at)).collect();
    let parameter =
        |name: &str, holding| Slot { name: name.into(), holding, kind: SlotKind::Parameter };
    let is_one_name = colon == tokens.start + 1 + usize::from(code.text(tokens.start) == "mut");
    let (name, type_start) = match names[..] {
        ["self"] if colon == tokens.end => ("self", tokens.start),
        [name] if is_one_name => (name, colon + 1),
        _ => return names.iter().map(|name| parameter(name, Holding::Owned)).collect(),
    };

    let mut words = code.texts(type_start..tokens.end).filter(|word| !word.starts_with('\''));
    let (holding, borrowed) = match [words.next(), words.next(), words.next()] {
        [Some("&"), Some("mut"), Some(borrowed)] => (Holding::Mutable, borrowed),
        [Some("&"), Some(borrowed), _] => (Holding::Shared, borrowed),
        _ => return vec![parameter(name, Holding::Owned)],
    };
    let is_own_type = ["self", "Self"].contains(&borrowed);
    let type_name = if is_own_type { items.owner(colon).unwrap_or_default() } else { borrowed };
    // A struct is read through its fields, so that it needs no `Debug`.
    let Some(fields) = items.fields(type_name, colon) else {
        return vec![parameter(name, holding)];
    };
    let field = |field| Slot { name: format!("{name}.{field}"), holding, kind: SlotKind::Field };
    fields.iter().map(field).collect()
}
