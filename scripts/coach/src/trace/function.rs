//! One function of a source: where its probes go, and which values they read.

use super::code::Code;
use super::items::Items;
use super::lexer::is_name;
use std::ops::Range;

pub struct Function {
    pub name: String,
    pub slots: Vec<Slot>,
    /// Its return type, if a closure can have that.
    pub returns: Option<String>,
    pub is_const: bool,
    pub has_self: bool,
    /// Whether all that it borrowed is free again once its body has run.
    pub gives_back_loans: bool,
    /// Whether its calls depend on nothing but the arguments that it names.
    pub is_pure: bool,
    /// Whether it uses something that can change, and that no probe reads.
    pub has_hidden_state: bool,
    /// The byte offset at which an attribute can go, if that is certain.
    pub head: Option<usize>,
    /// Byte offsets: of the place for a first statement, and of the closing brace.
    pub entry: usize,
    pub exit: usize,
    /// Indices of tokens.
    pub body: Range<usize>,
}

/// A value that is recorded with each call.
pub struct Slot {
    /// As the source would write it: `n`, `self.grid` or `COUNT`.
    pub name: String,
    pub kind: Kind,
    /// Whether the call can change it for its caller.
    pub is_lent: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Parameter,
    /// A parameter of an unsigned type that can hold a row or a column.
    Index,
    /// A parameter that is followed by slots for its fields.
    Struct,
    Field,
    Global,
}

impl Slot {
    pub fn is_parameter(&self) -> bool {
        matches!(self.kind, Kind::Parameter | Kind::Index | Kind::Struct)
    }
}

/// The tokens of a signature.
struct Signature {
    parameters: Vec<Range<usize>>,
    returned: Range<usize>,
}

impl Function {
    /// The function whose `fn` is at this token, if it has a body.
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
        Some(Self {
            name: code.text(at + 1).into(),
            slots: slots.collect(),
            returns,
            is_const: qualifier == "const",
            has_self: code.texts(open..close).take(5).any(|word| word == "self"),
            gives_back_loans: signature.gives_back_loans(code),
            is_pure: !(open..close).any(|at| hides_state(code, items, at)),
            has_hidden_state: false,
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
            Some(code.spelt(self.returned.clone()))
        }
    }

    /// A loan can outlast the body if its lifetime is in the result, or inside another type.
    fn gives_back_loans(&self, code: &Code) -> bool {
        let mut lent = vec![];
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
                lent.push(word);
            }
        }
        !lent.iter().any(|lifetime| kept.contains(lifetime))
    }
}

/// Whether this token of a signature lets in something that a label does not show.
fn hides_state(code: &Code, items: &Items, at: usize) -> bool {
    match code.text(at) {
        "mut" => code.before(at, 1) == "&" || code.before(at, 1).starts_with('\''),
        "self" | "_" | "." | "$" | "*" => true,
        "Vec" | "String" | "Option" => false,
        word => items.has_own_debug && word.starts_with(char::is_uppercase),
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

/// The slots of one parameter, which may be a pattern such as `mut n` or `(row, col)`.
fn slots(code: &Code, items: &Items, tokens: &Range<usize>) -> Vec<Slot> {
    let colon = code.seek(tokens.start, &[":", ",", ")"]).unwrap_or(tokens.end);
    let is_bound = |&at: &usize| {
        let is_path = ["(", "{", "::", ":"].contains(&code.text(at + 1)) && at + 1 < colon;
        let is_keyword = ["mut", "ref"].contains(&code.text(at));
        is_name(code.text(at)) && !is_keyword && !is_path && code.before(at, 1) != "$"
    };
    let names: Vec<_> = (tokens.start..colon).filter(is_bound).map(|at| code.text(at)).collect();
    let slot = |name: &str, kind, is_lent| Slot { name: name.into(), kind, is_lent };
    let is_one_name = colon == tokens.start + 1 + usize::from(code.text(tokens.start) == "mut");
    let (name, type_start) = match names[..] {
        ["self"] => ("self", tokens.start),
        [name] if is_one_name => (name, colon + 1),
        _ => return names.iter().map(|name| slot(name, Kind::Parameter, false)).collect(),
    };

    let mut words = code.texts(type_start..tokens.end).filter(|word| !word.starts_with('\''));
    let (is_lent, borrowed) = match [words.next(), words.next(), words.next()] {
        [Some("&"), Some("mut"), borrowed] => (true, borrowed),
        [Some("&"), borrowed, _] => (false, borrowed),
        [Some("usize" | "u32" | "u64"), None, _] => return vec![slot(name, Kind::Index, false)],
        _ => (false, None),
    };
    let owner = if name == "self" && borrowed.is_some() { items.owner(colon) } else { borrowed };
    let fields = items.fields(owner.unwrap_or_default(), colon);
    let mut slots = Vec::new();
    if name != "self" {
        let kind = if fields.is_empty() { Kind::Parameter } else { Kind::Struct };
        slots.push(slot(name, kind, is_lent));
    }
    slots.extend(fields.iter().map(|field| slot(&format!("{name}.{field}"), Kind::Field, is_lent)));
    slots
}
