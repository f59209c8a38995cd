//! Finds the functions in a source, their parameters, and the calls between them.

use super::code::Code;
use super::graph::{self, Calls};
use super::lexer::is_name;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A function that uses one of these can do or give something else on the same arguments.
const STATE: [&str; 13] = [
    "stdin",
    "stdout",
    "print",
    "println",
    "File",
    "fs",
    "env",
    "Instant",
    "SystemTime",
    "RandomState",
    "unsafe",
    "thread",
    "process",
];

pub struct Source {
    pub functions: Vec<Function>,
    /// Only those that the text makes certain. `left.depth()` may or may not be our `depth`:
    /// that takes types to tell, so it is left for a run to show.
    pub calls: Calls,
    /// The bytes between the brackets of each `process::exit`.
    pub exits: Vec<Range<usize>>,
    pub has_allocator: bool,
    pub has_locks: bool,
}

pub struct Function {
    pub name: String,
    /// What its parameters bind, without `self`.
    pub parameters: Vec<Parameter>,
    /// The fields of `&mut self` that it uses.
    pub fields: BTreeSet<String>,
    /// Its return type, if a closure can have that.
    pub returns: Option<String>,
    pub is_const: bool,
    /// Whether all that it borrowed is free again once its body has run.
    pub gives_back_loans: bool,
    /// Whether its calls depend on nothing but the arguments that it names.
    pub can_repeat: bool,
    /// The byte offset at which an attribute can go, if that is certain.
    pub head: Option<usize>,
    /// Byte offsets: of `fn`, of the place for a first statement, and of the closing brace.
    pub start: usize,
    pub entry: usize,
    pub exit: usize,
    has_self: bool,
    /// Indices of tokens.
    body: Range<usize>,
}

pub struct Parameter {
    pub name: String,
    /// Whether its type starts with `&mut`.
    pub is_lent: bool,
}

impl Source {
    pub fn read(text: &str) -> Self {
        let code = Code::new(text);
        let all = 0..code.tokens.len();
        let has_own_debug = all.clone().any(|at| code.texts(at..at + 2).eq(["Debug", "for"]));
        let mut functions: Vec<_> =
            all.clone().filter_map(|at| function(&code, at, has_own_debug)).collect();
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for (index, function) in functions.iter().enumerate() {
            by_name.entry(function.name.clone()).or_default().push(index);
        }
        let state: BTreeSet<_> =
            all.clone().filter_map(|at| state_declared(&code, at)).chain(STATE).collect();

        // Who uses state, or names a function that does. The last index stands for state itself.
        let (mut users, the_state) = (Calls::new(), functions.len());
        let (mut calls, mut inside, mut next) = (Calls::new(), Vec::new(), 0);
        for at in all.clone() {
            if functions.get(next).is_some_and(|function| function.body.start <= at) {
                inside.push(next);
                next += 1;
            }
            while inside.last().is_some_and(|&function| functions[function].body.end <= at) {
                inside.pop();
            }
            let Some(&caller) = inside.last() else { continue };
            let named = by_name.get(code.text(at)).map_or(&[][..], |named| named);
            users.extend(named.iter().map(|&function| (function, caller)));
            users.extend(state.contains(code.text(at)).then_some((the_state, caller)));
            if let [callee] = *named {
                calls.extend(is_call(&code, at, &functions[callee]).then_some((caller, callee)));
            }
        }
        for user in graph::walk(&users, the_state, &mut BTreeSet::new()) {
            functions.get_mut(user).into_iter().for_each(|function| function.can_repeat = false);
        }

        let has = |word| code.texts(all.clone()).any(|text| text == word);
        let can_exit = has("process") && !by_name.contains_key("exit");
        let exits = all.clone().filter(|&at| can_exit && code.texts(at..at + 2).eq(["exit", "("]));
        let exits = exits.filter(|&at| code.before(at, 1) != "." && code.after[at + 1] > at + 3);
        let exits =
            exits.map(|at| code.tokens[at + 2].start..code.tokens[code.after[at + 1] - 1].start);
        let (has_allocator, has_locks) = (has("global_allocator"), has("Mutex") || has("RwLock"));
        Self { functions, calls, exits: exits.collect(), has_allocator, has_locks }
    }
}

/// The name of a macro, or of a static that can change, which is declared at this token.
fn state_declared<'a>(code: &Code<'a>, at: usize) -> Option<&'a str> {
    match (code.text(at), code.text(at + 1)) {
        ("macro_rules", "!") | ("static", "mut") => Some(code.text(at + 2)),
        ("static", name) => {
            let end = code.seek(at, &["="])?;
            code.texts(at + 2..end).any(|word| word.starts_with(char::is_uppercase)).then_some(name)
        }
        _ => None,
    }
}

