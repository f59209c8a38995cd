//! The structs, the `impl` blocks and the statics of a source: what a call can use besides its
//! arguments.

use super::code::Code;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

#[derive(Default)]
pub struct Items<'a> {
    /// The named fields of each struct. A tuple struct, or a name that is used twice, has `None`.
    fields: HashMap<&'a str, Option<Vec<&'a str>>>,
    /// The structs whose fields a function outside their `impl` may not see.
    private: HashSet<&'a str>,
    /// The tokens of each `impl` block, and the name of its type.
    blocks: Vec<(Range<usize>, &'a str)>,
    /// Each `static mut` at the top level, which a probe can read, and its token.
    pub globals: HashMap<&'a str, usize>,
    /// The statics that can change, and that no probe can read.
    pub hidden: HashSet<&'a str>,
    pub macros: HashMap<&'a str, Range<usize>>,
    /// Whether some `Debug` was written by hand, and so may leave anything out.
    pub has_own_debug: bool,
}

impl<'a> Items<'a> {
    pub fn read(code: &Code<'a>) -> Self {
        let mut items = Self { has_own_debug: code.has(&["Debug", "for"]), ..Self::default() };
        let mut top_level_from = 0;
        let mut module_end = 0;
        for at in code.all() {
            let is_top_level = at >= top_level_from;
            top_level_from = top_level_from.max(code.after[at]);
            match code.text(at) {
                "mod" if code.text(at + 2) == "{" => {
                    module_end = module_end.max(code.after[at + 2]);
                }
                "struct" => items.add_struct(code, at, at < module_end),
                "impl" if ["", "}", ";", "]", "{"].contains(&code.before(at, 1)) => {
                    items.blocks.extend(block(code, at));
                }
                "static" => items.add_static(code, at, is_top_level),
                "macro_rules" => {
                    let end = code.after.get(at + 3).copied().unwrap_or(at);
                    items.macros.insert(code.text(at + 2), at..end);
                }
                _ => {}
            }
        }
        items
    }

    pub fn owner(&self, at: usize) -> Option<&'a str> {
        self.blocks.iter().rfind(|(tokens, _)| tokens.contains(&at)).map(|&(_, name)| name)
    }

    /// The fields of struct `name`, if the function at token `at` may read them.
    pub fn fields(&self, name: &str, at: usize) -> Option<&[&'a str]> {
        if self.private.contains(name) && self.owner(at) != Some(name) {
            return None;
        }
        self.fields.get(name)?.as_deref()
    }

    fn add_struct(&mut self, code: &Code<'a>, at: usize, is_in_module: bool) {
        let name = code.text(at + 1);
        let mut fields = Vec::new();
        if let Some(open) = code.seek(at, &["{"]) {
            for field in code.list(open) {
                fields.extend(code.seek(field.start, &[":"]).map(|colon| code.before(colon, 1)));
            }
        }
        let is_tuple = code.seek(at, &["(", "{"]).is_some_and(|open| code.text(open) == "(");
        let is_known = !is_tuple && !self.fields.contains_key(name);
        self.fields.insert(name, is_known.then_some(fields));
        if is_in_module {
            self.private.insert(name);
        }
    }

    fn add_static(&mut self, code: &Code<'a>, at: usize, is_top_level: bool) {
        if code.text(at + 1) == "mut" && is_top_level {
            self.globals.insert(code.text(at + 2), at);
        } else if code.text(at + 1) == "mut" {
            self.hidden.insert(code.text(at + 2));
        } else if let Some(end) = code.seek(at, &["="]) {
            // A static whose type has a capital, such as `Mutex` or `Cell`, may change.
            // A table of plain numbers cannot.
            if code.texts(at + 2..end).any(|word| word.starts_with(char::is_uppercase)) {
                self.hidden.insert(code.text(at + 1));
            }
        }
    }
}

/// Reads `impl<T> Trait for Name<T> { .. }`, in which the generics and the trait may be missing.
fn block<'a>(code: &Code<'a>, at: usize) -> Option<(Range<usize>, &'a str)> {
    let open = code.seek(at, &["{"])?;
    let mut name = match code.seek(at, &["for", "{"])? {
        word if word < open => word + 1,
        _ => at + 1,
    };
    if code.text(name) == "<" {
        name = code.seek(name + 1, &[">"])? + 1;
    }
    Some((open..code.after[open], code.text(name)))
}
