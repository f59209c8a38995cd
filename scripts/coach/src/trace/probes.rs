//! Makes the copy of a source that reports to the library in `probes/`. Text is only added, and
//! only to lines that are there already, so that line numbers hold.

use super::code::Code;
use super::function::{Function, Kind, Slot};
use super::source::Source;
use std::collections::BTreeSet;

const LIBRARY: &str = "::coach_probes";

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// Only the arguments and the result of each call.
    Results,
    /// Only how each call begins. That compiles for any function.
    Plain,
}

impl Detail {
    /// What to try if a copy with this much detail does not compile.
    pub fn less(self) -> Option<Self> {
        match self {
            Self::Full => Some(Self::Results),
            Self::Results => Some(Self::Plain),
            Self::Plain => None,
        }
    }
}

/// Some text, and the byte offset in the source before which it goes.
struct Probe {
    at: usize,
    text: String,
}

pub struct Probes(Vec<Probe>);

impl Probes {
    pub fn place(text: &str, source: &Source, traced: &BTreeSet<usize>, detail: Detail) -> Self {
        let code = Code::new(text);
        let mut probes = Self(Vec::new());
        for (index, function) in source.functions.iter().enumerate() {
            if function.is_const {
                continue;
            }
            if function.name == "main" {
                probes.add(function.entry, format!("let __coach_main = {LIBRARY}::start(); "));
            }
            if traced.contains(&index) {
                probes.around_body(function, index, detail);
            } else if source.doubtful.contains(&index) {
                let watch = format!("let __coach_call = {LIBRARY}::watch({index}); ");
                probes.add(function.entry, watch);
            }
            if detail == Detail::Full {
                probes.let_neighbours_wrap(&code, function);
            }
        }
        probes.around_exits(&code);
        if detail == Detail::Full {
            probes.around_output(&code);
        }
        probes.0.sort_by_key(|probe| probe.at);
        probes
    }

    pub fn insert_into(&self, text: &str) -> String {
        let mut copy = String::new();
        let mut copied = 0;
        for probe in &self.0 {
            copy += &text[copied..probe.at];
            copy += &probe.text;
            copied = probe.at;
        }
        copy + &text[copied..]
    }

    /// Where a byte of the copy is in the source.
    pub fn original(&self, mut offset: usize) -> usize {
        for probe in &self.0 {
            if offset <= probe.at {
                break;
            }
            offset = offset.saturating_sub(probe.text.len()).max(probe.at);
        }
        offset
    }

    fn add(&mut self, at: usize, text: impl Into<String>) {
        self.0.push(Probe { at, text: text.into() });
    }

    /// The body becomes a closure, so that `return` and `?` end there.
    fn around_body(&mut self, function: &Function, index: usize, detail: Detail) {
        let reads_after = function.gives_back_loans && detail == Detail::Full;
        let mut arguments = Vec::new();
        let mut left = Vec::new();
        let mut reborrows = String::new();
        for slot in &function.slots {
            let is_read = slot.is_parameter() || detail == Detail::Full;
            let is_read_after = slot.is_lent && reads_after;
            arguments.push(if is_read { value(slot) } else { nothing() });
            left.push(if is_read_after { value(slot) } else { nothing() });
            if is_read_after && slot.is_parameter() {
                // The body gets a loan of its own, and so cannot use up the one that is read after it.
                reborrows += &format!("let mut {0} = &mut *{0}; ", slot.name);
            }
        }
        left.push(format!("{LIBRARY}::probe(&__coach_result).coach_value(\"\")"));

        let returns = if detail == Detail::Plain { None } else { function.returns.as_ref() };
        let mut site = "None";
        // Outside a closure, this attribute would also move the line of a panic.
        if let (Some(head), Some(_), false) = (function.head, returns, function.name == "main") {
            self.add(head, "#[track_caller] ");
            site = "Some(::std::panic::Location::caller())";
        }
        // The name of a closure's type tells one instance of a generic function from another.
        let instance =
            if function.is_pure { "::std::any::type_name_of_val(&|| ())" } else { "\"\"" };
        let enter = format!(
            "{LIBRARY}::enter({index}, {instance}, ::std::option::Option::{site}, {})",
            values(&arguments)
        );
        self.add(function.entry, format!("let __coach_call = {enter}; "));

        let Some(returns) = returns else { return };
        let capture = if reads_after { "" } else { "move" };
        let body = format!("{LIBRARY}::once({capture} || -> {returns} {{ {reborrows}");
        self.add(function.entry, format!("let __coach_result = {body}"));
        let leave = format!("__coach_call.leave({})", values(&left));
        self.add(function.exit, format!("}}); {leave}; __coach_result "));
    }

