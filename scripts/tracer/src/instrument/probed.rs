//! Makes the copy of a source that reports to the library in `probes/`. Text is only added, and
//! only to lines that are there already, so that line numbers hold.

use super::code::Code;
use super::function::{Function, Holding, Slot, SlotKind};
use super::lexer::is_name;
use super::slicings::slicings;
use super::source::Source;
use std::collections::BTreeMap;

const LIBRARY: &str = "::coach_probes";

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Only the start of each call is recorded. This compiles for any function.
    Plain,
    Full,
}

pub fn probed_copy(text: &str, source: &Source, detail: Detail) -> String {
    let code = Code::new(text);
    let mut probes = Probes { code: &code, detail, before: BTreeMap::new() };
    for (index, function) in source.functions.iter().enumerate() {
        if !function.is_const {
            probes.in_function(source, index, function);
        }
    }
    probes.around_exits(source);
    if detail == Detail::Full {
        probes.around_output();
    }

    let mut copy = String::new();
    let mut copied = 0;
    for (at, probe) in probes.before {
        copy += &text[copied..at];
        copy += &probe;
        copied = at;
    }
    copy + &text[copied..]
}

struct Probes<'a> {
    code: &'a Code<'a>,
    detail: Detail,
    /// The text to insert before each byte offset of the source.
    before: BTreeMap<usize, String>,
}

impl Probes<'_> {
    fn add(&mut self, at: usize, text: &str) {
        *self.before.entry(at).or_default() += text;
    }

    /// Inserts text right after a token, ahead of anything that is inserted before the next one.
    fn add_after(&mut self, token: usize, text: &str) {
        let token = self.code.tokens[token];
        self.before.entry(token.start + token.text.len()).or_default().insert_str(0, text);
    }

    fn in_function(&mut self, source: &Source, index: usize, function: &Function) {
        if function.name == "main" {
            let start = format!("{LIBRARY}::start({})", source.uses_bytes_as_text);
            self.add(function.entry, &format!("let __coach_main = {start}; "));
        }
        if source.recursive.contains(&index) {
            self.around_recursive_body(function, index);
            if self.detail == Detail::Full {
                self.before_slicings(function);
            }
        } else if source.maybe_recursive.contains(&index) {
            self.add(function.entry, &format!("let __coach_call = {LIBRARY}::watch({index}); "));
        }
    }

    /// Adds a function's probes. Its body becomes a closure, so that `return` and `?` end there.
    fn around_recursive_body(&mut self, function: &Function, index: usize) {
        let returns = function.returns.as_ref().filter(|_| self.detail == Detail::Full);
        let mut site = "None";
        // `#[track_caller]` would move the line of a panic, unless the body is inside a closure.
        if let Some(head) = function.head.filter(|_| returns.is_some() && function.name != "main") {
            self.add(head, "#[track_caller] ");
            site = "Some(::std::panic::Location::caller())";
        }
        // Each instance of a generic function has its own closure type, whose name tells the
        // instances apart.
        let instance = match function.has_hidden_state || function.can_print {
            true => "None",
            false => "Some(::std::any::type_name_of_val(&|| ()))",
        };
        let enter = format!(
            "{LIBRARY}::enter(&{LIBRARY}::FunctionInfo {{ index: {index}, \
             instance: ::std::option::Option::{instance} }}, \
             ::std::option::Option::{site}, {})",
            shown(function.slots.iter().map(|slot| self.read(slot)))
        );
        self.add(function.entry, &format!("let __coach_call = {enter}; "));

        let Some(returns) = returns else { return };
        let is_read_after = function.ends_its_borrows;
        let result = slot(Holding::Owned, "&__coach_result");
        let mutable: Vec<_> =
            mutable(function).filter(|_| is_read_after).map(|s| self.read(s)).collect();
        let mut after =
            format!("__coach_call.leave({}); ", shown([vec![result], mutable.clone()].concat()));
        let mut runner = "once";
        if !mutable.is_empty() {
            runner = "caught";
            let go_on = format!("{LIBRARY}::or_go_on(__coach_result, {})", shown(mutable));
            after = format!("let __coach_result = {go_on}; {after}");
        }
        let start = match is_read_after {
            true => format!("{runner}(|| -> {returns} {{ {}", reborrows(function)),
            false => format!("{runner}(move || -> {returns} {{ "),
        };
        self.add(function.entry, &format!("let __coach_result = {LIBRARY}::{start}"));
        self.add(function.exit, &format!("}}); {after}__coach_result "));
    }

    fn before_slicings(&mut self, function: &Function) {
        for (slot, tokens) in slicings(self.code, function) {
            let start = format!("({{ {LIBRARY}::slicing({}); ", shown([self.read(slot)]));
            self.add(self.code.tokens[tokens.start].start, &start);
            self.add_after(tokens.end - 1, " })");
        }
    }

    fn around_exits(&mut self, source: &Source) {
        let code = self.code;
        if !code.has(&["process"]) || code.has(&["fn", "exit"]) {
            return;
        }
        for at in code.all().filter(|&at| code.is(at, &["exit", "("]) && code.before(at, 1) != ".")
        {
            let function = source.functions.iter().rfind(|function| function.body.contains(&at));
            let slots = function.filter(|_| self.detail == Detail::Full).into_iter();
            let slots = slots.flat_map(|function| &function.slots);
            let borrowed = slots.filter(|slot| slot.holding != Holding::Owned);
            let slots = shown(borrowed.map(|slot| self.read(slot)));
            self.wrap_argument(at + 1, &format!("exiting({slots}, "));
        }
    }

    fn around_output(&mut self) {
        let code = self.code;
        let mut macros = vec!["print", "println", "write", "writeln"];
        macros.retain(|name| !code.has(&["macro_rules", "!", name]) && !code.has(&["as", name]));
        let has_own_writer = code.has(&["fn", "write_all"]) || code.has(&["fn", "write"]);
        for at in code.all() {
            let is_macro = macros.contains(&code.text(at))
                && code.text(at + 1) == "!"
                && !["::", "$"].contains(&code.before(at, 1))
                && ["(", "[", "{"].contains(&code.text(at + 2));
            if is_macro {
                self.add(code.tokens[at].start, &format!("{LIBRARY}::traced_"));
            } else if let Some(writer) = writer_of_bytes(code, at).filter(|_| !has_own_writer) {
                let of_type = format!("::std::any::type_name_of_val(&{writer})");
                self.wrap_argument(at + 2, &format!("wrote({of_type}, {writer:?}, line!(), "));
            }
        }
    }

    fn wrap_argument(&mut self, open: usize, start_of_call: &str) {
        if let Some(argument) = self.code.inside(open) {
            self.add(argument.start, &format!("{LIBRARY}::{start_of_call}"));
            self.add(argument.end, ")");
        }
    }

    fn read(&self, Slot { name, holding, kind }: &Slot) -> String {
        match (kind, self.detail == Detail::Full) {
            (SlotKind::Parameter, false) => slot(Holding::Owned, &format!("&{name}")),
            (_, false) => format!("{LIBRARY}::SlotView::UNREAD"),
            (SlotKind::Parameter, _) if *holding != Holding::Owned => {
                slot(*holding, &format!("&*{name}"))
            }
            (SlotKind::Global, _) => {
                slot(*holding, &format!("unsafe {{ &*::std::ptr::addr_of!(crate::{name}) }}"))
            }
            _ => slot(*holding, &format!("&{name}")),
        }
    }
}