/// The function whose `fn` is at this token, if it has a body.
fn function(code: &Code, at: usize, has_own_debug: bool) -> Option<Function> {
    if code.text(at) != "fn" || !is_name(code.text(at + 1)) {
        return None;
    }
    let open = code.seek(at + 2, &["("])?;
    let (brace, close) = (code.seek(open, &["{"])?, code.after[open]);
    let (body, mut first) = (brace..code.after[brace], brace + 1);
    while code.texts(first..first + 2).eq(["#", "!"]) {
        first = *code.after.get(first + 2)?;
    }
    let mut parameters = parameters(code, open);
    let has_self = parameters.iter().any(|parameter| parameter.name == "self");
    parameters.retain(|parameter| parameter.name != "self");
    let is_field = |&at: &usize| {
        code.texts(at..at + 2).eq(["self", "."]) && !["(", "::"].contains(&code.text(at + 3))
    };
    let fields = body
        .clone()
        .filter(is_field)
        .filter(|_| code.texts(open + 1..open + 4).eq(["&", "mut", "self"]));

    let mut qualifiers = (1..).map(|back| code.before(at, back));
    let qualifier =
        qualifiers.find(|word| !["unsafe", "extern"].contains(word) && !word.ends_with('"'))?;
    let head = at - usize::from(code.before(at, 1) == "pub");
    let returned = close + 1..code.seek(close, &["where", "{"])?;
    let can_wrap = qualifier != "async" && !code.texts(returned.clone()).any(|word| word == "impl");
    // A `Debug` that was written by hand may leave anything out.
    let is_own_type = |word: &str| {
        word.starts_with(char::is_uppercase) && !["Vec", "String", "Option"].contains(&word)
    };
    let is_unseen = |at| match code.text(at) {
        "mut" => code.before(at, 1) == "&" || code.before(at, 1).starts_with('\''),
        word => ["self", "_", ".", "$", "*"].contains(&word) || has_own_debug && is_own_type(word),
    };
    Some(Function {
        name: code.text(at + 1).into(),
        parameters,
        fields: fields.map(|at| code.text(at + 2).into()).collect(),
        returns: can_wrap.then(|| {
            if returned.is_empty() {
                "()".into()
            } else {
                code.spelt(returned.clone())
            }
        }),
        is_const: qualifier == "const",
        gives_back_loans: !code.texts(returned).any(|word| word == "&")
            && !code.texts(open..brace).any(|word| word.starts_with('\'')),
        can_repeat: !(open..close).any(is_unseen),
        head: ["", "{", "}", ";", "]"]
            .contains(&code.before(head, 1))
            .then_some(code.tokens[head].start),
        start: code.tokens[at].start,
        entry: code.tokens.get(first)?.start,
        exit: code.tokens[body.end - 1].start,
        has_self,
        body,
    })
}

/// The names before each `:`, so that `mut n` and `(row, col)` work too.
fn parameters(code: &Code, open: usize) -> Vec<Parameter> {
    let (mut parameters, mut start) = (Vec::new(), open + 1);
    while let Some(end) = code.seek(start, &[",", ")"]) {
        while code.text(start) == "#" && start + 1 < end {
            start = code.after[start + 1];
        }
        let colon = code.seek(start, &[":", ",", ")"]).unwrap_or(end);
        let binds = |&at: &usize| {
            let is_path = ["(", "{", "::", ":"].contains(&code.text(at + 1)) && at + 1 < colon;
            is_name(code.text(at)) && !["mut", "ref"].contains(&code.text(at)) && !is_path
        };
        let is_one_name = colon == start + 1 + usize::from(code.text(start) == "mut");
        let is_lent = is_one_name
            && code.text(colon + 1) == "&"
            && code.texts(colon + 2..end.min(colon + 4)).any(|w| w == "mut");
        let bound = (start..colon).filter(binds).filter(|&at| code.before(at, 1) != "$");
        parameters.extend(bound.map(|at| Parameter { name: code.text(at).into(), is_lent }));
        if code.text(end) == ")" {
            break;
        }
        start = end + 1;
    }
    parameters
}

fn is_call(code: &Code, at: usize, callee: &Function) -> bool {
    let has_arguments = code.text(at + 1) == "(" || code.texts(at + 1..at + 3).eq(["::", "<"]);
    has_arguments
        && match [code.before(at, 2), code.before(at, 1)] {
            ["Self", "::"] => true,
            ["self", "."] => callee.has_self,
            [_, "." | "::" | "fn"] => false,
            _ => !callee.has_self,
        }
}
