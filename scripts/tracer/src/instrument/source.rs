//! The functions of a source, and which of them are recursive.

use super::code::Code;
use super::function::{CallSite, Function, Holding, Slot, SlotKind};
use super::graph::Graph;
use super::items::Items;
use judge_tests::base::show::{grouped, shown};
use judge_tests::base::{Error, Result};
use judge_tests::program::Bundle;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// The most functions in a traced source. The time to find the recursion grows with their square.
const MOST_FUNCTIONS: usize = 1000;
/// Names in std through which a call can get other results on the same arguments.
const INPUTS: [&str; 7] = ["File", "fs", "env", "Instant", "SystemTime", "RandomState", "thread"];
const TEXT_AS_BYTES: [&str; 6] =
    ["as_bytes", "bytes", "into_bytes", "from_utf8", "from_utf8_lossy", "read_to_end"];

pub struct Source {
    pub functions: Vec<Function>,
    /// The functions that the text shows to be recursive.
    pub recursive: BTreeSet<usize>,
    /// Functions that may be recursive, which only a run can tell: `left.depth()` may call another
    /// type's `depth`.
    pub maybe_recursive: BTreeSet<usize>,
    /// Whether the source ever turns text into bytes, or back. If not, a `u8` is only a number.
    pub uses_bytes_as_text: bool,
    /// Whether the source has `#![no_main]`. A panic then aborts the program, with no unwinding.
    pub has_no_main: bool,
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
        // A call through a function pointer, whose type is `fn(..)`, may lead to any function.
        let has_function_pointers = code.has(&["fn", "("]);
        for (index, function) in functions.iter_mut().enumerate() {
            uses.add_reach(index, function);
            function.can_print |= has_function_pointers;
            function.has_hidden_state |= items.has_own_debug;
        }
        let recursive = uses.calls.recursive();
        let maybe_recursive = &uses.mentions.recursive() - &recursive;
        let uses_bytes_as_text = code.all().any(|at| {
            let is_literal = code.text(at) == "b" && code.text(at + 1).starts_with(['\'', '"']);
            is_literal || TEXT_AS_BYTES.contains(&code.text(at))
        });
        let has_no_main = code.has(&["[", "no_main", "]"]);
        Ok(Self { functions, recursive, maybe_recursive, uses_bytes_as_text, has_no_main })
    }
}

struct Uses<'a> {
    calls: Graph,
    mentions: Graph,
    reaches: Vec<BTreeSet<Reach<'a>>>,
    /// The line and the columns of each call, by the name that is called.
    sites: HashMap<&'a str, Vec<(usize, Range<usize>)>>,
}

/// What a function can use besides its arguments.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach<'a> {
    /// A `static mut`: the token of its definition, and its name.
    Global(usize, &'a str),
    Hidden,
    Stdout,
}

impl<'a> Uses<'a> {
    fn find(code: &Code<'a>, items: &Items<'a>, functions: &[Function]) -> Self {
        let mut by_name = HashMap::<&str, Vec<usize>>::new();
        let mut innermost = vec![None; code.tokens.len()];
        for (index, function) in functions.iter().enumerate() {
            by_name.entry(&function.name).or_default().push(index);
            innermost[function.body.clone()].fill(Some(index));
        }
        // A macro may use another macro, so every macro is taken to use whatever any of them uses.
        let in_macros = items.macros.values().cloned().flatten();
        let of_macros: BTreeSet<_> = in_macros.filter_map(|at| reach(code, items, at)).collect();

        let mut calls = vec![BTreeSet::new(); functions.len()];
        let mut mentions = calls.clone();
        let mut reaches = vec![BTreeSet::new(); functions.len()];
        let mut sites = HashMap::<_, Vec<_>>::new();
        for at in code.all() {
            let Some(caller) = innermost[at] else { continue };
            let word = code.text(at);
            reaches[caller].extend(reach(code, items, at));
            if code.text(at + 1) == "!" && items.macros.contains_key(word) {
                reaches[caller].extend(&of_macros);
            }
            let Some(named) = by_name.get(word) else { continue };
            mentions[caller].extend(named);
            let Some(open) = arguments(code, at) else { continue };
            sites
                .entry(word)
                .or_default()
                .push((code.line(at), code.columns(at..code.after[open])));
            if let [callee] = named[..] {
                if is_call(code, items, at, &functions[callee]) {
                    calls[caller].insert(callee);
                }
            }
        }
        Self { calls: Graph(calls), mentions: Graph(mentions), reaches, sites }
    }

    fn add_reach(&self, index: usize, function: &mut Function) {
        let users = self.mentions.reached_from(index).into_iter().chain([index]);
        for reach in users.flat_map(|user| &self.reaches[user]).collect::<BTreeSet<_>>() {
            match *reach {
                Reach::Global(_, name) => {
                    function.slots.push(Slot {
                        name: name.into(),
                        holding: Holding::Mutable,
                        kind: SlotKind::Global,
                    });
                    function.can_change_its_slots = true;
                }
                Reach::Hidden => function.has_hidden_state = true,
                Reach::Stdout => function.can_print = true,
            }
        }
        for (line, columns) in self.sites.get(function.name.as_str()).into_iter().flatten() {
            function.sites.push(CallSite { line: *line, columns: columns.clone() });
        }
    }
}

fn reach<'a>(code: &Code<'a>, items: &Items, at: usize) -> Option<Reach<'a>> {
    match (code.text(at), code.text(at + 1)) {
        (name, _) if items.hidden.contains(name) => Some(Reach::Hidden),
        (name, "::") if INPUTS.contains(&name) => Some(Reach::Hidden),
        ("stdin", "(") => Some(Reach::Hidden),
        ("stdout", "(") | ("print" | "println", "!") => Some(Reach::Stdout),
        (name, _) => items.globals.get(name).map(|&place| Reach::Global(place, name)),
    }
}

fn arguments(code: &Code, at: usize) -> Option<usize> {
    match code.text(at + 1) {
        _ if code.before(at, 1) == "fn" => None,
        "(" => Some(at + 1),
        "::" if code.text(at + 2) == "<" => code.seek(at + 2, &["("]),
        _ => None,
    }
}

fn is_call(code: &Code, items: &Items, at: usize, callee: &Function) -> bool {
    match [code.before(at, 2), code.before(at, 1)] {
        [path, "::"] => path == "Self" || Some(path) == items.owner(callee.body.start),
        ["self", "."] => callee.has_self,
        [_, "."] => false,
        _ => !callee.has_self,
    }
}
