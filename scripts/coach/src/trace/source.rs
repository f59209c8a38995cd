//! The functions of a source, and which of them are recursive.

use super::code::Code;
use super::function::{Function, Kind, Slot};
use super::graph::Graph;
use super::items::Items;
use judge_tests::show::{grouped, shown};
use judge_tests::{Bundle, Error, Result};
use std::collections::{BTreeMap, BTreeSet};

/// The time that it takes to find the recursion grows with the square of their number.
const MOST_FUNCTIONS: usize = 1000;
/// A function that uses one of these can get something else on the same arguments.
const INPUTS: [&str; 8] =
    ["stdin", "File", "fs", "env", "Instant", "SystemTime", "RandomState", "thread"];
/// And with one of these, it does more than to return a value.
const EFFECTS: [&str; 5] = ["stdout", "print", "println", "unsafe", "process"];

pub struct Source {
    pub functions: Vec<Function>,
    /// The functions that the text shows to be recursive.
    pub recursive: BTreeSet<usize>,
    /// Those that only a run can decide: `left.depth()` may or may not be our own `depth`.
    pub doubtful: BTreeSet<usize>,
    /// The doubtful methods of a type that holds its own kind, as a tree's node does.
    pub likely: BTreeSet<usize>,
}

impl Source {
    pub fn read(bundle: &Bundle) -> Result<Self> {
        let code = Code::new(&bundle.text);
        let refuse = |why: String, help| {
            Err(Error::new(format!("cannot trace {}: {why}", shown(&bundle.path)), help))
        };
        // Recording a call allocates, so recording the allocator's own calls would never end.
        if code.has(&["global_allocator"]) {
            let help = "remove #[global_allocator] while you trace";
            return refuse("it has its own allocator".into(), help);
        }
        if code.texts(code.all()).filter(|&word| word == "fn").count() > MOST_FUNCTIONS {
            let why = format!("it has more than {} functions", grouped(MOST_FUNCTIONS));
            return refuse(why, "remove those that it does not use");
        }

        let items = Items::read(&code);
        let mut functions: Vec<_> =
            code.all().filter_map(|at| Function::read(&code, &items, at)).collect();
        let uses = Uses::find(&code, &items, &functions);
        for (index, function) in functions.iter_mut().enumerate() {
            add_state(function, &uses.state_reached_from(index), &items);
        }
        let recursive = uses.calls.recursive();
        let doubtful = &uses.mentions.recursive() - &recursive;
        let is_on_a_tree = |&index: &usize| {
            let function: &Function = &functions[index];
            let owner = items.owner(function.body.start);
            function.has_self && owner.is_some_and(|name| code.has(&["<", name, ">"]))
        };
        let likely = doubtful.iter().copied().filter(is_on_a_tree).collect();
        Ok(Self { functions, recursive, doubtful, likely })
    }
}

/// What the body of each function names.
struct Uses<'a> {
    /// The calls that are certain.
    calls: Graph,
    mentions: Graph,
    /// Statics, macros, inputs and effects.
    state: Vec<BTreeSet<&'a str>>,
}

impl<'a> Uses<'a> {
    fn find(code: &Code<'a>, items: &Items, functions: &[Function]) -> Self {
        let mut by_name = BTreeMap::<&str, Vec<usize>>::new();
        let mut innermost = vec![None; code.tokens.len()];
        for (index, function) in functions.iter().enumerate() {
            by_name.entry(&function.name).or_default().push(index);
            innermost[function.body.clone()].fill(Some(index));
        }
        let mut calls = vec![BTreeSet::new(); functions.len()];
        let mut mentions = calls.clone();
        let mut state = vec![BTreeSet::new(); functions.len()];
        for at in code.all() {
            let Some(caller) = innermost[at] else { continue };
            let word = code.text(at);
            let declared = [&items.globals, &items.hidden, &items.macros];
            let is_declared = declared.iter().any(|names| names.contains(word));
            if is_declared || INPUTS.contains(&word) || EFFECTS.contains(&word) {
                state[caller].insert(word);
            }
            let Some(named) = by_name.get(word) else { continue };
            mentions[caller].extend(named);
            if named.len() == 1 && is_call(code, at, &functions[named[0]]) {
                calls[caller].insert(named[0]);
            }
        }
        Self { calls: Graph(calls), mentions: Graph(mentions), state }
    }

    fn state_reached_from(&self, function: usize) -> BTreeSet<&'a str> {
        let users = self.mentions.reached_from(function).into_iter().chain([function]);
        users.flat_map(|user| &self.state[user]).copied().collect()
    }
}

fn add_state(function: &mut Function, state: &BTreeSet<&str>, items: &Items) {
    function.is_pure &= state.is_empty();
    for &name in state {
        if items.globals.contains(name) {
            function.slots.push(Slot { name: name.into(), kind: Kind::Global, is_lent: true });
        }
        function.has_hidden_state |= items.hidden.contains(name) || INPUTS.contains(&name);
    }
}

fn is_call(code: &Code, at: usize, callee: &Function) -> bool {
    if code.text(at + 1) != "(" && !code.is(at + 1, &["::", "<"]) {
        return false;
    }
    match [code.before(at, 2), code.before(at, 1)] {
        ["Self", "::"] => true,
        ["self", "."] => callee.has_self,
        [_, "." | "::" | "fn"] => false,
        _ => !callee.has_self,
    }
}
