//! Makes the copy of a source that reports its calls to `runtime/`. Every probe goes onto a line
//! that is there already, so that line numbers hold.

use super::functions::{Function, Source};
use std::collections::BTreeSet;

const RUNTIME: &str = "crate::__coach_trace";
/// Behind `&mut`, these names are for output or for a table, and would only clutter a call's line.
const BULK: [&str; 9] =
    ["out", "output", "buf", "buffer", "writer", "memo", "cache", "dp", "table"];

/// A plain copy only reports how each call begins, and so compiles for any function.
pub fn insert(text: &str, source: &Source, traced: &BTreeSet<usize>, is_plain: bool) -> String {
    let mut probes = Vec::new();
    for (index, function) in source.functions.iter().enumerate().filter(|(_, f)| !f.is_const) {
        // Inlined into each other, a ring of functions would cost the compiler its length squared.
        probes.extend(function.head.map(|head| (head, "#[inline(never)] ".into())));
        if function.name == "main" {
            probes.push((function.entry, format!("let __coach_save = {RUNTIME}::Save; ")));
        }
        if traced.contains(&index) {
            probes.extend(around(function, index, is_plain));
        } else {
            probes.push((function.entry, format!("let __coach_call = {RUNTIME}::pass({index}); ")));
        }
    }
    for status in &source.exits {
        probes.extend([(status.start, format!("{RUNTIME}::exiting(")), (status.end, ")".into())]);
    }
    probes.sort_by_key(|&(at, _)| at);
    let (mut copy, mut copied) = (String::new(), 0);
    for (at, probe) in probes {
        copy.extend([&text[copied..at], &probe]);
        copied = at;
    }
    let values = format!("pub mod values {{\n{}}}", include_str!("runtime/values.rs"));
    let runtime = include_str!("runtime/mod.rs").replace("pub mod values;", &values);
    format!("{copy}{}\nmod __coach_trace {{\n{runtime}}}\n", &text[copied..])
}

/// The probes at the two ends of a body. It becomes a closure, so that `return` and `?` end there.
fn around(function: &Function, index: usize, is_plain: bool) -> Vec<(usize, String)> {
    let show = |name: &str| format!("{RUNTIME}::values::probe(&{name}).coach_show(__coach_line); ");
    let (mut line, mut boards, mut reborrows) = (String::new(), String::new(), String::new());
    for parameter in &function.parameters {
        let name = &parameter.name;
        let is_bulk = parameter.is_lent && BULK.contains(&&**name);
        line += &show(if is_bulk { "()" } else { name });
        if parameter.is_lent && function.gives_back_loans {
            // The body gets a loan of its own, and so cannot use up the one that is read after it.
            reborrows += &format!("let mut {name} = &mut *{name}; ");
        }
    }
    let lent = function.parameters.iter().filter(|parameter| parameter.is_lent);
    let lent = lent.map(|parameter| format!("*{}", parameter.name));
    for place in lent.chain(function.fields.iter().map(|field| format!("self.{field}"))) {
        let name = place.trim_start_matches('*');
        boards +=
            &format!("{RUNTIME}::values::probe(&{place}).coach_shoot({name:?}, __coach_shots); ");
    }
    let boards = format!("&|__coach_shots| {{ {} }}", if is_plain { "" } else { &boards });
    // The name of a closure's type tells one instance of a generic function from another.
    let instance =
        if function.can_repeat { "::std::any::type_name_of_val(&|| ())" } else { "\"\"" };
    let mut entry = format!(
        "let __coach_call = {RUNTIME}::enter({index}, {instance}, &|__coach_line| {{ {line} }}, {boards}); "
    );
    let Some(returns) = function.returns.as_ref().filter(|_| !is_plain) else {
        return vec![(function.entry, entry)];
    };
    let (capture, boards) =
        if function.gives_back_loans { ("", &*boards) } else { ("move", "&|_| {}") };
    entry +=
        &format!("let __coach_result = {RUNTIME}::once({capture} || -> {returns} {{ {reborrows}");
    let result = show("__coach_result");
    let exit = format!(
        "}}); __coach_call.leave(&|__coach_line| {{ {result} }}, {boards}); __coach_result "
    );
    vec![(function.entry, entry), (function.exit, exit)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::graph::recursive;

    #[test]
    fn a_ring_of_3000_functions_is_found_and_none_may_be_inlined() {
        let link = |n| format!("pub fn f{n}() {{ leaf(); f{}() }}\n", (n + 1) % 3000);
        let text = (0..3000).map(link).collect::<String>() + "fn leaf() {} fn main() { f0() }";
        let source = Source::read(&text);
        let traced = recursive(&source.calls);
        assert_eq!(traced, (0..3000).collect());
        let copy = insert(&text, &source, &traced, false);
        assert_eq!(copy.matches("#[inline(never)] pub fn f").count(), 3000);
    }
}