/// The writer's name, if the tokens at `at` are `.write_all(..)`, or a `.write(..)` that is plainly
/// given bytes.
fn writer_of_bytes(code: &Code, at: usize) -> Option<String> {
    if code.is(at, &[".", "write", "("]) {
        let is_literal = code.text(at + 3) == "b" && code.text(at + 4).starts_with('"');
        if !is_literal && code.before(code.after[at + 2], 4) != "as_bytes" {
            return None;
        }
    } else if !code.is(at, &[".", "write_all", "("]) {
        return None;
    }
    let mut start = at.checked_sub(1)?;
    while code.before(start, 1) == "." && is_name(code.before(start, 2)) {
        start -= 2;
    }
    let is_a_path = is_name(code.text(start)) && ![".", "::", "$"].contains(&code.before(start, 1));
    is_a_path.then(|| code.texts(start..at).collect())
}

fn mutable(function: &Function) -> impl Iterator<Item = &Slot> {
    function.slots.iter().filter(|slot| slot.holding == Holding::Mutable)
}

/// Statements that borrow each `&mut` argument again, so that the probes can still read it after
/// the body has run.
fn reborrows(function: &Function) -> String {
    let borrowed = mutable(function).filter(|slot| slot.kind != SlotKind::Global);
    let mut names: Vec<_> = borrowed.filter_map(|slot| slot.name.split('.').next()).collect();
    names.dedup();
    names.retain(|&name| name != "self");
    names.iter().map(|name| ["let mut ", name, " = &mut *", name, "; "].concat()).collect()
}

fn slot(holding: Holding, reference: &str) -> String {
    let is_mutable = holding == Holding::Mutable;
    format!("{LIBRARY}::SlotView {{ view: {LIBRARY}::probe({reference}).coach_view(), is_mutable: {is_mutable} }}")
}

fn shown(slots: impl IntoIterator<Item = String>) -> String {
    format!("&|__coach_see| __coach_see(&[{}])", Vec::from_iter(slots).join(", "))
}