    /// Grid code often passes `row - 1` and `row + 1` on, and relies on the first wrapping around
    /// at 0. That is right on the site, so the copy makes no check there.
    fn let_neighbours_wrap(&mut self, code: &Code, function: &Function) {
        let is_argument = |at: usize, name: &str, sign: &str| {
            code.is(at, &[name, sign, "1"])
                && ["(", ","].contains(&code.before(at, 1))
                && [")", ","].contains(&code.text(at + 3))
        };
        for Slot { name, .. } in function.slots.iter().filter(|slot| slot.kind == Kind::Index) {
            if !function.body.clone().any(|at| is_argument(at, name, "+")) {
                continue;
            }
            for at in function.body.clone().filter(|&at| is_argument(at, name, "-")) {
                self.add(code.tokens[at].start, format!("{LIBRARY}::one_less!("));
                self.add(code.tokens[at + 3].start, ")");
            }
        }
    }

    fn around_exits(&mut self, code: &Code) {
        if !code.has(&["process"]) || code.has(&["fn", "exit"]) {
            return;
        }
        for at in code.all().filter(|&at| code.is(at, &["exit", "("])) {
            if code.before(at, 1) != "." {
                self.wrap_argument(code, at + 1, "exiting(");
            }
        }
    }

    fn around_output(&mut self, code: &Code) {
        let mut macros = vec!["print", "println", "write", "writeln"];
        macros.retain(|name| !code.has(&["macro_rules", "!", name]) && !code.has(&["as", name]));
        let has_own_writer = code.has(&["fn", "write_all"]) || code.has(&["fn", "write"]);
        for at in code.all() {
            let is_macro = macros.contains(&code.text(at))
                && code.text(at + 1) == "!"
                && !["::", "$"].contains(&code.before(at, 1))
                && ["(", "[", "{"].contains(&code.text(at + 2));
            if is_macro {
                self.add(code.tokens[at].start, format!("{LIBRARY}::traced_"));
            } else if !has_own_writer && writes_bytes(code, at) {
                let writer = code.before(at, 1);
                self.wrap_argument(code, at + 2, &format!("wrote({writer:?}, line!(), "));
            }
        }
    }

    fn wrap_argument(&mut self, code: &Code, open: usize, start_of_call: &str) {
        if let Some(argument) = code.inside(open) {
            self.add(argument.start, format!("{LIBRARY}::{start_of_call}"));
            self.add(argument.end, ")");
        }
    }
}

/// Whether `.write_all(..)` starts at this token, or a `.write(..)` that is plainly given bytes.
fn writes_bytes(code: &Code, at: usize) -> bool {
    if code.is(at, &[".", "write", "("]) {
        let is_literal = code.text(at + 3) == "b" && code.text(at + 4).starts_with('"');
        return is_literal || code.before(code.after[at + 2], 4) == "as_bytes";
    }
    code.is(at, &[".", "write_all", "("])
}

fn value(slot: &Slot) -> String {
    let name = &slot.name;
    let reference = match slot.kind {
        Kind::Global => format!("unsafe {{ &*::std::ptr::addr_of!(crate::{name}) }}"),
        _ => format!("&{name}"),
    };
    let lent = if slot.is_lent { ".lent()" } else { "" };
    format!("{LIBRARY}::probe({reference}).coach_value({name:?}){lent}")
}

fn nothing() -> String {
    format!("{LIBRARY}::Value::NOTHING")
}

fn values(all: &[String]) -> String {
    format!("&|__coach_see| __coach_see(&[{}])", all.join(", "))
}
